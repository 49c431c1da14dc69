"""Tidying and checking a typed name."""

import unicodedata

import regex
from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from games.players.namesakes import LONGEST_NAME, appearance, characters

# A family emoji is eleven code points, so a limit on what is seen needs one on what is stored.
MOST_CODE_POINTS = 240

# Joiners and tag characters stay: emoji, Persian and Indic scripts need them.
_UNWANTED = regex.compile(r"[[\p{Cc}\p{Cf}\p{Cs}]--[\u200c\u200d\U000e0020-\U000e007f]]", regex.V1)
_TOWERS_OF_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")


def isolated(name: str) -> str:
    """What <bdi> does in markup: a name of either direction leaves the sentence in order."""
    return name if name.isascii() and not get_language_bidi() else f"\u2068{name}\u2069"


def tidy_name(typed: str) -> str:
    """Trimmed, without control or direction characters, and empty if nothing would be seen."""
    words = (_UNWANTED.sub("", word) for word in typed.split())
    name = unicodedata.normalize("NFC", " ".join(word for word in words if word))
    return _TOWERS_OF_MARKS.sub(r"\1", name) if appearance(name) else ""


def is_too_long(name: str) -> bool:
    return len(name) > MOST_CODE_POINTS or len(characters(name)) > LONGEST_NAME


def is_reserved(name: str) -> bool:
    """The table calls each reader "You", so nobody else can be."""
    # Translators: The reader's own seat at the table. Nobody may take it as a name.
    return appearance(name).strip(".!") in {"you", appearance(_("You"))}
