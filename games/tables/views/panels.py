"""What opens over the table. Without scripts, each is a page of its own."""

from html import unescape
from itertools import islice
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.html import strip_tags
from django.views.decorators.http import require_safe

from games.computers.hint import hint_for
from games.engine.view import View
from games.players.identity import current_viewer
from games.players.pace_names import PACE_NAMES
from games.players.views import wants_json
from games.tables.extra_links import links_at
from games.tables.links import table_url
from games.tables.live import presence
from games.tables.play import sharing
from games.tables.play.protocol import Message
from games.tables.play.refusals import NoSuchTableError, Refusal
from games.tables.play.secrecy import require_may_see
from games.tables.play.state import SeatState, TableState
from games.tables.render.credits import Credits
from games.tables.render.drawing import draw
from games.tables.render.figures import portrait_of
from games.tables.render.history import history_page
from games.tables.render.parts import Chips
from games.tables.render.scene import Scene
from games.tables.storage import skills, store
from games.tables.wording.advice import advice
from games.tables.wording.naming import shown_name
from games.tables.wording.reactions import REACTIONS
from games.tables.wording.refusals import sentence_for
from games.tables.wording.rules import LEVELS, books_counted, rules_described, rules_name


@require_safe
def history(request: HttpRequest, token: str) -> HttpResponse:
    """A page of it, which begins at the `question` named, or else at the latest."""
    state, scene, view = _as_shown(request, token)
    credits = Credits.of(state, scene.voice, skills.takeovers_in(state))
    top = Message.from_fields({"step": request.GET.get("question")}).seen.step
    return _panel(request, state, "history", page=history_page(view, credits, top))


@require_safe
def books(request: HttpRequest, token: str) -> HttpResponse:
    state, scene, view = _as_shown(request, token)
    rows = [
        {
            "name": shown_name(seat),
            "portrait": portrait_of(scene.voice, seat.number),
            "books": books_counted(len(made), view.rules.pairs),
            "chips": draw(Chips(made, scene.voice.pack)),
        }
        for seat, made in zip(scene.seats, view.books, strict=True)
    ]
    return _panel(request, state, "books", rows=rows, pairs=view.rules.pairs, pack=state.pack)


@require_safe
def menu(request: HttpRequest, token: str) -> HttpResponse:
    state = store.load(token)
    viewer, rules = current_viewer(request), state.setup.rules
    own, awaited = state.seats_of(viewer), state.awaited
    shared, in_charge = len(own) > 1, sharing.in_charge(state, viewer)
    behind_curtain = shared and awaited in own and not state.seat_of(viewer)
    return _panel(
        request,
        state,
        "menu",
        options=state.options,
        seated=bool(own),
        links=links_at(token, state.options, seated=bool(own)),
        shared=shared,
        paces=PACE_NAMES,
        in_charge=_person(in_charge),
        on_loan=in_charge and in_charge.player_id in viewer.borrowed,
        awaited=_person(awaited) if behind_curtain else None,
        present_version=state.version,
        hosting=own and state.abilities.has_lobby and presence.presence_at(state).host in own,
        over=state.over,
        pairs=rules.pairs,
        rules_name=rules_name(rules, state.pack),
        house_rules=rules_described(rules, state.pack),
        level=LEVELS[state.setup.level],
    )


@require_safe
def leave(request: HttpRequest, token: str) -> HttpResponse:
    state = store.load(token)
    stage = "over" if state.over else "playing" if state.game else "lobby"
    own = [_person(seat) for seat in state.seats_of(current_viewer(request)) if not seat.left]
    return _panel(request, state, "leave", stage=stage, leavers=own)


@require_safe
def reactions(request: HttpRequest, token: str) -> HttpResponse:
    return _panel(request, store.load(token), "reactions", reactions=REACTIONS)


@require_safe
def hint(request: HttpRequest, token: str) -> HttpResponse:
    """It makes no move and tells no one else."""
    state = store.load(token)
    scene = Scene.of(state, current_viewer(request))
    view = state.game.view(scene.voice.you) if state.game else None
    answer: dict[str, Any] = {"version": state.version}
    if not state.options.hints:
        answer["words"] = sentence_for(Refusal.NO_HINTS)
    elif not view or not view.legal_asks:
        answer["words"] = sentence_for(Refusal.NO_HINT_NOW)
    else:
        skills.note_hint(state, scene.own)
        found = hint_for(view)
        words = advice(found, scene.voice, view.rules)
        answer |= {"words": words, "rank": found.ask.face, "target": found.ask.target}
    if wants_json(request):
        return JsonResponse(answer)
    messages.info(request, unescape(strip_tags(answer["words"])))
    return redirect(table_url(state))


def _person(seat: SeatState | None) -> dict[str, Any] | None:
    return {"player": seat.player_id, "name": shown_name(seat)} if seat else None


def _as_shown(request: HttpRequest, token: str) -> tuple[TableState, Scene, View]:
    """The game as far as the `step` that the screen has reached, so that nothing is given away."""
    state = store.load(token)
    if not (game := state.game):
        raise NoSuchTableError
    step = Message.from_fields(request.GET).seen.step
    if step is not None and step < len(state.moves):
        game = next(islice(state.replay(), step, None))
    scene = Scene.of(state, current_viewer(request))
    return state, scene, game.view(scene.voice.you)


def _panel(request: HttpRequest, state: TableState, template: str, **context: Any) -> HttpResponse:
    require_may_see(state, current_viewer(request))
    context |= {"token": state.token, "back": table_url(state)}
    return render(request, f"tables/panels/{template}.html", context)
