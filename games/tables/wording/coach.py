"""What the coach says of a question, in words that a ten-year-old can follow."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.coach import Mark, Merit, Review, Slip, Weighed
from games.computers.outcomes import Outcome
from games.computers.reasons import (
    AskedForIt,
    AskedForItsPartner,
    FishedIt,
    NowhereElse,
    Proof,
    WasGivenIt,
)
from games.engine.cards import Face
from games.engine.moves import Ask
from games.tables.wording.voice import Voice

FEW_DRAWS = 3


def mark_called(mark: Mark, gentle: bool = False) -> str:
    match mark:
        case Mark.BEST:
            return _("Best question")
        case Mark.GOOD:
            return _("Good question")
        case Mark.SLIP if gentle:
            # Translators: Said to a small child in place of “A slip”.
            return _("Something to spot")
        case Mark.SLIP:
            # Translators: A small mistake in choosing a question. Keep it kind.
            return _("A slip")


def marks_counted(mark: Mark, count: int) -> str:
    match mark:
        case Mark.BEST:
            # Translators: These three count a player's questions. Very short.
            words = ngettext("{count} best", "{count} best", count)
        case Mark.GOOD:
            words = ngettext("{count} good", "{count} good", count)
        case Mark.SLIP:
            words = ngettext("{count} slip", "{count} slips", count)
    return words.format(count=count)


def chance_told(question: Weighed) -> str:
    if question.chance == 1:
        return _("Sure to hit")
    if question.chance == 0:
        return _("Sure to miss")
    return _("{percent}% chance").format(percent=round(100 * question.chance))


def asked(ask: Ask, voice: Voice) -> SafeString:
    return _about(_("You asked {target} for {asked_ranks}."), ask, voice)


def sharps_choice(review: Review, voice: Voice) -> SafeString:
    if review.mark is Mark.BEST:
        return _about(_("Sharp would have asked the same."), review.sharps.ask, voice)
    return _about(_("Sharp would have asked {name} for {asked_ranks}."), review.sharps.ask, voice)


def why_sharp(review: Review, voice: Voice) -> list[SafeString]:
    sentences = list(map(_reason, review.reasons))
    if review.sharps.sure_book and voice.pairs:
        sentences.append(_("So a pair was there for the taking."))
    elif review.sharps.sure_book:
        sentences.append(_("You could know where all four were, so you could win them all."))
    return [_about(each, review.sharps.ask, voice) for each in sentences]


def _reason(reason: Proof | Merit) -> str:
    match reason:
        case AskedForIt():
            return _("{name} had asked for {asked_ranks}, and you can only ask for what you hold.")
        case AskedForItsPartner():
            return _("{name} had asked for a card that goes with it, and so had to hold it.")
        case WasGivenIt():
            return _("Everyone had seen {name} win {ranks}.")
        case FishedIt():
            return _("Everyone had seen {name} fish {ranks} out of the pond.")
        case NowhereElse():
            return _("{name} had to have {ranks}: there was no room anywhere else.")
        case Merit.LAST_CARDS:
            return _("With so little left in the pond, there was no need to wait.")
        case Merit.NOTHING_NEW:
            return _("Everyone already knew that you had {ranks}, so it gave no secret away.")
        case Merit.A_DRAW:
            return _("It could not hit, but it earned a card from the pond.")
        case Merit.ONE_SHORT:
            return _("You had three of the four, so you needed only one more.")
        case Merit.LIKELIEST:
            return _("No question had a better chance.")
        case Merit.CATCH_CAN_WAIT:
            return _("The card you knew of could wait, and a guess might find one more.")
        case Merit.BUILDS:
            return _("You had two of the four already.")
        case Merit.WORTH_A_TRY:
            return _("No question was sure to hit, so it was worth a try.")


def what_slipped(review: Review, voice: Voice) -> list[SafeString]:
    """Empty unless it was a slip."""
    draws = review.draws_since_asked
    told = _("That told everyone that you had {ranks}.")
    within_reach = _("Anyone who held or drew another could then take yours.")
    match review.slip:
        case None:
            sentences = []
        case Slip.LEFT_A_CATCH:
            sentences = [_("You could have known who had a card that you needed.")]
        case Slip.COULD_NOT_HIT if draws == 0:
            sentences = [_("{name} was asked for {asked_ranks} earlier, and drew no card after.")]
        case Slip.COULD_NOT_HIT if draws:
            sentences = [
                _(
                    "{name} was asked for {asked_ranks} earlier, "
                    "and nothing drawn after could match."
                )
            ]
        case Slip.COULD_NOT_HIT:
            sentences = [_("From the questions so far, {name} could not have had {ranks}.")]
        case Slip.LONG_SHOT if draws and draws <= FEW_DRAWS:
            asked_before = ngettext(
                "{name} was asked for {asked_ranks} earlier, and drew just {draws} card after.",
                "{name} was asked for {asked_ranks} earlier, and drew just {draws} cards after.",
                draws,
            )
            sentences = [asked_before]
        case Slip.LONG_SHOT:
            sentences = [_("Another question was much likelier to hit.")]
        case Slip.TOLD_A_SECRET:
            sentences = [told, within_reach]
        case Slip.TOO_SOON:
            # Translators: The number is 2 or 3.
            counted = _("You could know of only {known} of the four, so a book was not certain.")
            # Where Sharp's question told a secret too, that was not the difference.
            sentences = [counted, *([] if review.sharps.tells_a_secret else [told]), within_reach]
    known = review.made.located
    return [_about(each, review.made.ask, voice, draws=draws, known=known) for each in sentences]


def what_was_good(review: Review) -> str:
    """Why a question is no slip, however much likelier Sharp's was. Empty for any other."""
    kept = review.sharps.tells_a_secret and not review.made.tells_a_secret
    return _("Your question gave no secret away.") if kept and not review.slip else ""


def next_time(review: Review) -> str:
    """Empty unless it was a slip."""
    right_player = review.made.ask.target == review.sharps.ask.target
    match review.slip:
        case None:
            return ""
        case Slip.LEFT_A_CATCH:
            return _("Next time, check who has asked for or won the cards that you need.")
        case Slip.COULD_NOT_HIT | Slip.LONG_SHOT if right_player:
            return _("Next time, ask for something that this player has not been asked for lately.")
        case Slip.COULD_NOT_HIT | Slip.LONG_SHOT:
            return _("Next time, ask whoever has the most cards that could be the one you need.")
        case Slip.TOLD_A_SECRET:
            return _("Next time, ask again for what everyone knows you hold.")
        case Slip.TOO_SOON if review.sharps.tells_a_secret:
            return _("Next time, guess first, and save the card you know of until it makes a book.")
        case Slip.TOO_SOON:
            return _("Next time, wait until you know where all four are.")


def luck(review: Review, outcome: Outcome) -> str:
    """How it turned out, which is no part of its mark. Empty where luck had no say."""
    chance = review.made.chance
    if outcome.fished:
        return _("It missed, but you were lucky in the pond.")
    if review.slip is Slip.TOO_SOON and outcome.made_book:
        return _("It made a book, but that was luck.")
    if chance in (0, 1):
        return ""
    if review.slip:
        return _("It hit, but that was luck.") if outcome.hit else ""
    return _("A good question, and it hit.") if outcome.hit else _("A good question that missed.")


def taken_later(taker: int, face: Face, voice: Voice) -> SafeString:
    sentence = _("Later, {name} asked you for {asked_ranks} and took them all.")
    return voice.filled(sentence, face, name=voice.name(taker))


def _about(sentence: str, ask: Ask, voice: Voice, **words: object) -> SafeString:
    name = voice.name(ask.target)
    return voice.filled(sentence, ask.face, name=name, target=name, **words)
