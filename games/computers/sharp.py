"""Sharp remembers the whole game, scores every sensible question and asks the best."""

from dataclasses import dataclass
from operator import mul
from random import Random

from games.computers.belief import Belief
from games.computers.chance import pick
from games.computers.memory import Memory
from games.computers.prospects import Prospect, prospects
from games.computers.terms import terms_of
from games.computers.weights import Weights, tuned
from games.engine.moves import Ask
from games.engine.view import View

TIE = 1e-9


def choose(view: View, randomness: Random) -> Ask:
    return Sharp(Memory(view.rules, view.seats))(view, randomness)


@dataclass(frozen=True, slots=True)
class Sharp:
    """A chooser for one game. It asks as `choose` does, but reads each event only once.

    The memory holds nothing private, so the seats of a game can share one.
    """

    memory: Memory
    weights: Weights | None = None

    def __call__(self, view: View, randomness: Random) -> Ask:
        assert view.seat is not None
        belief = Belief(view, self.memory)
        return pick(best(prospects(belief), belief, self.weights), randomness).ask(view.seat)


def sensible(options: list[Prospect], view: View) -> list[Prospect]:
    """A book that is there for the taking comes first."""
    books = [
        option for option in options if option.sure and (option.located == 4 or view.rules.pairs)
    ]
    if books or view.pond:
        return books or options
    # Now every question wins cards or rules something out, so the game must end.
    return [option for option in options if not option.sure_miss]


def best(options: list[Prospect], belief: Belief, weights: Weights | None = None) -> list[Prospect]:
    """The options that share the top score, by default under the tuned weights."""
    options = sensible(options, belief.view)
    if len(options) == 1:
        return options
    scores = scores_of(options, belief, weights)
    good_enough = max(scores) - TIE
    return [option for option, score in zip(options, scores, strict=True) if score >= good_enough]


def scores_of(
    options: list[Prospect], belief: Belief, weights: Weights | None = None
) -> list[float]:
    view = belief.view
    now = (weights or tuned(view.rules, view.seats)).at(view.pond)
    return [sum(map(mul, now, terms)) for terms in terms_of(options, belief)]
