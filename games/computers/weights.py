"""The weights of Sharp's terms, for each kind of table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.computers.terms import Terms
from games.engine.rules import Rules

FOLDER = Path(__file__).with_name("tuned")
FULL_POND = 38

# For 2, 3 and more players. Each is a plain weight and an early one.
_STARTING = {
    "hit": ((1, 0), (1, 0), (1, 0)),
    "extra_cards": ((1.04, 0), (0.52, 0), (0.20, 0)),
    "open": ((0, -0.32), (0, -2.20), (0, -2.85)),
    "hold_three": ((0.94, 0), (0.95, 0), (0.49, 0)),
    "hold_two": ((0.24, 0), (0.46, 0), (0.63, 0)),
    "reveals": ((0, -0.36), (0, -2.01), (0, -1.04)),
    "reveals_spare": ((0.95, 0), (0.53, 0), (0.40, 0)),
}


@dataclass(frozen=True, slots=True)
class Weights:
    """In the order of `Terms`. A term weighs `plain`, plus `early` times the pond's fullness."""

    plain: tuple[float, ...]
    early: tuple[float, ...]

    @classmethod
    def named(cls, pairs: Mapping[str, Sequence[float]]) -> "Weights":
        """Terms left out weigh nothing. Raises ValueError for a name that is no term."""
        if unknown := pairs.keys() - Terms._fields:
            raise ValueError(f"no such terms: {', '.join(sorted(unknown))}")
        plain, early = zip(*(pairs.get(name, (0, 0)) for name in Terms._fields), strict=True)
        return cls(plain, early)

    def at(self, pond: int) -> list[float]:
        fullness = pond / FULL_POND
        return [a + b * fullness for a, b in zip(self.plain, self.early, strict=True)]

    def to_json(self) -> str:
        rows = zip(Terms._fields, self.plain, self.early, strict=True)
        lines = (f'  "{name}": [{plain:.3f}, {early:.3f}]' for name, plain, early in rows)
        return "{\n" + ",\n".join(lines) + "\n}\n"


def file_for(rules: Rules, seats: int) -> Path:
    """Tables that play much alike share a file."""
    if rules.pairs:
        return FOLDER / f"pairs-{min(seats, 3)}.json"
    if rules.turn_to_asked and seats > 2:
        # Here a seat gets a turn only by being asked, which calls for quite different play.
        return FOLDER / f"asked-{4 if seats <= 4 else 6}.json"
    return FOLDER / f"books-{min(seats, 4)}.json"


@cache
def tuned(rules: Rules, seats: int) -> Weights:
    return Weights.named(json.loads(file_for(rules, seats).read_text()))


@cache
def starting(seats: int) -> Weights:
    """The simple score that tuning starts from, and that Sharp is measured against."""
    return Weights.named({name: row[min(seats, 4) - 2] for name, row in _STARTING.items()})
