"""Sharp's question for a person's seat, with a reason that is true."""

from dataclasses import dataclass

from games.computers import sharp
from games.computers.belief import Belief
from games.computers.calibration import stated_chance
from games.computers.prospects import Prospect, prospects
from games.computers.reasons import (
    AskedForIt,
    CouldLoseThem,
    FishedIt,
    FishForIt,
    GoodGuess,
    HintReason,
    KeepsItSecret,
    NowhereElse,
    Proof,
    WasGivenIt,
    WhyWait,
)
from games.engine.events import Asked, DrewLucky
from games.engine.moves import Ask
from games.engine.view import View


@dataclass(frozen=True, slots=True)
class PassedOver:
    """`ask` is sure to hit because of `proof`, and `why` is the risk in asking it now."""

    ask: Ask
    proof: Proof
    why: WhyWait


@dataclass(frozen=True, slots=True)
class Hint:
    ask: Ask
    reason: HintReason
    passed_over: PassedOver | None
    """Given exactly when `ask` is not a sure hit and another question is."""


def hint_for(view: View) -> Hint:
    """The same view always gets the same hint. Raises ValueError unless the seat must ask now."""
    if view.seat is None or not view.legal_asks:
        raise ValueError("a hint is for the seat that must ask now")
    belief = Belief(view)
    options = prospects(belief)
    choice = sharp.best(options, belief)[0]
    passed_over = None
    if not choice.sure and (sure_hits := [option for option in options if option.sure]):
        biggest = max(sure_hits, key=lambda option: option.held + option.sure)
        why = _why_wait(biggest, choice, belief)
        passed_over = PassedOver(biggest.ask(view.seat), proof_of(biggest, belief), why)
    return Hint(choice.ask(view.seat), reason_for(choice, belief), passed_over)


def reason_for(option: Prospect, belief: Belief) -> HintReason:
    if option.sure:
        return proof_of(option, belief)
    if option.sure_miss:
        return FishForIt(option.held, _already_shown(option, belief))
    return GoodGuess(stated_chance(option, belief), option.held)


def proof_of(option: Prospect, belief: Belief) -> Proof:
    memory, log = belief.memory, belief.view.log
    if not memory.shown[option.target][option.rank]:
        return NowhereElse()
    number = memory.last_asked[option.target][option.rank]
    questions = [(n, event) for n, event in enumerate(log) if isinstance(event, Asked)]
    index, asked = questions[number]
    ago = len(questions) - number
    if asked.given:
        return WasGivenIt(ago, asked.target, len(asked.given))
    if index + 1 < len(log) and isinstance(log[index + 1], DrewLucky):
        return FishedIt(ago)
    return AskedForIt(ago)


def _why_wait(option: Prospect, instead: Prospect, belief: Belief) -> WhyWait:
    if belief.view.pond and instead.rank != option.rank and not _already_shown(option, belief):
        return KeepsItSecret()
    return CouldLoseThem(option.held + option.sure, 4 - option.located)


def _already_shown(option: Prospect, belief: Belief) -> bool:
    assert belief.view.seat is not None
    return bool(belief.memory.shown[belief.view.seat][option.rank])
