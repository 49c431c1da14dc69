"""Each letter of the active language's alphabet, with its other form for a partner."""

from string import ascii_uppercase

from django.utils.translation import pgettext

from games.packs.pack import CardSet, Face
from games.players.languages import active_language

ARABIC = "ar"

# Chinese children learn the plain 26, for pinyin.
_ALPHABETS = {"es": ascii_uppercase.replace("N", "NÑ"), "de": ascii_uppercase + "ÄÖÜ"}
_SYMBOLS = {"Ñ": "n-tilde", "Ä": "a-umlaut", "Ö": "o-umlaut", "Ü": "u-umlaut"}

_ARABIC_ALPHABET = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
_NEVER_JOIN_THE_NEXT = "ادذرزو"
_JOIN = "\N{ARABIC TATWEEL}"


def capital_and_small() -> tuple[CardSet, ...]:
    language = active_language()
    if language == ARABIC:
        return tuple(map(_alone_and_joined, _ARABIC_ALPHABET))
    return tuple(map(_both_cases, _ALPHABETS.get(language, ascii_uppercase)))


def _both_cases(letter: str) -> CardSet:
    """Drawn on ruled lines and named, as type alone confuses I with l, and a voice O with o."""
    symbol = _SYMBOLS.get(letter, letter.lower())
    big = pgettext("on a card", "big {letter}").format(letter=letter)
    small = pgettext("on a card", "small {letter}").format(letter=letter.lower())
    return CardSet(
        (Face(big, art=f"letters#big-{symbol}"), Face(small, art=f"letters#small-{symbol}"))
    )


def _alone_and_joined(letter: str) -> CardSet:
    """Arabic has no capitals. What a child learns is how a letter looks in a word."""
    joined = _JOIN + letter if letter in _NEVER_JOIN_THE_NEXT else letter + _JOIN
    return CardSet((Face(letter), Face(joined)))
