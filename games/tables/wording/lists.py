"""Several things in a row, with the reader's commas and "and"; and places in a ranking."""

from collections.abc import Sequence
from functools import reduce

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext


def in_a_row(things: Sequence[str]) -> str:
    """Plain text, with no "and"."""
    pattern = _comma()
    return reduce(lambda some, last: pattern.format(some=some, last=last), things)


def with_and(things: Sequence[str]) -> SafeString:
    *first, last = map(conditional_escape, things)
    if not first:
        return last
    # Translators: The end of a list of names. {some} is one name or several.
    pattern = pgettext("list", "{some} and {last}")
    return format_html(pattern, some=SafeString(in_a_row(first)), last=last)


def place_called(number: int) -> str:
    if get_language() == "en":
        return str(ordinal(number))
    # Translators: A place in a ranking, as "1st" or "22nd" is in English. One form must do for
    # every number and anyone's gender.
    return pgettext("place", "No. {number}").format(number=number)


def _comma() -> str:
    # Translators: The comma between the things in a list.
    return pgettext("list", "{some}, {last}")
