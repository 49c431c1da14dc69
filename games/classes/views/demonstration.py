"""The demonstration game's page. Its address has the seed and the step, and nothing is stored."""

from itertools import groupby, islice
from random import Random
from secrets import randbelow
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.classes import rounds
from games.classes.demonstration import Frame, frames
from games.classes.models import Lesson
from games.classes.views.access import for_teacher
from games.engine.cards import Card, rank_of
from games.engine.events import Asked, Drew, DrewLucky, Reason
from games.packs import library
from games.packs.handfuls import handful
from games.players.languages import active_language
from games.tables.play.state import Setup
from games.tables.render import cards
from games.tables.render.parts import Pond
from games.tables.wording import talk
from games.tables.wording.naming import computer_name
from games.tables.wording.ranks import card_called, ranks_called
from games.tables.wording.rules import books_counted
from games.tables.wording.story import story
from games.tables.wording.voice import Voice

PLAYERS = ("wren", "buck")
SEEDS = 10**6
LAST_STEP = 9999


@require_safe
@for_teacher
def new(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    return redirect("class-demonstration", lesson.school_class.token, randbelow(SEEDS), 0)


@require_safe
@for_teacher
def page(request: HttpRequest, lesson: Lesson, seed: int, step: int) -> HttpResponse:
    setup = _setup(lesson, seed)
    shown = enumerate(islice(frames(setup.rules, seed), min(step, LAST_STEP) + 1))
    *_earlier, (step, frame) = shown
    names = tuple(map(computer_name, PLAYERS))
    voice = Voice(names, PLAYERS, None, setup.pack, setup.rules.pairs, active_language())
    context = {
        "class": lesson.school_class,
        "seed": seed,
        "earlier": max(step - 1, 0),
        "later": step + 1,
        "frame": frame,
        "pack": setup.pack,
        "seats": [_seat(frame, voice, seat) for seat in range(len(PLAYERS))],
        "pond": Pond(len(frame.game.pond), ""),
        "pond_count": _("Pond: {count}").format(count=len(frame.game.pond)),
        "bubbles": _bubbles(frame, voice),
        "book": _cards(frame.lit, frame, voice) if frame.kind == "book" else [],
        "happened": _happened(frame, voice),
        "rule": _rule(frame),
    }
    part = "_frame" if "HX-Request" in request.headers else "page"
    return render(request, f"classes/demonstration/{part}.html", context)


def _setup(lesson: Lesson, seed: int) -> Setup:
    """With the same handful of the pack at every step."""
    setup = rounds.chosen_setup(lesson.school_class)
    if setup.pack.standard or not (whole := library.find(setup.pack.key)):
        return setup
    return setup.with_pack(handful(whole, chance=Random(seed)))


def _seat(frame: Frame, voice: Voice, seat: int) -> dict[str, Any]:
    event, books = frame.event, frame.books(seat)
    acting = event.seat == seat if event else seat in frame.game.view(None).winners
    return {
        "face": voice.faces[seat],
        "name": voice.names[seat],
        "acting": acting,
        "mood": _mood(frame, acting),
        "stacks": [_cards(tuple(of), frame, voice) for _, of in groupby(frame.hand(seat), rank_of)],
        "books": [(rank, ranks_called(rank, voice.pack)) for rank in books],
        "books_counted": books_counted(len(books), voice.pairs),
    }


def _cards(held: tuple[Card, ...], frame: Frame, voice: Voice) -> list[dict[str, Any]]:
    pack, rules = voice.pack, frame.game.rules
    return [
        {
            "key": card,
            "called": ranks_called(rules.face_of(card), pack, pairs=rules.pairs)
            if rules.named
            else card_called(card, pack),
            "drawn": cards.card(card, pack, rules.named),
            "lit": card in frame.lit,
        }
        for card in held
    ]


def _mood(frame: Frame, acting: bool) -> str:
    match frame.event:
        case Asked() if frame.kind == "question":
            return "asking" if acting else ""
        case Asked(given=given) if given:
            return "pleased" if acting else "sorry"
        case Asked():
            return "" if acting else "pleased"
        case Drew():
            return ""
    return "pleased" if acting else ""


def _bubbles(frame: Frame, voice: Voice) -> list[dict[str, Any]]:
    if not isinstance(asked := frame.event, Asked):
        return []
    words = talk.question_for(voice, asked.target, asked.face)
    said = [{"seat": asked.seat, "words": words, "picture": cards.picture(asked.face, voice.pack)}]
    if frame.kind == "answer":
        # What pupils say, and not these two's own jokes.
        plain, fishes = voice._replace(faces=("", "")), bool(frame.game.pond)
        answer = talk.answer(plain, asked, number=0, fishes=fishes)
        said.append({"seat": asked.target, "words": answer})
    return said


def _happened(frame: Frame, voice: Voice) -> str:
    view = frame.game.view(None)
    if frame.kind == "deal":
        return _("Just this once, everyone can see the cards.")
    if frame.kind == "end":
        return talk.verdict(view, voice)
    if frame.kind in ("draw", "book"):
        return next(story(view, voice, frame.told - 1)).sentences[0]
    return ""


def _rule(frame: Frame) -> str:
    rules = frame.game.rules
    match frame.event:
        case Asked() if frame.kind == "question":
            if rules.named:
                return _("Ask for a card that goes with one of yours.")
            return _("Ask for a card like one of yours.")
        case Asked(given=given) if given:
            return _("If they have any, you get them all, and you go again.")
        case Asked() if frame.game.pond:
            return _("If they have none, you take a card from the pond.")
        case Asked():
            return _("The pond is empty, so your turn ends.")
        case DrewLucky():
            return _("Fished the very card you asked for? Everyone sees it, and you go again.")
        case Drew(reason=Reason.GO_FISH):
            if rules.turn_to_asked:
                return _("It is another card, so the player you asked goes next.")
            return _("It is another card, so it is the next player’s turn.")
        case Drew():
            return ""
    if frame.kind == "end":
        return _("Now it is your turn. Keep your own cards secret!")
    if rules.pairs:
        return _(
            "Collect two cards that match, and you have a pair. Whoever makes the most pairs wins."
        )
    return _(
        "Collect all four cards that match, and you have a book. Whoever makes the most books wins."
    )
