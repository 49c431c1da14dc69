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
from games.tables.render.figures import ANY_LANGUAGE, art

BRIEF = 2
"""Letters. A pack whose faces are all as short as "10" or "b" shows them large."""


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
    brief: bool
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


class PackChip(NamedTuple):
    faces: tuple[Face, ...]
    language: str
    brief: bool
    colour: int = 0

    @property
    def shown(self) -> list[PackCard]:
        return [PackCard(face, self.language, self.brief) for face in self.faces]


class Stock(NamedTuple):
    """A card for each face of a pack, which the page's script copies when one flies."""

    pack: Pack

    @property
    def faces(self) -> list[tuple[engine.Card, list[str]]]:
        """Each with its rank, and every card that has it."""
        found: dict[tuple[Rank, Face], list[engine.Card]] = {}
        for each in engine.pack_of(RANKS[: len(self.pack.sets)]):
            found.setdefault((engine.rank_of(each), self.pack.face_of(each)), []).append(each)
        return [(alike[0], [rank, *alike]) for (rank, _), alike in found.items()]


def card_part(card: engine.Card, pack: Pack, named: bool = False) -> Card | PackCard:
    """Creatures have no suits, unless a question must name one. `card` may also be a face."""
    rank = RANK_OF_FACE[card]
    if pack.standard:
        numbered = not pack.pictured
        return Card(card if numbered or named else rank, numbered)
    of_set, alone = pack.set_of(rank), PackCard(pack.face_of(card), pack.language, _brief(pack))
    if len(of_set.faces) < len(SUITS):
        return alone
    place = SUITS.index(engine.suit_of(card)) + 1
    return alone._replace(family=of_set.name, colour=_colour(rank), place=place)


def chip_part(face: engine.Face, pack: Pack) -> Chip | PackChip:
    """A bare rank is its whole set: both partners, or a family by its name and first picture."""
    rank = RANK_OF_FACE[face]
    if pack.standard:
        return Chip(face, not pack.pictured)
    of_set = pack.set_of(rank)
    if len(of_set.faces) < len(SUITS):
        return PackChip(pack.faces_named(face), pack.language, _brief(pack))
    first = pack.faces_named(face)[0]
    if face == rank and of_set.name:
        first = Face(of_set.name, first.emoji, first.art)
    return PackChip((first,), pack.language, _brief(pack), _colour(rank))


def card(card: engine.Card, pack: Pack = NUMBERS, named: bool = False) -> SafeString:
    return draw(card_part(card, pack, named), ANY_LANGUAGE)


def chip(face: engine.Face, pack: Pack) -> SafeString:
    return draw(chip_part(face, pack), ANY_LANGUAGE)


def picture(face: engine.Face, pack: Pack) -> SafeString:
    """What goes beside a sentence that names `face`, for those who cannot read it."""
    if pack.sets:
        named = pack.face_of(face)
        return drawn.picture(named) if named.words else SafeString("")
    rank = RANK_OF_FACE[face]
    creature, suit = art("rank", rank, css="creature"), face[len(rank) :]
    return creature + art("suit", suit, css=f"suit suit-{suit}") if suit else creature


def _brief(pack: Pack) -> bool:
    """Under a picture, only a number counts: two Chinese letters are a whole word."""
    return all(
        0 < len(face.words) <= BRIEF and (face.words.isdigit() or not (face.art or face.emoji))
        for each in pack.sets
        for face in each.faces
    )


def _colour(rank: Rank) -> int:
    return drawn.family_colour(RANKS.index(rank))
