"""Words that every move needs are made once for all tables, with blanks where the names go."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.tables.wording.voice import Voice

BLANKS = tuple(map(chr, range(14, 28)))
"""Control characters, which no name or sentence holds and which escaping leaves alone."""


def filled_in(pattern: str, *fillings: str) -> SafeString:
    """The `fillings` are HTML."""
    for blank, filling in zip(BLANKS, fillings, strict=False):
        pattern = pattern.replace(blank, filling)
    return SafeString(pattern)


def about(
    seats: tuple[int, ...], voice: Voice, word: Callable[..., str], *facts: Hashable
) -> SafeString:
    """`word(voice, *facts)`, in a voice to which the first of `seats` is 0 and the next is 1."""
    you = seats.index(voice.you) if voice.you in seats else None
    pattern = _pattern(get_language(), word, you, voice.pictures, voice.pairs, facts)
    return filled_in(pattern, *[escape(voice.names[seat]) for seat in seats])


@lru_cache(maxsize=4096)
def _pattern(
    language: str,
    word: Callable[..., str],
    you: int | None,
    pictures: bool,
    pairs: bool,
    facts: tuple[Hashable, ...],
) -> str:
    return word(Voice(BLANKS, (), you, pictures, pairs), *facts)
