"""What a day's games are called."""

from datetime import date

from django.utils.translation import gettext as _

from dailydeal.days import number_of
from games.tables.wording.naming import stored_title


def title_columns(day: date, *, counted: bool) -> dict[str, str]:
    """What a table stores."""
    return stored_title("daily" if counted else "practice", number_of(day))


def clash_note(day: date) -> str:
    return _(
        "You played Daily Deal {number} on two devices. "
        "The try that you began first counts, and the other is now practice."
    ).format(number=number_of(day))
