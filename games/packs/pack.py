"""A pack as a pure value. In a game its first set is the aces, its second the twos, and so on."""

import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any
from zlib import crc32

from games.engine import cards
from games.engine.cards import RANK_OF_FACE, RANKS, Rank
from games.engine.rules import CLASSIC, Rules

BLANK = "___"
"""Where a pack's own question has the card."""


@dataclass(frozen=True, slots=True)
class Face:
    words: str = ""
    emoji: str = ""
    art: str = ""
    """One of our own pictures. Only a built-in pack has them."""


@dataclass(frozen=True, slots=True)
class CardSet:
    faces: tuple[Face, ...]
    """One if its cards are all alike, two for partners, and four for a family."""
    name: str = ""

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "CardSet":
        return cls(tuple(Face(**face) for face in data["faces"]), data["name"])


@dataclass(frozen=True)
class Pack:
    key: str
    """What a form's `pack` holds."""
    title: str = ""
    language: str = ""
    sets: tuple[CardSet, ...] = ()
    question: str = ""
    """Its maker's own, with a `BLANK`. Without one, the ready-made question is asked."""
    yes: str = ""
    no: str = ""

    def __hash__(self) -> int:
        return self.digest

    @cached_property
    def digest(self) -> int:
        """Worked out once, since every move hashes a pack many times. Alike in every process."""
        return crc32(self.to_text().encode())

    @property
    def standard(self) -> bool:
        """Numbers and creatures have no sets: they suit any rules, and each reader's language."""
        return not self.sets

    @property
    def pictured(self) -> bool:
        return self == CREATURES

    @property
    def faces_in_a_set(self) -> int:
        return max((len(each.faces) for each in self.sets), default=1)

    def rules(self, chosen: Rules = CLASSIC) -> Rules:
        """`chosen`, but for what these sets settle. Raises SetupError unless there are 4 to 13."""
        if self.standard:
            return chosen
        named = self.faces_in_a_set > 1
        alike = (rank for rank, each in zip(RANKS, self.sets, strict=False) if len(each.faces) == 1)
        return replace(
            chosen,
            book_size=4 if self.faces_in_a_set == 4 else 2,
            ranks=len(self.sets),
            named=named,
            alike=tuple(alike) if named else (),
        )

    def set_of(self, rank: Rank) -> CardSet:
        return self.sets[RANKS.index(rank)]

    def face_of(self, name: cards.Card | cards.Face) -> Face:
        """What is on a card, or on the cards that a question names."""
        faces = self.set_of(RANK_OF_FACE[name]).faces
        if len(faces) == 1:
            return faces[0]
        suit = cards.suit_of(name)
        return faces[suit in "DH"] if len(faces) == 2 else faces[cards.SUITS.index(suit)]

    def faces_named(self, name: cards.Face) -> tuple[Face, ...]:
        """A bare rank, as in a book, names its whole set."""
        return self.set_of(name).faces if name in RANKS else (self.face_of(name),)

    def to_text(self) -> str:
        """As a game stores it: a standard pack's key, or else JSON."""
        return self.key if self.standard else json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_text(cls, text: str) -> "Pack":
        """Raises ValueError, TypeError or LookupError if it is damaged."""
        if text in STANDARD:
            return STANDARD[text]
        data = json.loads(text)
        return cls(**data | {"sets": tuple(map(CardSet.from_data, data["sets"]))})


NUMBERS, CREATURES = Pack("numbers"), Pack("creatures")
STANDARD = {pack.key: pack for pack in (NUMBERS, CREATURES)}
