"""One seat's view as the HTML parts of the board, by element id.

Every part is a function of a few small values and is cached by them. A move changes little, so
most of a board costs nothing to draw again.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.computers.belief import known_ranks
from games.engine.cards import Card, Rank, in_order, pack_of, rank_of, suit_of
from games.engine.events import Asked, Drew, DrewLucky
from games.engine.rules import Rules
from games.engine.view import View
from games.players.identity import Viewer
from games.players.preferences import Preferences
from games.tables import stencils
from games.tables.state import Options, SeatState, TableState
from games.tables.wording import prompts, talk
from games.tables.wording.rules import books_counted, books_left, rules_name
from games.tables.wording.voice import Voice, card_called, ranks_called

PICKED = mark_safe("<span data-picked-name></span>")
"""Where the page's script writes the rank that is lifted."""
POND_BACKS = (
    *((120, 66, 8), (92, 60, -24), (148, 62, 30), (70, 72, 18), (171, 73, -16), (106, 48, 52)),
    *((136, 46, -40), (100, 82, 70), (142, 84, -62), (76, 50, -50), (164, 49, 64), (54, 62, -12)),
)
"""Where the pond's cards float: across, down and tilt. They stand for no card in particular."""


@dataclass(frozen=True, slots=True)
class Scene:
    """All that a board shows besides the view. Nothing in it is secret."""

    token: str
    number: int
    options: Options
    seats: tuple[SeatState, ...]
    own: SeatState | None
    preferences: Preferences
    voice: Voice

    @classmethod
    def of(cls, state: TableState, viewer: Viewer) -> "Scene":
        own = state.seat_of(viewer)
        preferences = own.preferences if own else Preferences()
        voice = Voice(
            names=tuple(seat.name for seat in state.seats),
            faces=tuple(seat.face for seat in state.seats),
            you=own.number if own else None,
            pictures=preferences.pictures,
            pairs=state.setup.rules.pairs,
        )
        return cls(state.token, state.number, state.options, state.seats, own, preferences, voice)

    @property
    def others(self) -> tuple[SeatState, ...]:
        """In playing order, from the viewer's left."""
        you = self.voice.you
        return self.seats if you is None else self.seats[you + 1 :] + self.seats[:you]


@dataclass(frozen=True, slots=True)
class Board:
    phase: str
    parts: dict[str, SafeString]


class Bubble(NamedTuple):
    kind: str
    face: str
    mood: str
    words: str
    side: str
    own: bool
    rank: Rank = ""


def board_for(view: View, scene: Scene, *, passing: bool = False) -> Board:
    """A `passing` board is a moment on the way to the present, so it offers no move."""
    phase = "wait" if passing else _phase(view, scene)
    parts = {
        "strip": _strip(scene.options.title, view.rules, view.books_left),
        **_seats(view, scene),
        "pond": _pond(view.pond),
        "talk": _part("talk", bubbles=_bubbles(view, scene)),
        "hand": _hand(view, scene),
        "prompt": _prompt(view, scene, phase, passing),
        "ending": _ending(view, scene) if view.over else _part("ending"),
    }
    return Board(phase, parts)


def card_face(card: Card) -> SafeString:
    return _part("card", rank=rank_of(card), suit=suit_of(card))


def book_faces(rank: Rank, view: View) -> list[SafeString]:
    """Without suits for a pair, whose suits are not public, and for someone without a seat."""
    if view.rules.pairs or view.seat is None:
        return [_part("card", rank=rank)] * view.rules.book_size
    return [card_face(card) for card in pack_of([rank])]


@lru_cache(maxsize=1024)
def book_chips(ranks: tuple[Rank, ...], pictures: bool) -> SafeString:
    chips = (_part("chip", rank=rank, called=ranks_called(rank, pictures)) for rank in ranks)
    return mark_safe("".join(chips))


@lru_cache(maxsize=512)
def _part(template: str, /, **values: Any) -> SafeString:
    return stencils.render(f"tables/board/_{template}.html", values)


def _render(template: str, values: dict[str, Any]) -> SafeString:
    html = render_to_string(f"tables/board/_{template}.html", values)
    return mark_safe(" ".join(html.split()))


_books_counted = lru_cache(maxsize=64)(books_counted)


@lru_cache(maxsize=256)
def _strip(title: str, rules: Rules, left: int) -> SafeString:
    return _part("strip", title=title or rules_name(rules), left=books_left(left, rules.pairs))


@lru_cache(maxsize=64)
def _pond(count: int) -> SafeString:
    return _part("pond", count=count, backs=POND_BACKS[:count])


def _phase(view: View, scene: Scene) -> str:
    if view.over:
        return "over"
    if not scene.own or scene.own.stand_in or view.turn != view.seat:
        return "wait"
    return "fish" if view.draw_due else "ask"


def _seats(view: View, scene: Scene) -> dict[str, SafeString]:
    pictures = scene.voice.pictures
    helping = scene.preferences.memory_helper and scene.options.hints
    known = known_ranks(view) if helping else None
    leader = view.uncatchable
    parts = {}
    for seat in scene.seats:
        number, books = seat.number, view.books[seat.number]
        parts[f"seat-{number}"] = _part(
            "own_seat" if number == view.seat else "seat",
            number=number,
            name=seat.name,
            face=seat.face,
            moods=seat.face in talk.COMPUTERS,
            stand_in=seat.stand_in,
            robot=seat.stand_in or (seat.is_computer and scene.options.friends),
            cards=view.hand_sizes[number],
            backs=range(min(view.hand_sizes[number], 7)),
            books=len(books),
            books_counted=_books_counted(len(books), view.rules.pairs),
            chips=book_chips(books, pictures),
            known=None if known is None else book_chips(known[number], pictures),
            turn=view.turn == number,
            out=view.is_out(number),
            crowned=leader == number,
            token=scene.token if number == view.seat else "",
        )
    return parts


def _bubbles(view: View, scene: Scene) -> tuple[Bubble, ...]:
    voice, log = scene.voice, view.log

    def bubble(kind: str, seat: int, mood: str, words: str, left: bool, rank: Rank = "") -> Bubble:
        face = voice.faces[seat]
        mood = mood if face in talk.COMPUTERS else ""
        return Bubble(kind, face, mood, words, "left" if left else "right", seat == voice.you, rank)

    place = next((n for n in reversed(range(len(log))) if isinstance(log[n], Asked)), None)
    if place is None:
        greeter = next((seat for seat in scene.others if seat.face in talk.COMPUTERS), None)
        if not greeter or voice.you is None:
            return ()
        hello = talk.greeting(voice, greeter.number, voice.you)
        return (bubble("hello", greeter.number, "pleased", hello, left=True),)
    asked = log[place]
    assert isinstance(asked, Asked)
    fishes = bool(view.pond) or any(isinstance(each, Drew | DrewLucky) for each in log[place:])
    question = talk.question(voice, asked.target, voice.ranks(asked.rank))
    answer = talk.answer(voice, asked, number=place, fishes=fishes)
    asker_left = _across(asked.seat, scene) <= _across(asked.target, scene)
    return (
        bubble("question", asked.seat, "asking", question, asker_left, asked.rank),
        bubble(
            "answer", asked.target, "sorry" if asked.given else "pleased", answer, not asker_left
        ),
    )


def _across(seat: int, scene: Scene) -> float:
    """How far from the left a seat is drawn. The viewer's own is just right of the middle."""
    numbers = [other.number for other in scene.others]
    return numbers.index(seat) if seat in numbers else (len(numbers) - 0.5) / 2


def _hand(view: View, scene: Scene) -> SafeString:
    groups = groupby(in_order(view.hand), rank_of)
    stacks = [_stack(tuple(cards), scene.voice.pictures) for _rank, cards in groups]
    return SafeString(
        f'<div id="hand" class="hand" data-ranks="{len(stacks)}">{"".join(stacks)}</div>'
    )


@lru_cache(maxsize=512)
def _stack(cards: tuple[Card, ...], pictures: bool) -> SafeString:
    rank = rank_of(cards[0])
    values = {
        "rank": rank,
        "called": ranks_called(rank, pictures),
        "described": ", ".join(card_called(card, pictures) for card in cards),
        "cards": [(card, card_face(card)) for card in cards],
    }
    return _render("stack", values)


def _prompt(view: View, scene: Scene, phase: str, passing: bool) -> SafeString:
    voice, own = scene.voice, scene.own
    if phase == "ask":
        return _part(
            "prompt",
            line=prompts.what_to_do(view),
            whom=prompts.whom_to_ask(PICKED),
            targets=tuple(
                (seat.number, seat.face, voice.name(seat.number))
                for seat in scene.others
                if seat.number in view.targets
            ),
            question=talk.question(voice, view.targets[0], PICKED)
            if len(view.targets) == 1
            else "",
        )
    if phase == "fish":
        return _part("prompt", line=prompts.what_to_do(view))
    if own and own.stand_in and not view.over:
        return _part("prompt", line=prompts.standing_in(), back=True)
    awaiting_stand_in = view.turn is not None and scene.seats[view.turn].stand_in
    return _part(
        "prompt",
        line=prompts.whose_turn(view, voice),
        nudge=bool(own) and awaiting_stand_in and not passing,
    )


def _ending(view: View, scene: Scene) -> SafeString:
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
            "wins": seat.earlier_wins + (seat.number in winners),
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
    return _render("ending", values)
