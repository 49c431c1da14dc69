"""Hint's reasons and the look back's lessons, in words that a child can follow."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.hint import Hint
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
from games.computers.review import Moment
from games.engine.moves import Ask
from games.tables.wording.voice import Voice


def advice(hint: Hint, voice: Voice) -> SafeString:
    sentences = [
        _filled(sentence, hint.ask, voice)
        for sentence in (_("Ask {name} for {ranks}."), *_because(hint.reason, voice))
    ]
    if passed := hint.passed_over:
        sentences.append(_filled(_why_wait(passed.why), passed.ask, voice))
    return format_html_join(" ", "{}", ((sentence,) for sentence in sentences))


def _filled(sentence: str, ask: Ask, voice: Voice, **words: object) -> SafeString:
    return format_html(sentence, name=voice.name(ask.target), ranks=voice.ranks(ask.rank), **words)


def _because(reason: HintReason, voice: Voice) -> tuple[str, ...]:
    match reason:
        case AskedForIt():
            return (_("{name} asked for {ranks} and has not given them away."),)
        case WasGivenIt():
            return (_("{name} won {ranks} by asking and still has them."),)
        case FishedIt():
            return (_("{name} fished one from the pond and still has it."),)
        case NowhereElse():
            return (_("The missing {ranks} cannot all be anywhere else."),)
        case GoodGuess(chance, held):
            return (_odds(chance), *_worth(held, voice))
        case FishForIt(held, already_shown):
            secret = (_("Asking again gives no secret away."),) if already_shown else ()
            miss = _("{name} has none, but then you get to fish.")
            return (miss, *(_worth(held, voice) or secret))


def _odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths == 0:
        return _("It is a long shot.")
    if tenths == 10:
        return _("It is almost certain.")
    return _("The chance is about {tenths} in 10.").format(tenths=tenths)


def _worth(held: int, voice: Voice) -> tuple[str, ...]:
    if voice.pairs:
        return (_("One more makes a pair."),)
    if held == 3:
        return (_("One more makes a book."),)
    return (_("You have two already."),) if held == 2 else ()


def _why_wait(why: WhyWait) -> str:
    match why:
        case KeepsItSecret():
            return _("Save {name}’s {ranks} for later: a sure catch, but it shows you hold some.")
        case CouldLoseThem():
            return _("Save {name}’s {ranks} for later: a sure catch, but you could lose them all.")


def lesson(moment: Moment, voice: Voice) -> SafeString:
    """What the viewer asked, and what they could have known. It does not say how it turned out."""
    asked = (
        _("You asked {name} for {ranks}, but {name} could not have had any.")
        if moment.sure_miss
        else _("You asked {name} for {ranks}.")
    )
    return format_html(
        "{} {}",
        _filled(asked, moment.ask, voice),
        _filled(_could_have_known(moment.reason), moment.better, voice, ago=moment.questions_ago),
    )


def _could_have_known(reason: Proof | GoodGuess) -> str:
    match reason:
        case AskedForIt(ago):
            return ngettext(
                "You could have caught {ranks}: {name} had just asked for them.",
                "You could have caught {ranks}: {name} had asked for them {ago} questions before.",
                ago,
            )
        case WasGivenIt(ago):
            return ngettext(
                "You could have caught {ranks}: {name} had just won some.",
                "You could have caught {ranks}: {name} had won some {ago} questions before.",
                ago,
            )
        case FishedIt():
            return _("You could have caught {ranks}: {name} had fished one for all to see.")
        case NowhereElse():
            return _("You could have caught {ranks}: {name} was bound to have one by then.")
        case GoodGuess():
            return _("Asking {name} for {ranks} would have had a better chance.")
