"""Hint's reasons, in words that a child can follow."""

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.hint import Hint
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
    WasGivenIt,
    WhyWait,
)
from games.engine.moves import Ask
from games.engine.rules import Rules
from games.tables.wording.voice import Voice


def advice(hint: Hint, voice: Voice, rules: Rules) -> SafeString:
    """Short enough for three lines of a small phone. A small child is given no odds."""
    little = voice.pack.pictured or (voice.pairs and rules.short)
    because = voice.by_name(hint.ask.face) and _because_of_one_card(hint.reason, voice)
    sentences = [
        (_("Ask {name} for {asked_ranks}."), hint.ask),
        (because or _because(hint.reason, little, brief=hint.passed_over is not None), hint.ask),
    ]
    if passed := hint.passed_over:
        sentences.append((_why_wait(passed.why, voice.by_name(passed.ask.face)), passed.ask))
    elif worth := _worth(hint, voice):
        sentences.append((worth, hint.ask))
    return format_html_join(" ", "{}", ((_filled(*each, voice),) for each in sentences))


def _filled(sentence: str, ask: Ask, voice: Voice, **words: object) -> SafeString:
    return voice.filled(sentence, ask.face, name=voice.name(ask.target), **words)


def _because_of_one_card(reason: HintReason, voice: Voice) -> str:
    """Where the usual sentence speaks of several. None has to agree with the card's name."""
    match reason:
        case AskedForIt():
            return _("{name} asked for that card and still has one.")
        case AskedForItsPartner() if voice.pairs:
            # Translators: The card that makes a pair with that card.
            return _("{name} asked for its partner.")
        case AskedForItsPartner():
            # Translators: To ask for one card of a set of four, you must hold another.
            return _("{name} could not have asked for that set without it.")
        case WasGivenIt():
            return _("{name} won that card and still has it.")
    return ""


def _because(reason: HintReason, little: bool, brief: bool) -> str:
    match reason:
        case AskedForIt() | AskedForItsPartner():
            # Translators: Hint's reason. In all of them “them”, “some” and “one” are cards of the
            # rank to ask for, which may be of any gender: say “those cards”.
            return _("{name} asked for them and still has some.")
        case WasGivenIt():
            return _("{name} won some and still has them.")
        case FishedIt():
            return _("{name} fished one and still has it.")
        case NowhereElse():
            return _("There is nowhere else for one to be.")
        case GoodGuess(chance):
            return _("It is worth a try.") if little else _odds(chance)
        case FishForIt():
            return (
                _("You will get to fish.") if brief else _("{name} has none, so you get to fish.")
            )


def _odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths == 0:
        # Translators: The question is unlikely to win a card.
        return _("It is a long shot.")
    if tenths == 10:
        return _("It is almost certain.")
    sentence = ngettext("About {tenths} chance in 10.", "About {tenths} chances in 10.", tenths)
    return sentence.format(tenths=tenths)


def _worth(hint: Hint, voice: Voice) -> str:
    """What there is to say for a question that is not sure to hit."""
    reason, named = hint.reason, hint.ask.face != hint.ask.rank
    if not isinstance(reason, GoodGuess | FishForIt):
        return ""
    if voice.pairs:
        return _("That card would make a pair.") if named else _("One more makes a pair.")
    if reason.held == 3:
        return _("That card would make a book.") if named else _("One more makes a book.")
    if reason.held == 2 and named:
        return _("You have two that go with it.")
    if reason.held == 2:
        # Translators: Two cards of that rank.
        return _("You have two already.")
    shown = isinstance(reason, FishForIt) and reason.already_shown
    return _("Asking again gives no secret away.") if shown else ""


def _why_wait(why: WhyWait, by_name: bool) -> str:
    match why:
        case KeepsItSecret() if by_name:
            return _("{name} has {ranks}, but asking would give your secret away.")
        case CouldLoseThem() if by_name:
            return _("{name} has {ranks}, but you might not keep that card.")
        case KeepsItSecret():
            return _("{name} has {ranks}, but keep yours secret for now.")
        case CouldLoseThem():
            return _("{name} has {ranks}, but you might not keep them.")
