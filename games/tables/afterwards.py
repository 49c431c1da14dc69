"""A finished game, for the people who played it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.players.identity import current_viewer
from games.tables import store
from games.tables.state import TableState


def _own_game(request: HttpRequest, token: str, number: str) -> TableState:
    state = store.load(token, int(number))
    if not state.seat_of(current_viewer(request)):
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
def look_back(request: HttpRequest, token: str, number: str) -> HttpResponse:
    state = _own_game(request, token, number)
    if state.over and state.options.sealed:
        return _sealed(request, state)
    return redirect(state.url)
