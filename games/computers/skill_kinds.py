"""The kinds of game in which a skill score tells a better player from a worse one.

`python -m benchmarks.skill_kinds` measures them, and writes the file that is read here.
"""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from games.engine.rules import Rules

MEASURED = Path(__file__).parent / "tuned" / "skill-kinds.json"


def kind_of(rules: Rules, seats: int) -> str:
    """Everything but the size of the pack."""
    words = [f"{seats} seats", "pairs" if rules.pairs else "books"]
    words += ["one card"] * rules.named
    words += ["refill five"] * (rules.refill > 1)
    words += ["asked goes next"] * rules.turn_to_asked
    return ", ".join(words)


def skill_means_something(rules: Rules, seats: int) -> bool:
    """A pack that mixes partners with like cards must pass as either kind."""
    if rules.alike and not skill_means_something(replace(rules, named=False, alike=()), seats):
        return False
    return any(rules.ranks >= ranks for ranks in _pack_sizes().get(kind_of(rules, seats), ()))


@cache
def _pack_sizes() -> dict[str, set[int]]:
    """Those that passed, in ranks, by kind. A bigger pack only gives more to choose from."""
    return {
        kind: {int(ranks) for ranks, found in sizes.items() if found["shown"]}
        for kind, sizes in json.loads(MEASURED.read_text()).items()
    }
