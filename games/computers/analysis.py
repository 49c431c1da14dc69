"""One seat's questions, weighed. Sharp, Hint, the skill score and the look back all start here."""

from operator import mul
from typing import Protocol, TypeAlias

from games.computers.belief import Belief
from games.computers.calibration import stated_chance
from games.computers.memory import Memory
from games.computers.named.analysis import CardAnalysis
from games.computers.named.belief import CardBelief
from games.computers.named.memory import CardMemory
from games.computers.prospects import Prospect, prospects
from games.computers.terms import terms_of
from games.computers.weights import Weights, tuned
from games.engine.rules import Rules
from games.engine.view import View

AnyMemory: TypeAlias = Memory | CardMemory


class Analysis(Protocol):
    view: View
    options: list[Prospect]
    """In the order of `View.legal_asks`."""

    def scores(self, options: list[Prospect]) -> list[float]:
        """Sharp's, for some of its options."""

    def has_shown(self, option: Prospect) -> bool:
        """Whether the table knows that the viewer holds the rank."""

    def evidence(self, option: Prospect) -> int | None:
        """The number of the target's question that proves a sure hit. None for elimination."""

    def stated_chance(self, option: Prospect) -> float:
        """As told to a person, for a question that is proved neither to hit nor to miss."""


class RankAnalysis:
    def __init__(self, belief: Belief, weights: Weights | None = None) -> None:
        self.belief, self.view, self._weights = belief, belief.view, weights
        self.options = prospects(belief)

    def scores(self, options: list[Prospect]) -> list[float]:
        view = self.view
        now = (self._weights or tuned(view.rules, view.seats)).at(view.pond)
        return [sum(map(mul, now, terms)) for terms in terms_of(options, self.belief)]

    def has_shown(self, option: Prospect) -> bool:
        assert self.view.seat is not None
        return bool(self.belief.memory.shown[self.view.seat][option.rank])

    def evidence(self, option: Prospect) -> int | None:
        memory, target, rank = self.belief.memory, option.target, option.rank
        return memory.last_asked[target][rank] if memory.shown[target][rank] else None

    def stated_chance(self, option: Prospect) -> float:
        return stated_chance(option, self.belief)


def memory_for(rules: Rules, seats: int) -> AnyMemory:
    return CardMemory(rules, seats) if rules.named else Memory(rules, seats)


def analyse(
    view: View, memory: AnyMemory | None = None, weights: Weights | None = None
) -> Analysis:
    """`weights` stand in for the tuned ones, of which "Ask for one card" has none."""
    memory = memory or memory_for(view.rules, view.seats)
    if isinstance(memory, CardMemory):
        return CardAnalysis(CardBelief(view, memory))
    return RankAnalysis(Belief(view, memory), weights)
