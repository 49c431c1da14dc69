"""What a day's games are called. A table's title has room for about 18 letters."""

from datetime import date

from django.utils.translation import gettext as _

from dailydeal.days import number_of


def counted_title(day: date) -> str:
    return _("Daily Deal {number}").format(number=number_of(day))


def practice_title(day: date) -> str:
    return _("Practice: deal {number}").format(number=number_of(day))


def clash_note(day: date) -> str:
    return _(
        "You played Daily Deal {number} on two devices. "
        "The try that you began first counts, and the other is now practice."
    ).format(number=number_of(day))
