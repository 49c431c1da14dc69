"""The two things a seat can do, and the ways in which they can be refused."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from games.engine.cards import RANK_OF_FACE, Face, Rank


@dataclass(frozen=True, slots=True)
class Ask:
    seat: int
    target: int
    face: Face

    @property
    def rank(self) -> Rank:
        return RANK_OF_FACE[self.face]


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int


Move: TypeAlias = Ask | Draw


class Fault(Enum):
    """Each can be decided from the mover's own view, so a refusal reveals nothing."""

    GAME_OVER = "the game is over"
    OUT_OF_TURN = "it is not that seat's turn"
    MUST_DRAW = "a draw is due first"
    MUST_ASK = "no draw is due"
    NO_SUCH_SEAT = "the seat asked does not exist"
    ASKED_SELF = "a seat cannot ask itself"
    TARGET_HAS_NO_CARDS = "the seat asked has no cards"
    RANK_NOT_HELD = "the asker does not hold that rank"
    NO_SUCH_FACE = "these rules have no card of that name to ask for"
    FACE_HELD = "the asker already holds that card"


class IllegalMoveError(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault
