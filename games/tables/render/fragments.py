"""The HTML of each part of the board, and of the cards and chips that other pages show too."""

from itertools import groupby
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.engine.cards import Card, Rank, in_order, pack_of, rank_of, suit_of
from games.engine.events import Asked
from games.engine.rules import Rules
from games.engine.view import View
from games.tables.render.context import Scene
from games.tables.render.engine import cached_by_language, render
from games.tables.wording import prompts, talk
from games.tables.wording.rules import (
    books_counted,
    books_left,
    cards_counted,
    rules_name,
    wins_counted,
)
from games.tables.wording.voice import Voice, card_called, ranks_called

PICKED = mark_safe("<span data-picked-name></span>")
"""Where the page's script writes the rank that is lifted."""
POND_BACKS = (
    *((120, 66, 8), (92, 60, -24), (148, 62, 30), (70, 72, 18), (171, 73, -16), (106, 48, 52)),
    *((136, 46, -40), (100, 82, 70), (142, 84, -62), (76, 50, -50), (164, 49, 64), (54, 62, -12)),
)
"""Where the pond's cards float: across, down and tilt. They stand for no card in particular."""


class SeatLook(NamedTuple):
    number: int
    name: str
    face: str
    stand_in: bool
    robot: bool
    cards: int
    books: tuple[Rank, ...]
    known: tuple[Rank, ...] | None
    """What the memory helper shows, if it is on."""
    turn: bool
    out: bool
    crowned: bool


class Bubble(NamedTuple):
    kind: str
    face: str
    mood: str
    words: str
    side: str
    own: bool
    rank: Rank = ""


@cached_by_language(64)
def card_face(card: Card) -> SafeString:
    return render("card", rank=rank_of(card), suit=suit_of(card))


def book_faces(rank: Rank, view: View) -> list[SafeString]:
    """Without suits for a pair, whose suits are not public, and for someone without a seat."""
    if view.rules.pairs or view.seat is None:
        return [render("card", rank=rank)] * view.rules.book_size
    return [card_face(card) for card in pack_of([rank])]


def book_chips(ranks: tuple[Rank, ...], pictures: bool) -> SafeString:
    return SafeString("".join([_chip(rank, pictures) for rank in ranks]))


@cached_by_language(256)
def strip(title: str, rules: Rules, left: int) -> SafeString:
    return render("strip", title=title or rules_name(rules), left=books_left(left, rules.pairs))


@cached_by_language(64)
def pond(count: int) -> SafeString:
    return render("pond", count=count, backs=POND_BACKS[:count])


@cached_by_language(64)
def seat(look: SeatLook, pictures: bool, pairs: bool, own_token: str) -> SafeString:
    """The viewer's own seat is given the table's token. The others are drawn once for everyone."""
    values = look._asdict() | {
        "moods": look.face in talk.COMPUTERS,
        "cards_counted": cards_counted(look.cards),
        "backs": range(0 if own_token else min(look.cards, 7)),
        "books": len(look.books),
        "books_counted": books_counted(len(look.books), pairs),
        "chips": book_chips(look.books, pictures),
        "known": None if look.known is None else book_chips(look.known, pictures),
        "token": own_token,
    }
    return render("own_seat" if own_token else "seat", **values)


def greeting(voice: Voice) -> SafeString:
    greeter = next((n for n in voice.others if voice.faces[n] in talk.COMPUTERS), None)
    if greeter is None or voice.you is None:
        return render("talk", bubbles=())
    hello = talk.greeting(voice, greeter, voice.you)
    return render("talk", bubbles=(_bubble("hello", voice, greeter, "pleased", hello, left=True),))


def question_and_answer(voice: Voice, asked: Asked, number: int, fishes: bool) -> SafeString:
    question = talk.question(voice, asked.target, voice.ranks(asked.rank))
    answer = talk.answer(voice, asked, number=number, fishes=fishes)
    left = _across(asked.seat, voice) <= _across(asked.target, voice)
    mood = "sorry" if asked.given else "pleased"
    bubbles = (
        _bubble("question", voice, asked.seat, "asking", question, left, asked.rank),
        _bubble("answer", voice, asked.target, mood, answer, not left),
    )
    return render("talk", bubbles=bubbles)


def hand(cards: tuple[Card, ...], pictures: bool) -> SafeString:
    stacks = [_stack(tuple(alike), pictures) for _rank, alike in groupby(in_order(cards), rank_of)]
    return SafeString(
        f'<div id="hand" class="hand" data-ranks="{len(stacks)}">{"".join(stacks)}</div>'
    )


def prompt(line: str, button: str) -> SafeString:
    return render("prompt", line=line, back=button == "back", nudge=button == "nudge")


def asking(line: str, voice: Voice, targets: tuple[int, ...]) -> SafeString:
    return render(
        "prompt",
        line=line,
        whom=prompts.whom_to_ask(PICKED),
        targets=tuple((n, voice.faces[n], voice.name(n)) for n in voice.others if n in targets),
        question=talk.question(voice, targets[0], PICKED) if len(targets) == 1 else "",
    )


def no_ending() -> SafeString:
    return render("ending")


def ending(view: View, scene: Scene) -> SafeString:
    winners = view.winners
    standings = [
        {
            "name": seat.name,
            "face": seat.face,
            "mood": "pleased" * (seat.number in winners and seat.face in talk.COMPUTERS),
            "you": seat.number == view.seat,
            "won": seat.number in winners,
            "books": books_counted(len(view.books[seat.number]), view.rules.pairs),
            "chips": book_chips(view.books[seat.number], scene.voice.pictures),
            "wins": (wins := seat.earlier_wins + (seat.number in winners)),
            "wins_counted": wins_counted(wins),
        }
        for seat in sorted(scene.seats, key=lambda seat: -len(view.books[seat.number]))
    ]
    open_to_you = scene.own is not None and not scene.options.sealed
    address = [scene.token, scene.number]
    values = {
        "standings": standings,
        "verdict": talk.verdict(view, scene.voice),
        "kind_word": talk.kind_word(view),
        "won": view.seat in winners,
        "tally": scene.options.friends or scene.number > 1,
        "again": scene.own is not None and not scene.options.fixed,
        "results_url": scene.options.results_url,
        "look_back_url": reverse("look-back", args=address) if open_to_you else "",
        "record_url": reverse("record", args=address) if open_to_you else "",
    }
    return render("ending", **values)


@cached_by_language(32)
def _chip(rank: Rank, pictures: bool) -> SafeString:
    return render("chip", rank=rank, called=ranks_called(rank, pictures))


@cached_by_language(512)
def _stack(cards: tuple[Card, ...], pictures: bool) -> SafeString:
    rank = rank_of(cards[0])
    values = {
        "rank": rank,
        "called": ranks_called(rank, pictures),
        "described": ", ".join(card_called(card, pictures) for card in cards),
        "cards": [(card, card_face(card)) for card in cards],
    }
    return render("stack", **values)


def _bubble(
    kind: str, voice: Voice, speaker: int, mood: str, words: str, left: bool, rank: Rank = ""
) -> Bubble:
    face = voice.faces[speaker]
    mood = mood if face in talk.COMPUTERS else ""
    return Bubble(kind, face, mood, words, "left" if left else "right", speaker == voice.you, rank)


def _across(number: int, voice: Voice) -> float:
    """How far from the left a seat is drawn. The viewer's own is just right of the middle."""
    others = voice.others
    return others.index(number) if number in others else (len(others) - 0.5) / 2
