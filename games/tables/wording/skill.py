"""A finished game's skill, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def catches_taken(caught: int, sure_catches: int) -> str:
    """Empty if there was no sure catch."""
    if not sure_catches:
        return ""
    sentence = ngettext(
        "When you could tell who had a card, you got it {caught} time out of {count}.",
        "When you could tell who had a card, you got it {caught} times out of {count}.",
        caught,
    )
    return sentence.format(caught=caught, count=sure_catches)


def help_used(hint: bool, memory_helper: bool) -> str:
    """Empty for a game played without either."""
    if hint and memory_helper:
        return _("With Hint and the memory helper.")
    if memory_helper:
        return _("With the memory helper.")
    return _("With Hint.") if hint else ""
