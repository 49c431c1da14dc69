"""What everybody at the table sees happen. No event has room for a hidden card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from games.engine.cards import Card, Rank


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
    rank: Rank
    given: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Drew:
    """A secret draw."""

    seat: int
    count: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class DrewLucky:
    """The drawer fished the rank just asked for, and showed it."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Booked:
    seat: int
    rank: Rank


Event: TypeAlias = Asked | Drew | DrewLucky | Booked
