"""How well a seat chose its questions, judged only by what it could know at each of them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from games.computers import sharp
from games.computers.analysis import Analysis, analyse, memory_for
from games.computers.habits import priority
from games.computers.hint import proof_of
from games.computers.prospects import Prospect
from games.computers.reasons import Proof, Seen
from games.computers.review import Moment
from games.engine.cards import Face
from games.engine.moves import Ask
from games.engine.record import Record, RecordError
from games.engine.view import View

VERSION = 2
"""Raise it whenever a game would score differently, as it does after Sharp is tuned."""

PLANNING = 0.1
"""The share of each mark that goes by Sharp's score, and not by the chance of a hit."""
GUESS_WEIGHT = 0.5
"""How much a question counts when no sure catch is on offer."""
GUESS_COST = 0.2
"""What the least likely guess costs, where a question that cannot hit costs 1."""
HALF_FORGOTTEN = 24
"""Missing a sure catch costs half as much once the table saw it this many questions earlier."""
OLDEST = 40
"""Older evidence costs the same as this, and so does a catch proved only by elimination."""
NEAR_ENOUGH = 0.1
"""Waiting is forgiven if its chance is this near the lessons' own. Forgetting seldom is."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """The mark for one question."""

    weight: float
    """How much there was to choose between. 0 for a forced question."""
    loss: float
    """From 0, for Hint's question, to 1."""
    caught: bool
    """It took a sure catch."""
    missed: Moment | None
    """The sure catch that it left behind, if it was the last question of its turn."""
    face: Face
    left: frozenset[Face]
    """With `missed`, the face of every sure catch that it left behind."""


@dataclass(frozen=True, slots=True)
class SkillScore:
    skill: int
    """From 0 to 100, which means that no better question was ever on offer."""
    caught: int
    sure_catches: int

    @classmethod
    def of(cls, marks: Collection[Judgement]) -> "SkillScore":
        weight = sum(mark.weight for mark in marks)
        lost = sum(mark.weight * mark.loss for mark in marks) / weight if weight else 0.0
        caught = sum(mark.caught for mark in marks)
        return cls(100 - ceil(round(100 * lost, 6)), caught, caught + len(never_taken(marks)))


def never_taken(marks: Iterable[Judgement]) -> set[Face]:
    """The sure catches that were left behind, on however many turns, and not taken later."""
    left: set[Face] = set()
    for mark in marks:
        left = left - {mark.face} if mark.caught else left | mark.left
    return left


def marks_for(views_and_asks: Iterable[tuple[View, Ask]]) -> tuple[Judgement, ...]:
    """Each pair is a seat's view just before one of its questions, and that question, in order."""
    return tuple(_marks([(len(view.questions), view, ask) for view, ask in views_and_asks]))


def score_record(record: Record) -> tuple[SkillScore, ...]:
    """For each seat. Raises RecordError if the game cannot be played again or is not finished."""
    *games, end = record.games()
    if not end.over:
        raise RecordError(f"the game is not finished: seat {end.turn} is still to ask")
    turns = list(zip(games, record.asks, strict=True))
    return tuple(
        SkillScore.of(marks_for((game.view(seat), ask) for game, ask in turns if ask.seat == seat))
        for seat in range(record.players)
    )


def _marks(turns: list[tuple[int, View, Ask]]) -> Iterator[Judgement]:
    asked = {number: ask for number, _, ask in turns}
    memory = None
    for number, view, ask in turns:
        memory = memory or memory_for(view.rules, view.seats)
        rest_of_turn: list[Ask] = []
        while following := asked.get(number + 1 + len(rest_of_turn)):
            rest_of_turn.append(following)
        yield _mark(analyse(view, memory), number, ask, rest_of_turn)


def _mark(analysis: Analysis, number: int, ask: Ask, rest_of_turn: list[Ask]) -> Judgement:
    options = analysis.options
    made = options[analysis.view.legal_asks.index(ask)]
    hinted = made in sharp.best(analysis)
    plans = dict(zip(options, analysis.scores(options), strict=True))
    if not made.sure:
        options = [o for o in options if not (o.sure and o.ask(ask.seat) in rest_of_turn)]
    planning = _shortfall(plans[made], [plans[option] for option in options])
    rivals = _rivals_of(made, options, analysis)
    if made.chance >= max(option.chance for option in rivals) - NEAR_ENOUGH:
        options = rivals

    chances = [option.chance for option in options]
    weight = max(chances) - min(chances)
    proofs = {option: proof_of(option, analysis) for option in options if option.sure}
    left = [] if made.sure or hinted or rest_of_turn else [o for o in rivals if o.sure]
    missed = None
    if left:
        plainest = min(left, key=lambda option: (_age(proofs[option]), -option.held))
        missed = Moment(number, ask, plainest.ask(ask.seat), proofs[plainest], made.sure_miss)
    if proofs:
        cost = HALF_FORGOTTEN / (HALF_FORGOTTEN + min(map(_age, proofs.values())) - 1)
    else:
        weight *= GUESS_WEIGHT
        cost = 1.0 if made.sure_miss else GUESS_COST
    loss = (1 - PLANNING) * cost * _shortfall(made.chance, chances) + PLANNING * planning
    return Judgement(
        weight if weight > sharp.TIE else 0.0,
        loss * (not hinted),
        made.sure > 0,
        missed,
        ask.face,
        frozenset(option.ask(ask.seat).face for option in left),
    )


def _rivals_of(made: Prospect, options: list[Prospect], analysis: Analysis) -> list[Prospect]:
    """All of them or, for a guess of the kind that the lessons put first, those of its kind."""
    first = max(priority(option, analysis) for option in options)
    if made.sure or priority(made, analysis) < first:
        return options
    return [option for option in options if priority(option, analysis) == first]


def _shortfall(value: float, values: list[float]) -> float:
    """0 for the greatest of `values` and 1 for the least."""
    spread = max(values) - min(values)
    return (max(values) - value) / spread if spread > sharp.TIE else 0.0


def _age(proof: Proof) -> int:
    return min(proof.questions_ago, OLDEST) if isinstance(proof, Seen) else OLDEST
