"""The moments of a finished game that one seat can learn most from."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.computers import sharp
from games.computers.analysis import analyse
from games.computers.hint import reason_for
from games.computers.reasons import FishForIt, GoodGuess, Proof, Seen
from games.engine.cards import Rank
from games.engine.moves import Ask
from games.engine.view import View

MOST_MOMENTS = 3
CLEARLY_LIKELIER = 0.25


@dataclass(frozen=True, slots=True)
class Moment:
    """A question that was not sure to hit, where Hint's was sure to or was clearly likelier to.

    It is judged by what the seat could know, so `ask` may have hit all the same.
    """

    number: int
    """Counted from 0 among all the game's questions."""
    ask: Ask
    better: Ask
    """What Hint would have suggested."""
    reason: Proof | GoodGuess
    """For `better`."""
    sure_miss: bool
    """Whether `ask` was proved to miss."""

    @property
    def questions_ago(self) -> int | None:
        """How many questions earlier the evidence was seen; None for elimination and for odds."""
        return self.reason.questions_ago if isinstance(self.reason, Seen) else None


def moments(views_and_asks: Iterable[tuple[View, Ask]]) -> tuple[Moment, ...]:
    """Up to three, in the order played and each about a different rank.

    Each pair is the seat's view just before one of its questions, and that question.
    """
    turns = [(len(view.questions), view, ask) for view, ask in views_and_asks]
    asked = {number: ask for number, _, ask in turns}
    lessons = [lesson for turn in turns if (lesson := _lesson(*turn))]
    chosen: dict[Rank, Moment] = {}
    for _, moment in sorted(lessons, key=lambda lesson: -lesson[0]):
        if len(chosen) < MOST_MOMENTS and not _made_up_for(moment, asked):
            chosen.setdefault(moment.better.rank, moment)
    return tuple(sorted(chosen.values(), key=lambda moment: moment.number))


def _lesson(number: int, view: View, ask: Ask) -> tuple[float, Moment] | None:
    """The moment, if there is one, after a measure of how much it mattered."""
    analysis = analyse(view)
    made = analysis.options[view.legal_asks.index(ask)]
    best = sharp.best(analysis)
    better = best[0]
    gain = better.chance - made.chance
    if made in best or made.sure or not (better.sure or gain >= CLEARLY_LIKELIER):
        return None
    reason = reason_for(better, analysis)
    assert not isinstance(reason, FishForIt)
    # What was there to be seen teaches more than arithmetic does.
    size = gain * (better.held + max(better.sure, 1)) + 4 * isinstance(reason, Seen)
    return size, Moment(number, ask, better.ask(ask.seat), reason, made.sure_miss)


def _made_up_for(moment: Moment, asked: dict[int, Ask]) -> bool:
    """Whether the seat asked the better question before anybody else asked anything."""
    number = moment.number + 1
    while number in asked and asked[number] != moment.better:
        number += 1
    return number in asked
