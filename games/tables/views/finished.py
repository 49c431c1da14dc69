"""A finished game, for the people who played it."""

import json
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.computers.skill_kinds import skill_means_something
from games.players.identity import current_viewer
from games.players.models import Player
from games.tables.links import table_url
from games.tables.live.load import count_new_table
from games.tables.operations import practice
from games.tables.play.protocol import Message
from games.tables.play.secrecy import require_may_see
from games.tables.play.state import SeatState, TableState
from games.tables.render.figures import portrait_of
from games.tables.render.lookback import LookBack
from games.tables.render.scene import Scene
from games.tables.storage import skills, store
from games.tables.storage.export import record_of
from games.tables.views import extensions
from games.tables.wording.naming import shown_name
from games.tables.wording.skill import catches_taken, help_used
from games.tables.wording.talk import verdict

NOTES_A_PAGE = 150


def _own_game(
    request: HttpRequest, token: str, number: str
) -> tuple[TableState, tuple[SeatState, ...]]:
    state = store.load(token, int(number))
    viewer = current_viewer(request)
    require_may_see(state, viewer)
    if not (seats := state.seats_of(viewer)):
        raise PermissionDenied
    return state, seats


@require_safe
def record(request: HttpRequest, token: str, number: str) -> HttpResponse:
    state, _seats = _own_game(request, token, number)
    if not state.over or state.options.sealed:
        context = {"options": state.options, "back": table_url(state)}
        return render(request, "tables/sealed.html", context, status=403)
    return HttpResponse(
        json.dumps(record_of(state), ensure_ascii=False) + "\n",
        content_type="application/jsonl",
        headers={"Content-Disposition": f'attachment; filename="go-fish-{state.game_id}.jsonl"'},
    )


@require_safe
def skill(request: HttpRequest, token: str, number: str) -> HttpResponse:
    """One line, which the ending fetches once it is shown. Empty if there is nothing to say."""
    state, seats = _own_game(request, token, number)
    told = [_sitter(state, seat) | each for seat in seats if (each := _skill_told(state, seat))]
    if not told or any(seat.preferences.pictures for seat in seats):
        return HttpResponse(status=204)
    if len(seats) > 1:
        return render(request, "tables/_skills_shared.html", {"sitters": told})
    return render(request, "tables/_skill_line.html", told[0])


@require_safe
def look_back(request: HttpRequest, token: str, number: str, seat: str = "") -> HttpResponse:
    """The game's story or, given a `step`, the table before that question.

    Of a shared device's seats it is for the one named, or else the present player's.
    """
    state, seats = _own_game(request, token, number)
    if not state.over:
        return redirect(table_url(state))
    present = current_viewer(request).player_id
    own = min(seats, key=lambda each: (str(each.number) != seat, each.player_id != present))
    sitters = [_sitter(state, each) | {"shown": each == own} for each in seats]
    may_practise = _may_practise(request, state, own)
    again_url = reverse("try-again", args=[token, state.number]) if may_practise else ""
    template = "tables/look_back.html"
    return look_back_from(request, state, own, template, sitters=sitters, again_url=again_url)


@require_POST
def try_again(request: HttpRequest, token: str, number: str) -> HttpResponse:
    """Deals the position before one of the reader's own questions, as practice."""
    state, seats = _own_game(request, token, number)
    if not state.game or not state.over:
        return redirect(table_url(state))
    askers = {str(n): asked.seat for n, asked in enumerate(state.game.view(None).questions)}
    question = request.POST.get("question", "").strip()
    own = next((seat for seat in seats if seat.number == askers.get(question)), None)
    if not own or not _may_practise(request, state, own):
        messages.info(request, _("You can try again only from one of your own questions."))
        return redirect("look-back", token, state.number)
    count_new_table(request)
    player, once = Player.objects.get(pk=own.player_id or 0), request.POST.get("once", "")
    return redirect(table_url(practice.try_again(player, state, own.number, int(question), once)))


def _may_practise(request: HttpRequest, state: TableState, own: SeatState) -> bool:
    """A loan opens no other table, and a class's pupil has none outside the class."""
    lent = own.player_id in current_viewer(request).borrowed
    return not (lent or state.abilities.is_supervised)


def look_back_from(
    request: HttpRequest, state: TableState, own: SeatState | None, template: str, **context: Any
) -> HttpResponse:
    """The caller answers for the reader's right to see this finished game from `own`, or none."""
    scene = Scene.from_seat(state, own)
    past = LookBack.at(state, scene, skills.takeovers_in(state))
    context |= {
        "verdict": verdict(past.view(-1), scene.voice),
        "pairs": scene.voice.pairs,
        "pack": scene.voice.pack,
        "named": state.setup.rules.named,
        "token": state.token,
        "seated": own is not None,
    }
    whole_page = extensions.pages.get(state.options.kind, render)
    if "step" in request.GET:
        context |= _step(request, past)
        if "HX-Request" in request.headers:
            return render(request, "tables/_position.html", context)
        return whole_page(request, "tables/step_through.html", context)
    coaching = past.coaching(gentle=not own or not _shows_skill(state, own))
    opened = next((n for n in coaching.notes if str(n.number) == request.GET.get("question")), None)
    if opened and "HX-Request" in request.headers:
        return render(request, "tables/coach/_position.html", context | {"table": opened.table})
    page = coaching.notes.index(opened) // NOTES_A_PAGE + 1 if opened else request.GET.get("page")
    context |= {
        "coaching": coaching,
        "notes": Paginator(coaching.notes, NOTES_A_PAGE).get_page(page),
        "opened": opened,
        "highlights": past.highlights(),
        "score": own and _skill_told(state, own),
        "options": state.options,
        "back": state.options.results_url or table_url(state),
        "record_url": reverse("record", args=[state.token, state.number]) if past.face_up else "",
    }
    return whole_page(request, template, context)


def _step(request: HttpRequest, past: LookBack) -> dict[str, Any]:
    step = min(Message.from_fields(request.GET).seen.step or 0, past.questions)
    context: dict[str, Any] = {
        "step": step,
        "earlier": max(step - 1, 0),
        "later": min(step + 1, past.questions),
        "questions": past.questions,
        "hands": past.hands(step),
        "follows": past.what_follows(step),
        "chart": past.chart(step),
    }
    if "missed" in request.GET:
        context["missed"] = [h for h in past.highlights() if h.unasked and h.step == step]
    return context


def _sitter(state: TableState, seat: SeatState) -> dict[str, Any]:
    return {
        "name": shown_name(seat),
        "portrait": portrait_of(Scene.from_seat(state, seat).voice, seat.number),
        "url": reverse("look-back", args=[state.token, state.number, seat.number]),
    }


def _shows_skill(state: TableState, seat: SeatState) -> bool:
    setup = state.setup
    return skill_means_something(setup.rules, setup.seats) and not seat.preferences.pictures


def _skill_told(state: TableState, seat: SeatState) -> dict[str, Any] | None:
    assert state.game_id
    result = skills.skill_of(state.game_id, seat.number)
    if not result or seat.preferences.pictures:
        return None
    return {
        "skill": result.skill,
        "catches": catches_taken(result.caught, result.sure_catches),
        "help": help_used(result.used_hint, result.used_memory_helper),
    }
