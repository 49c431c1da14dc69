"""The look back's story, in sentences."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.highlights import Haul
from games.computers.reasons import AskedForIt, FishedIt, WasGivenIt
from games.computers.review import Moment
from games.engine.events import Booked
from games.tables.wording.ranks import Several
from games.tables.wording.voice import Voice


def caught(catch: Haul, voice: Voice) -> SafeString:
    asked = catch.asked
    if count := len(asked.given):
        sentence = ngettext(
            "You asked {name} for {asked_ranks} and caught {count}.",
            "You asked {name} for {asked_ranks} and caught {count}.",
            count,
        )
    else:
        sentence = _("You asked {name} for {asked_ranks}, and fished one from the pond.")
    words = voice.filled(sentence, asked.face, name=voice.name(asked.target), count=count)
    if not catch.made_book:
        return words
    made = _("That made a pair!") if voice.pairs else _("That made a book!")
    return format_html("{} {}", words, made)


def missed(moment: Moment, voice: Voice) -> SafeString:
    sure = moment.better
    # The fuller reasons speak of several cards.
    match None if voice.by_name(sure.face) else moment.reason:
        case AskedForIt():
            # Translators: You had only to ask. “They” are those cards, of any rank's gender.
            sentence = _("{name} had asked for {asked_ranks}, so they were yours for the asking.")
        case WasGivenIt():
            sentence = _("{name} had been handed some {ranks}, so they were yours for the asking.")
        case FishedIt():
            sentence = _("{name} had fished {ranks}, so they were yours for the asking.")
        case _:
            sentence = _("{name} was bound to have {ranks}, and you could have asked.")
    return voice.filled(sentence, sure.face, name=voice.name(sure.target))


def lost(catch: Haul, voice: Voice) -> SafeString:
    asked, count = catch.asked, len(catch.asked.given)
    sentence = ngettext(
        "{name} asked you for {asked_ranks} and took {count}.",
        "{name} asked you for {asked_ranks} and took {count}.",
        count,
    )
    return voice.filled(sentence, asked.face, name=voice.name(asked.seat), count=count)


def turned(booked: Booked, shared_win: bool, voice: Voice) -> SafeString:
    if shared_win:
        yours = _("You drew level by catching {the_ranks}.")
        theirs = _("{name} drew level by catching {the_ranks}.")
    else:
        yours = _("You caught {the_ranks} and went ahead for good.")
        theirs = _("{name} caught {the_ranks} and went ahead for good.")
    return voice.about(booked.seat, yours, theirs, the_ranks=voice.ranks(booked.rank, Several.ALL))
