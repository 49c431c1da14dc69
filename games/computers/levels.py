"""The levels by name, and the one way in which a computer makes its move."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from games.computers import easy, normal, sharp
from games.computers.chance import randomness_for
from games.engine.moves import Ask, Draw, Move
from games.engine.view import View

Chooser: TypeAlias = Callable[[View, Random], Ask]

LEVELS: dict[str, Chooser] = {"easy": easy.choose, "normal": normal.choose, "sharp": sharp.choose}
DEFAULT_LEVEL = "normal"


def next_move(choose: Chooser, view: View, secret: str) -> Move:
    """The move of the seat whose turn it is. The same view and secret give the same move."""
    assert view.seat is not None
    if view.draw_due:
        return Draw(view.seat)
    return choose(view, randomness_for(secret, len(view.questions)))
