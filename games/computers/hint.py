"""Sharp's question for a person's seat, with a reason that is true."""

from dataclasses import dataclass

from games.computers import sharp
from games.computers.analysis import Analysis, analyse
from games.computers.prospects import Prospect
from games.computers.reasons import (
    AskedForIt,
    AskedForItsPartner,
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
    analysis = analyse(view)
    choice = sharp.best(analysis)[0]
    passed_over = None
    if not choice.sure and (sure_hits := [option for option in analysis.options if option.sure]):
        biggest = max(sure_hits, key=lambda option: option.held + option.sure)
        why = _why_wait(biggest, choice, analysis)
        passed_over = PassedOver(biggest.ask(view.seat), proof_of(biggest, analysis), why)
    return Hint(choice.ask(view.seat), reason_for(choice, analysis), passed_over)


def reason_for(option: Prospect, analysis: Analysis) -> HintReason:
    if option.sure:
        return proof_of(option, analysis)
    if option.sure_miss:
        return FishForIt(option.held, analysis.has_shown(option))
    return GoodGuess(analysis.stated_chance(option), option.held)


def proof_of(option: Prospect, analysis: Analysis) -> Proof:
    number, log = analysis.evidence(option), analysis.view.log
    if number is None:
        return NowhereElse()
    questions = [(n, event) for n, event in enumerate(log) if isinstance(event, Asked)]
    index, asked = questions[number]
    ago = len(questions) - number
    if asked.face != option.face:
        return AskedForItsPartner(ago)
    if asked.given:
        return WasGivenIt(ago, asked.target, len(asked.given))
    if index + 1 < len(log) and isinstance(log[index + 1], DrewLucky):
        return FishedIt(ago)
    return AskedForIt(ago)


def _why_wait(option: Prospect, instead: Prospect, analysis: Analysis) -> WhyWait:
    if analysis.view.pond and instead.rank != option.rank and not analysis.has_shown(option):
        return KeepsItSecret()
    return CouldLoseThem(option.held + option.sure, 4 - option.located)
