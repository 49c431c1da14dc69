"""The look back's story, in sentences."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.highlights import Haul
from games.computers.reasons import AskedForIt, FishedIt, WasGivenIt
from games.computers.review import Moment
from games.engine.events import Booked
from games.tables.wording.voice import Voice


def caught(catch: Haul, voice: Voice) -> SafeString:
    asked = catch.asked
    if count := len(asked.given):
        sentence = ngettext(
            "You asked {name} for {ranks} and caught one.",
            "You asked {name} for {ranks} and caught {count}.",
            count,
        )
    else:
        sentence = _("You asked {name} for {ranks}, and fished one from the pond.")
    name, ranks = voice.name(asked.target), voice.ranks(asked.rank)
    words = format_html(sentence, name=name, ranks=ranks, count=count)
    if not catch.made_book:
        return words
    made = _("That made a pair!") if voice.pairs else _("That made a book!")
    return format_html("{} {}", words, made)


def missed(moment: Moment, voice: Voice) -> SafeString:
    match moment.reason:
        case AskedForIt():
            sentence = _("{name} had asked for {ranks}, so they were yours for the asking.")
        case WasGivenIt():
            sentence = _("{name} had been handed some {ranks}, so they were yours for the asking.")
        case FishedIt():
            sentence = _("{name} had fished {ranks}, so they were yours for the asking.")
        case _:
            sentence = _("{name} was bound to have {ranks}, and you could have asked.")
    sure = moment.better
    return format_html(sentence, name=voice.name(sure.target), ranks=voice.ranks(sure.rank))


def lost(catch: Haul, voice: Voice) -> SafeString:
    asked, count = catch.asked, len(catch.asked.given)
    sentence = ngettext(
        "{name} asked you for {ranks} and took one.",
        "{name} asked you for {ranks} and took {count}.",
        count,
    )
    name, ranks = voice.name(asked.seat), voice.ranks(asked.rank)
    return format_html(sentence, name=name, ranks=ranks, count=count)


def turned(booked: Booked, shared_win: bool, voice: Voice) -> SafeString:
    if shared_win:
        yours = _("You drew level by catching the {ranks}.")
        theirs = _("{name} drew level by catching the {ranks}.")
    else:
        yours = _("You caught the {ranks} and went ahead for good.")
        theirs = _("{name} caught the {ranks} and went ahead for good.")
    return voice.about(booked.seat, yours, theirs, ranks=voice.ranks(booked.rank))
