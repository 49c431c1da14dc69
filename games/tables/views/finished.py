"""A finished game, for the people who played it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.players.identity import current_viewer
from games.tables.play.protocol import Message
from games.tables.play.secrecy import require_may_see
from games.tables.play.state import TableState
from games.tables.render.context import Scene
from games.tables.render.lookback import LookBack
from games.tables.storage import skills, store
from games.tables.wording.skill import catches_taken, help_used
from games.tables.wording.talk import verdict


def _own_game(request: HttpRequest, token: str, number: str) -> TableState:
    state = store.load(token, int(number))
    viewer = current_viewer(request)
    require_may_see(state, viewer)
    if not state.seat_of(viewer):
        raise PermissionDenied
    return state


def _sealed(request: HttpRequest, state: TableState) -> HttpResponse:
    context = {"options": state.options, "back": state.url}
    return render(request, "tables/sealed.html", context, status=403)


@require_safe
def record(request: HttpRequest, token: str, number: str) -> HttpResponse:
    state = _own_game(request, token, number)
    if not state.over or state.options.sealed:
        return _sealed(request, state)
    return HttpResponse(
        state.record().to_line() + "\n",
        content_type="application/jsonl",
        headers={"Content-Disposition": f'attachment; filename="go-fish-{state.game_id}.jsonl"'},
    )


@require_safe
def skill(request: HttpRequest, token: str, number: str) -> HttpResponse:
    """One line, which the ending fetches once it is shown. Empty if there is nothing to say."""
    state = _own_game(request, token, number)
    seat = state.seat_of(current_viewer(request))
    assert seat
    assert state.game_id
    if not (result := skills.skill_of(state.game_id, seat.number)):
        return HttpResponse(status=204)
    context = {
        "skill": result.skill,
        "catches": catches_taken(result.caught, result.sure_catches),
        "help": help_used(result.used_hint, result.used_memory_helper),
    }
    return render(request, "tables/_skill_line.html", context)


@require_safe
def look_back(request: HttpRequest, token: str, number: str) -> HttpResponse:
    state = _own_game(request, token, number)
    if not state.over:
        return redirect(state.url)
    if state.options.sealed:
        return _sealed(request, state)
    scene = Scene.of(state, current_viewer(request))
    past = LookBack.at(state, scene)
    step = min(Message.from_fields(request.GET).seen.step or 0, past.questions)
    context = {
        "step": step,
        "earlier": max(step - 1, 0),
        "later": min(step + 1, past.questions),
        "questions": past.questions,
        "hands": past.hands(step),
        "follows": past.what_follows(step),
        "chart": past.chart(step),
        "pairs": scene.voice.pairs,
        "verdict": verdict(past.games[-1].view(scene.voice.you), scene.voice),
    }
    if "HX-Request" in request.headers:
        return render(request, "tables/_position.html", context)
    record_url = reverse("record", args=[token, state.number])
    context |= {"lessons": past.lessons(), "back": state.url, "record_url": record_url}
    return render(request, "tables/look_back.html", context)
