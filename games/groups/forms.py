from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.players.names import tidy_name

LONGEST_TITLE = 40


def tidy_title(typed: str | None) -> str:
    """Raises ValidationError."""
    title = tidy_name(typed or "")
    if len(title) > LONGEST_TITLE:
        message = _("That name is too long. Please use up to {most} letters.")
        raise ValidationError(message.format(most=LONGEST_TITLE))
    return title


def posted_key(request: HttpRequest, field: str) -> int:
    """0, which is nothing's key, if the field holds none."""
    value = request.POST.get(field, "")
    return int(value) if value.isascii() and value.isdigit() and len(value) < 18 else 0
