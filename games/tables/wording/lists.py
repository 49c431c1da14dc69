"""Several things in a row, with the reader's commas and "and"."""

from collections.abc import Sequence
from functools import reduce

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext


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


def _comma() -> str:
    # Translators: The comma between the things in a list.
    return pgettext("list", "{some}, {last}")
