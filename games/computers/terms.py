"""The named terms whose weighted sum is the score of a question."""

from collections.abc import Sequence

from games.computers.belief import Belief
from games.computers.prospects import Prospect

FULL_POND = 38

TERMS = (
    "hit",
    "extra_cards",
    "sure_and_all_located",
    "sure_but_open_early",
    "hold_three",
    "hold_two",
    "reveals_early",
    "reveals_extra_cards",
)


def terms_of(options: Sequence[Prospect], belief: Belief) -> list[tuple[float, ...]]:
    """For each option, its terms in the order of TERMS."""
    view = belief.view
    assert view.seat is not None
    early, shown = view.pond / FULL_POND, belief.memory.shown[view.seat]
    rows: list[tuple[float, ...]] = []
    for _, rank, held, sure, located, _, (miss, _, two, three) in options:
        reveals = not shown[rank]
        rows.append(
            (
                1 - miss,
                two + 2 * three,
                bool(sure) and located == 4,
                (bool(sure) and located < 4) * early,
                held == 3,
                held == 2,
                reveals * early,
                reveals * (held - 1),
            )
        )
    return rows
