"""A pack's cards as its pages and its printed sheets show them."""

from dataclasses import dataclass
from unicodedata import combining, east_asian_width

from django.utils.safestring import SafeString

from games.engine.cards import SUITS
from games.packs import faces
from games.packs.pack import Face, Pack
from games.players.languages import direction_of, tag_of
from games.players.namesakes import characters

SIZES = (2.8, 4.4, 5.8, 7.4, 9.6, 13)
"""How many ems fit across a card at each size of type, as in `pages/packs.css`."""
LINES = (1, 2, 2, 3, 4, 4)
"""How many lines of each size a card has room for."""
BROKEN = 4
"""The size for a word that is too long to stay whole on paper."""


@dataclass(frozen=True, slots=True)
class ShownFace:
    text: str
    words: SafeString
    picture: SafeString
    css: str


@dataclass(frozen=True, slots=True)
class ShownSet:
    name: str
    faces: list[ShownFace]

    @property
    def cards(self) -> list[ShownFace]:
        """A game has four of every set: four alike, two of each partner, or a family."""
        return self.faces * (len(SUITS) // len(self.faces))


@dataclass(frozen=True, slots=True)
class Shown:
    sets: list[ShownSet]
    width: int
    language: str
    tag: str
    direction: str

    @classmethod
    def of(cls, pack: Pack) -> "Shown":
        sets = [
            ShownSet(each.name, [_shown(face, pack.language) for face in each.faces])
            for each in pack.sets
        ]
        language = pack.language
        return cls(sets, pack.faces_in_a_set, language, tag_of(language), direction_of(language))


def _shown(face: Face, language: str) -> ShownFace:
    emoji = len(characters(face.emoji))
    css = f"size-{_size(face.words)}" + (
        " pictures-many" if emoji > 12 else " pictures-few" * (emoji > 1)
    )
    return ShownFace(face.words, faces.words(face, language), faces.picture(face), css)


def _size(text: str) -> int:
    """The largest type in which every word is whole. Chinese may break between any characters."""
    words = [word for word in text.split() if len(word) < 7 or east_asian_width(word[0]) != "W"]
    widest, whole = max(map(_ems, words), default=0), _ems(text)
    fits = (widest <= ems and whole <= ems * n for ems, n in zip(SIZES, LINES, strict=True))
    return next((size for size, fit in enumerate(fits) if fit), BROKEN)


def _ems(text: str) -> float:
    return sum(
        1
        if east_asian_width(letter) in "WF" or letter in "MWmw"
        else 0.72
        if letter.isupper() or letter > "\u036f"
        else 0.32
        if letter in "fijlrt' "
        else 0.6
        for letter in text
        if not combining(letter)
    )
