"""A mark for each of a seat's questions, judged only by what the seat could know then.

A slip is a question that Sharp and the habits both put below Sharp's own, for a reason that can be
named. So somebody who follows the lessons makes none.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from games.computers import sharp
from games.computers.analysis import Analysis, AnyMemory, analyse, memory_for
from games.computers.habits import Habit, has_secrets, is_sure_book, priority, secrets_matter
from games.computers.hint import proof_of
from games.computers.prospects import Prospect
from games.computers.reasons import Proof
from games.computers.review import CLEARLY_LIKELIER
from games.engine.events import Asked, Drew, DrewLucky
from games.engine.moves import Ask
from games.engine.view import View


class Mark(StrEnum):
    BEST = auto()
    GOOD = auto()
    SLIP = auto()


class Slip(Enum):
    LEFT_A_CATCH = auto()
    """It was not sure to hit, and Sharp's was."""
    COULD_NOT_HIT = auto()
    LONG_SHOT = auto()
    """Sharp's was clearly likelier to hit."""
    TOLD_A_SECRET = auto()
    """A guess that showed the table a new rank, where Sharp's showed nothing."""
    TOO_SOON = auto()
    """A sure catch that showed a new rank and was not sure to make a book. Sharp left it."""

    @property
    def habit(self) -> Habit:
        return {Slip.TOLD_A_SECRET: Habit.SECRET, Slip.TOO_SOON: Habit.WAIT}.get(self, Habit.LISTEN)


class Merit(Enum):
    """What there is to say for a question of Sharp's, other than that it is sure to hit."""

    LAST_CARDS = auto()
    """The pond is down to `habits.LAST_CARDS`."""
    NOTHING_NEW = auto()
    """The table knew that the asker held the rank."""
    A_DRAW = auto()
    """It could not hit, and the pond had cards."""
    ONE_SHORT = auto()
    """A hit would make a book of four."""
    LIKELIEST = auto()
    CATCH_CAN_WAIT = auto()
    """Another question was sure to hit, but none was sure to make a book."""
    BUILDS = auto()
    """The asker held two cards of the rank."""
    WORTH_A_TRY = auto()
    """No question was sure to hit."""


@dataclass(frozen=True, slots=True)
class Weighed:
    ask: Ask
    chance: float
    """As Hint states it. It is 0 or 1 only where that is proved."""
    sure_book: bool
    located: int
    """The cards of the rank that are proved to be in some hand, the asker's included."""
    tells_a_secret: bool


@dataclass(frozen=True, slots=True)
class Review:
    number: int
    """Counted from 0 among all the game's questions."""
    made: Weighed
    sharps: Weighed
    """`made` itself, if Sharp scores none higher."""
    reasons: tuple[Proof | Merit, ...]
    """For Sharp's."""
    slip: Slip | None
    cost: float
    """How far below its own question Sharp scores this one."""
    draws_since_asked: int | None
    """The cards that the target had drawn since last being asked for this face, if it ever was."""

    @property
    def mark(self) -> Mark:
        if self.slip:
            return Mark.SLIP
        return Mark.BEST if self.made == self.sharps else Mark.GOOD


def reviews_of(views_and_asks: Iterable[tuple[View, Ask]]) -> list[Review]:
    """Each pair is a seat's view just before one of its questions, and that question, in order."""
    reviews, memory = [], None
    for view, ask in views_and_asks:
        memory = memory or memory_for(view.rules, view.seats)
        reviews.append(review_of(view, ask, memory))
    return reviews


def review_of(view: View, ask: Ask, memory: AnyMemory | None = None) -> Review:
    analysis = analyse(view, memory)
    made, best = analysis.options[view.legal_asks.index(ask)], sharp.best(analysis)
    better = made if made in best else best[0]
    own, sharps = _weighed(made, analysis), _weighed(better, analysis)
    scores = dict(zip(analysis.options, analysis.scores(analysis.options), strict=True))
    return Review(
        number=len(view.questions),
        made=own,
        sharps=sharps,
        reasons=_reasons(better, analysis),
        slip=_slip(made, better, sharps.chance - own.chance, analysis),
        cost=max(0.0, scores[better] - scores[made]),
        draws_since_asked=_draws_since_asked(view, ask),
    )


def habit_most_needed(reviews: Iterable[Review]) -> Habit | None:
    """The one whose slips cost most in all. None if there was no slip."""
    costs: Counter[Habit] = Counter()
    for review in reviews:
        if review.slip:
            costs[review.slip.habit] += round(1000 * review.cost)
    return max(costs, key=costs.__getitem__, default=None)


def _slip(made: Prospect, better: Prospect, gain: float, analysis: Analysis) -> Slip | None:
    own, sharps = ((priority(each, analysis), each.chance) for each in (made, better))
    if own >= sharps:
        return None
    if better.sure:
        # After a sure hit the turn goes on, so only the order differs.
        return None if made.sure else Slip.LEFT_A_CATCH
    if secrets_matter(analysis.view) and not analysis.has_shown(made):
        if made.sure:
            return Slip.TOO_SOON
        if analysis.has_shown(better):
            return Slip.TOLD_A_SECRET
    if made.sure_miss and not better.sure_miss:
        return Slip.COULD_NOT_HIT
    return Slip.LONG_SHOT if gain >= CLEARLY_LIKELIER else None


def _weighed(option: Prospect, analysis: Analysis) -> Weighed:
    view = analysis.view
    assert view.seat is not None
    proved = option.sure or option.sure_miss
    chance = float(bool(option.sure)) if proved else analysis.stated_chance(option)
    tells = secrets_matter(view) and not analysis.has_shown(option)
    return Weighed(option.ask(view.seat), chance, is_sure_book(option, view), option.located, tells)


def _reasons(option: Prospect, analysis: Analysis) -> tuple[Proof | Merit, ...]:
    """Where a lesson says that sure catches can wait, it also says why this one need not."""
    view = analysis.view
    if not option.sure:
        return (_merit(option, analysis),)
    proof = proof_of(option, analysis)
    if is_sure_book(option, view) or not has_secrets(view):
        return (proof,)
    if not secrets_matter(view):
        return proof, Merit.LAST_CARDS
    return (proof, Merit.NOTHING_NEW) if analysis.has_shown(option) else (proof,)


def _merit(option: Prospect, analysis: Analysis) -> Merit:
    view, options = analysis.view, analysis.options
    more_to_show = not all(map(analysis.has_shown, options))
    if secrets_matter(view) and more_to_show and analysis.has_shown(option):
        return Merit.NOTHING_NEW
    if option.sure_miss:
        return Merit.A_DRAW
    held = 1 if view.rules.pairs else option.held
    if held == 3:
        return Merit.ONE_SHORT
    if any(other.sure for other in options):
        return Merit.CATCH_CAN_WAIT
    guesses = (other for other in options if not other.sure_miss)
    if analysis.stated_chance(option) >= max(map(analysis.stated_chance, guesses)):
        return Merit.LIKELIEST
    return Merit.BUILDS if held == 2 else Merit.WORTH_A_TRY


def _draws_since_asked(view: View, ask: Ask) -> int | None:
    draws = 0
    for event in reversed(view.log):
        if isinstance(event, Asked) and event.face == ask.face:
            if event.target == ask.target:
                return draws
            if event.seat == ask.target:
                return None
        elif isinstance(event, Drew | DrewLucky) and event.seat == ask.target:
            draws += event.count if isinstance(event, Drew) else 1
    return None
