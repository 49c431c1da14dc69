"""Sharp remembers the whole game, scores every sensible question and asks the best."""

from dataclasses import dataclass
from random import Random

from games.computers.analysis import Analysis, AnyMemory, analyse, memory_for
from games.computers.chance import pick
from games.computers.habits import is_sure_book
from games.computers.prospects import Prospect
from games.computers.weights import Weights
from games.engine.moves import Ask
from games.engine.view import View

TIE = 1e-9


def choose(view: View, randomness: Random) -> Ask:
    return Sharp(memory_for(view.rules, view.seats))(view, randomness)


@dataclass(frozen=True, slots=True)
class Sharp:
    """A chooser for one game. It asks as `choose` does, but reads each event only once.

    The memory holds nothing private, so the seats of a game can share one.
    """

    memory: AnyMemory
    weights: Weights | None = None

    def __call__(self, view: View, randomness: Random) -> Ask:
        assert view.seat is not None
        return pick(best(analyse(view, self.memory, self.weights)), randomness).ask(view.seat)


def sensible(options: list[Prospect], view: View) -> list[Prospect]:
    """A book that is there for the taking comes first."""
    books = [option for option in options if is_sure_book(option, view)]
    if books or view.pond:
        return books or options
    # Now every question wins cards or rules something out, so the game must end.
    return [option for option in options if not option.sure_miss]


def best(analysis: Analysis) -> list[Prospect]:
    """The options that share the top score."""
    options = sensible(analysis.options, analysis.view)
    if len(options) == 1:
        return options
    scores = analysis.scores(options)
    good_enough = max(scores) - TIE
    return [option for option, score in zip(options, scores, strict=True) if score >= good_enough]
