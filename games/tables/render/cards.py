"""A card, and the chip that stands for a face or a set, of any pack.

A pack's parts hold their own words and not the pack, so every table that has those words shares
them, and no other table can be shown them.
"""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine import cards as engine
from games.engine.cards import RANK_OF_FACE, RANKS, SUITS, Rank
from games.packs import faces as drawn
from games.packs.pack import NUMBERS, Face, Pack
from games.tables.render.drawing import draw
from games.tables.render.figures import ANY_LANGUAGE

FAMILY_COLOURS = 7
BRIEF = 2
"""Letters. Faces as short as "10" or "b" are shown large, and need no picture on a chip."""


class Card(NamedTuple):
    """One of the ordinary cards."""

    face: engine.Face
    """A bare rank has no suit."""
    numbered: bool = True

    @property
    def rank(self) -> Rank:
        return RANK_OF_FACE[self.face]

    @property
    def suit(self) -> str:
        return self.face.removeprefix(self.rank)


class Chip(Card):
    """The same, small enough for a line of words."""


class PackCard(NamedTuple):
    face: Face
    language: str
    family: str = ""
    colour: int = 0
    """Its family's, from 1. Partners have none, since it would give them away."""
    place: int = 0
    """In its family, from 1."""

    @property
    def picture(self) -> SafeString:
        return drawn.picture(self.face)

    @property
    def words(self) -> SafeString:
        return drawn.words(self.face, self.language)

    @property
    def family_name(self) -> SafeString:
        return drawn.words(Face(self.family), self.language)

    @property
    def brief(self) -> bool:
        return len(self.face.words) <= BRIEF


class PackChip(NamedTuple):
    faces: tuple[Face, ...]
    language: str
    colour: int = 0

    @property
    def shown(self) -> list[PackCard]:
        return [PackCard(face, self.language) for face in self.faces]


def card_part(card: engine.Card, pack: Pack, named: bool = False) -> Card | PackCard:
    """Creatures have no suits, unless a question must name one. `card` may also be a face."""
    rank = RANK_OF_FACE[card]
    if pack.standard:
        numbered = not pack.pictured
        return Card(card if numbered or named else rank, numbered)
    of_set = pack.set_of(rank)
    if len(of_set.faces) < len(SUITS):
        return PackCard(pack.face_of(card), pack.language)
    place = SUITS.index(engine.suit_of(card))
    return PackCard(of_set.faces[place], pack.language, of_set.name, _colour(rank), place + 1)


def chip_part(face: engine.Face, pack: Pack) -> Chip | PackChip:
    """A bare rank is its whole set: both partners, or a family by its name and first picture."""
    rank = RANK_OF_FACE[face]
    if pack.standard:
        return Chip(face, not pack.pictured)
    of_set = pack.set_of(rank)
    if len(of_set.faces) < len(SUITS):
        return PackChip(pack.faces_named(face), pack.language)
    first = pack.faces_named(face)[0]
    if face == rank and of_set.name:
        first = Face(of_set.name, first.emoji, first.art)
    return PackChip((first,), pack.language, _colour(rank))


def card(card: engine.Card, pack: Pack = NUMBERS, named: bool = False) -> SafeString:
    return draw(card_part(card, pack, named), ANY_LANGUAGE)


def chip(face: engine.Face, pack: Pack) -> SafeString:
    return draw(chip_part(face, pack), ANY_LANGUAGE)


def _colour(rank: Rank) -> int:
    return RANKS.index(rank) % FAMILY_COLOURS + 1
