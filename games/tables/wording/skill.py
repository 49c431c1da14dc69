"""A finished game's skill, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def catches_taken(caught: int, sure_catches: int) -> str:
    if not sure_catches:
        # Translators: A sure catch is a card that you could have known another player held.
        return _("No sure catch got away.")
    sentence = ngettext(
        "You took {caught} of {count} sure catch.",
        "You took {caught} of {count} sure catches.",
        sure_catches,
    )
    return sentence.format(caught=caught, count=sure_catches)


def help_used(hint: bool, memory_helper: bool) -> str:
    """Empty for a game played without either."""
    if hint and memory_helper:
        return _("With Hint and the memory helper.")
    if memory_helper:
        return _("With the memory helper.")
    return _("With Hint.") if hint else ""
