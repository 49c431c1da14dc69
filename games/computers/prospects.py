"""What each legal question can be expected to bring."""

from typing import NamedTuple

from games.computers.belief import Belief
from games.computers.odds import Odds
from games.engine.cards import RANKS, Face
from games.engine.moves import Ask


class Prospect(NamedTuple):
    target: int
    rank: int
    held: int
    """The asker's cards of the rank."""
    sure: int
    """The target's proved cards of the rank."""
    located: int
    """The cards of the rank proved to be in some hand, the asker's included."""
    sure_miss: bool
    gives: tuple[float, ...]
    """The chances of being handed 0, 1, 2 and 3 cards; under "Ask for one card", none and some."""
    in_pond: float
    """The cards of the rank expected in the pond."""
    face: Face
    """What the question names. `sure`, `gives` and `in_pond` count only cards with this face."""

    @property
    def chance(self) -> float:
        return 1 - self.gives[0]

    def ask(self, seat: int) -> Ask:
        return Ask(seat, self.target, self.face)


_EXACTLY = [tuple(float(n == count) for n in range(4)) for count in range(4)]


def prospects(belief: Belief) -> list[Prospect]:
    """One for each question that the viewer could ask, in the order of `View.legal_asks`."""
    view = belief.view
    assert view.seat is not None
    odds, targets, pairs = Odds(belief), view.targets, view.rules.pairs
    found = []
    for rank, held in enumerate(belief.placed[view.seat]):
        if not held:
            continue
        least = belief.at_least(rank)
        located, in_pond, face = sum(least), odds.in_pond(rank), RANKS[rank]
        for target in targets:
            seen, sure = belief.placed[target][rank], least[target]
            room = belief.room(target, rank)
            if seen + room == sure:
                gives = _EXACTLY[sure]
            else:
                gives = (0.0,) * seen + odds.hidden_counts(target, rank)[: 4 - seen]
                if pairs:
                    gives = _one_at_most(gives)
                elif sure > seen:
                    gives = (*(0.0,) * sure, sum(gives[: sure + 1]), *gives[sure + 1 :])
            sure_miss = not seen + room
            found.append(
                Prospect(target, rank, held, sure, located, sure_miss, gives, in_pond, face)
            )
    return found


def _one_at_most(gives: tuple[float, ...]) -> tuple[float, ...]:
    """With pairs, two of a rank would have gone down."""
    return (gives[0], 1 - gives[0], 0.0, 0.0)
