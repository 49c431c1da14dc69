"""A pack's cards as its pages and its printed sheets show them."""

from dataclasses import dataclass
from unicodedata import east_asian_width

from django.utils.safestring import SafeString

from games.engine.cards import SUITS
from games.packs import faces
from games.packs.pack import Face, Pack
from games.packs.widths import ems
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
    colour: int
    """A family's, as at the table. Other sets have 0."""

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
            ShownSet(
                each.name,
                [_shown(face, pack.language) for face in each.faces],
                faces.family_colour(place) if len(each.faces) == len(SUITS) else 0,
            )
            for place, each in enumerate(pack.sets)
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
    widest, whole = max(map(ems, words), default=0), ems(text)
    fits = (widest <= room and whole <= room * n for room, n in zip(SIZES, LINES, strict=True))
    return next((size for size, fit in enumerate(fits) if fit), BROKEN)
