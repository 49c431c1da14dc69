"""What has happened, in plain sentences: for History, recaps and screen readers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from games.engine.events import Asked, Booked, Drew, DrewLucky, Event, Reason
from games.engine.view import View
from games.tables.wording import faces
from games.tables.wording.ranks import Several
from games.tables.wording.sentences import fill, in_language
from games.tables.wording.voice import Voice


class Line(NamedTuple):
    event: Event
    sentences: tuple[SafeString, ...]
    """Two for a question and its answer, and for a book that settles the game."""

    @property
    def text(self) -> SafeString:
        return mark_safe(" ".join(self.sentences))


def story(view: View, voice: Voice, start: int = 0) -> Iterator[Line]:
    """A line for each event of the log from `start` on."""
    events = view.log[start:]
    # Wind back to how things stood before these events.
    pond = view.pond + sum(map(_cards_drawn, events))
    taken = len(view.taken) - sum(_cards_drawn(each) for each in events if each.seat == view.seat)
    books = [len(made) for made in view.books]
    for event in events:
        books[event.seat] -= isinstance(event, Booked)

    for event in events:
        count = _cards_drawn(event)
        cards = view.taken[taken : taken + count] if event.seat == view.seat else ()
        pond, taken = pond - count, taken + len(cards)
        match event:
            case Asked():
                sentences = [question_told(event, voice), _answer(event, voice, pond > 0)]
            case Drew():
                sentences = [
                    _draw(event, voice, voice.drawn(cards[0], view.rules) if cards else "")
                ]
            case DrewLucky():
                sentences = [_lucky_draw(event, voice, voice.drawn(event.card, view.rules))]
            case Booked():
                was_open = _uncatchable(view, books) is None
                books[event.seat] += 1
                sentences = [_book(event, voice)]
                leader = _uncatchable(view, books)
                if was_open and leader is not None and sum(books) < view.rules.total_books:
                    sentences.append(_cannot_be_caught(leader, voice))
        yield Line(event, tuple(sentences))


def _cards_drawn(event: Event) -> int:
    return event.count if isinstance(event, Drew) else isinstance(event, DrewLucky)


def _uncatchable(view: View, books: list[int]) -> int | None:
    then = tuple(made[:count] for made, count in zip(view.books, books, strict=True))
    return replace(view, books=then).uncatchable


def question_told(asked: Asked, voice: Voice) -> SafeString:
    _ = voice.gettext
    if voice.you == asked.seat:
        sentence = _("You asked {target} for {asked_ranks}.")
    elif voice.you == asked.target:
        sentence = _("{name} asked you for {asked_ranks}.")
    else:
        sentence = _("{name} asked {target} for {asked_ranks}.")
    ranks = voice.ranks(asked.face, Several.ASKED_FOR)
    name, target = voice.name(asked.seat), voice.name(asked.target)
    return fill(sentence, name=name, target=target, asked_ranks=ranks)


def _answer(asked: Asked, voice: Voice, pond: bool) -> SafeString:
    _ = voice.gettext
    if count := len(asked.given):
        yours = voice.ngettext(
            "You handed over {count} card.", "You handed over {count} cards.", count
        )
        theirs = voice.ngettext(
            "{name} handed over {count} card.", "{name} handed over {count} cards.", count
        )
    elif pond:
        yours, theirs = _("You said “Go fish!”"), _("{name} said “Go fish!”")
    else:
        # Translators: None of the cards asked for. It must fit every rank's gender.
        yours = _("You had none, and the pond was empty.")
        theirs = _("{name} had none, and the pond was empty.")
    return voice.about(asked.target, yours, theirs, count=count)


def _draw(drew: Drew, voice: Voice, card: str) -> SafeString:
    _ = voice.gettext
    count = drew.count
    match drew.reason:
        case Reason.GO_FISH:
            yours, theirs = _("You drew {card}."), _("{name} drew a card.")
        case Reason.NOBODY_TO_ASK:
            yours = _("With nobody to ask, you drew {card}.")
            theirs = _("With nobody to ask, {name} drew a card.")
        case Reason.EMPTY_HAND if count == 1:
            yours = _("Your hand was empty, so you drew {card}.")
            theirs = _("{name} had no cards, and drew one.")
        case Reason.EMPTY_HAND:
            yours = voice.ngettext(
                "Your hand was empty, so you drew {count} card.",
                "Your hand was empty, so you drew {count} cards.",
                count,
            )
            theirs = voice.ngettext(
                "{name} had no cards, and drew {count}.",
                "{name} had no cards, and drew {count}.",
                count,
            )
    return voice.about(drew.seat, yours, theirs, card=card, count=count)


def _lucky_draw(drew: DrewLucky, voice: Voice, card: str) -> SafeString:
    _ = voice.gettext
    yours, theirs = _("Lucky! You fished {card}."), _("Lucky! {name} fished {card}.")
    return voice.about(drew.seat, yours, theirs, card=card)


def _book(booked: Booked, voice: Voice) -> SafeString:
    _ = voice.gettext
    if not voice.pack.standard:
        return _book_of_a_pack(booked, voice)
    if voice.pairs:
        yours = _("You made a pair of {book_ranks}!")
        theirs = _("{name} made a pair of {book_ranks}.")
    else:
        # Translators: A book is all four cards of a rank. Use the card game's word for it.
        yours = _("You made a book of {book_ranks}!")
        theirs = _("{name} made a book of {book_ranks}.")
    ranks = voice.ranks(booked.rank, Several.IN_A_BOOK)
    return voice.about(booked.seat, yours, theirs, book_ranks=ranks)


def _book_of_a_pack(booked: Booked, voice: Voice) -> SafeString:
    _ = voice.gettext
    if voice.pairs:
        # Translators: {cards} is what is on them, such as: 3 and 7.
        yours, theirs = _("You made a pair: {cards}!"), _("{name} made a pair: {cards}.")
    else:
        # Translators: Four cards, as in Happy Families. {cards} is their family's name, or a list.
        yours, theirs = _("You made a family: {cards}!"), _("{name} made a family: {cards}.")
    cards = in_language(voice.language, faces.book, booked.rank, voice.pack)
    return voice.about(booked.seat, yours, theirs, cards=cards)


def _cannot_be_caught(seat: int, voice: Voice) -> SafeString:
    _ = voice.gettext
    # Translators: The lead in books is too big for anyone to draw level.
    return voice.about(seat, _("Nobody can catch you now."), _("Nobody can catch {name} now."))
