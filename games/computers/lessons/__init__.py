"""The positions that each habit's lesson sets. They are records that stop with seat 0 to ask."""

from functools import cache
from pathlib import Path

from games.computers.habits import Habit
from games.engine.record import Record

LEARNER = 0


@cache
def positions(habit: Habit) -> tuple[Record, ...]:
    lines = Path(__file__).with_name(f"{habit}.jsonl").read_text().splitlines()
    return tuple(map(Record.parse, lines))
