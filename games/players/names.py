"""Tidying names, and telling them apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex
from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from games.players.ready_made import ADJECTIVES as ADJECTIVES
from games.players.ready_made import ANIMALS as ANIMALS
from games.players.ready_made import ready_made_name as ready_made_name

LONGEST_NAME = 20
# A family emoji is eleven code points, so a limit on what is seen needs one on what is stored.
MOST_CODE_POINTS = 240

# Joiners and tag characters stay: emoji, Persian and Indic scripts need them.
_UNWANTED = regex.compile(r"[[\p{Cc}\p{Cf}\p{Cs}]--[\u200c\u200d\U000e0020-\U000e007f]]", regex.V1)
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
_TOWERS_OF_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")


def isolated(name: str) -> str:
    """What <bdi> does in markup: a name of either direction leaves the sentence in order."""
    return name if name.isascii() and not get_language_bidi() else f"\u2068{name}\u2069"


def tidy_name(typed: str) -> str:
    """Trimmed, without control or direction characters, and empty if nothing would be seen."""
    words = (_UNWANTED.sub("", word) for word in typed.split())
    name = unicodedata.normalize("NFC", " ".join(word for word in words if word))
    return _TOWERS_OF_MARKS.sub(r"\1", name) if _INVISIBLE.sub("", name) else ""


def is_too_long(name: str) -> bool:
    return len(name) > MOST_CODE_POINTS or len(_characters(name)) > LONGEST_NAME


def is_reserved(name: str) -> bool:
    """The table calls each reader "You", so nobody else can be."""
    # Translators: The reader's own seat at the table. Nobody may take it as a name.
    return _look(name).strip(".!") in {"you", _look(_("You"))}


def look_alike(name: str, other: str) -> bool:
    return _look(name) == _look(other)


def told_apart(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it would look like one of `others`."""
    taken = {_look(other) for other in others}
    stem = "".join(_characters(name)[: LONGEST_NAME - 2]).rstrip()
    candidates = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(
        candidate
        for candidate in candidates
        if _look(candidate) not in taken and not is_reserved(candidate)
    )


def _characters(name: str) -> list[str]:
    return regex.findall(r"\X", name)


def _look(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name).casefold())
