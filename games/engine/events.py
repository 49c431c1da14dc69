"""What everybody at the table sees happen. No event has room for a hidden card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from games.engine.cards import RANK_OF_FACE, Card, Face, Rank


class Reason(StrEnum):
    """Why a draw is due."""

    GO_FISH = "fish"
    EMPTY_HAND = "empty"
    NOBODY_TO_ASK = "alone"


@dataclass(frozen=True, slots=True)
class Asked:
    """A question and its answer. `given` is empty for a miss."""

    seat: int
    target: int
    face: Face
    given: tuple[Card, ...]

    @property
    def rank(self) -> Rank:
        return RANK_OF_FACE[self.face]


@dataclass(frozen=True, slots=True)
class Drew:
    """A secret draw."""

    seat: int
    count: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class DrewLucky:
    """The drawer fished the face just asked for, and showed it."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Booked:
    seat: int
    rank: Rank
    cards: tuple[Card, ...]


Event: TypeAlias = Asked | Drew | DrewLucky | Booked
