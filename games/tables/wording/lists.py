"""Several things in a row, with the reader's commas and "and"; and places in a ranking."""

import re
from collections.abc import Sequence
from functools import reduce

from babel.lists import format_list
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.html import conditional_escape, strip_tags
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext

from games.tables.wording.regions import home_locale

_I_SOUND = re.compile(r"\W*(h?í|i|hi(?![aeouáéóú])|y(?![aeiouáéíóú]))", re.IGNORECASE)
"""As in Inés, Hilda and Yvonne, but not in hielo or Yolanda."""


def in_a_row(things: Sequence[str]) -> str:
    """Plain text, with no "and"."""
    if len(things) == 1:
        return things[0]
    # Translators: The comma between the things in a list.
    pattern = pgettext("list", "{some}, {last}")
    return reduce(lambda some, last: pattern.format(some=some, last=last), things)


def listed(things: Sequence[str]) -> str:
    """With "and" before the last."""
    if len(things) == 1:
        return things[0]
    locale = home_locale()
    words = format_list(list(things), locale=locale)
    # CLDR's patterns leave this rule to their user.
    if locale.language == "es" and things and _I_SOUND.match(strip_tags(things[-1])):
        return f"{words.removesuffix(f' y {things[-1]}')} e {things[-1]}"
    return words


def with_and(things: Sequence[str]) -> SafeString:
    return SafeString(listed([conditional_escape(thing) for thing in things]))


def place_called(number: int) -> str:
    if get_language() == "en":
        return str(ordinal(number))
    # Translators: A place in a ranking, as "1st" or "22nd" is in English. One form must do for
    # every number and anyone's gender.
    return pgettext("place", "No. {number}").format(number=number)
