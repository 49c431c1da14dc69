"""A table's own address: its waiting room until the deal, and the game after it."""

from dataclasses import replace
from math import ceil

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.lobby.chooser import Chooser
from games.lobby.codes import code_for
from games.lobby.guests import friends_table
from games.lobby.invitation import Invitation
from games.players.household import CannotAddError, switch_to
from games.players.identity import current_viewer, ensure_player, preferences_of
from games.tables.forms import SetupForm
from games.tables.links import table_url
from games.tables.live import presence
from games.tables.operations import actions, dispatch, locks, reseating
from games.tables.operations.commit import change_table
from games.tables.play import seating, sharing
from games.tables.play.kinds import Kind
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.requests import Loss
from games.tables.play.state import TableState
from games.tables.render.figures import hats_for
from games.tables.render.notices import questions_in
from games.tables.storage import store
from games.tables.views.table import live_start, render_live, render_table
from games.tables.wording.naming import shown_name
from games.tables.wording.refusals import sentence_for
from games.tables.wording.rules import LEVELS, rules_described, rules_name


@require_safe
def table(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it takes no seat, because chat apps fetch links for their previews."""
    state = store.load(token)
    if state.awaited and state.awaited.is_computer:
        # It has taken the hand of somebody who was erased, and has yet to move.
        state = change_table(token, lambda present: present)
    viewer = current_viewer(request)
    if state.abilities.shows_presence:
        for player_id in dispatch.seatless(state, viewer):
            presence.mark_onlooker(state, player_id)
    if not state.game:
        return _waiting_room(request, state)
    if "HX-Request" in request.headers:
        # The waiting room asked for its news just as the cards were dealt.
        return HttpResponseClientRefresh()
    has_code = state.abilities.has_code and not state.options.closed
    return render_table(request, state, code=code_for(state.id) if has_code else "")


@require_POST
def sit(request: HttpRequest, token: str) -> HttpResponse:
    state = friends_table(token)
    chooser = Chooser(request, state.seats, sent=True)
    try:
        if chooser.is_valid():
            switch_to(request, player := chooser.choose())
            with locks.admitted(token, current_viewer(request)):
                reseating.sit(token, player)
    except CannotAddError as error:
        chooser.add_error(None, str(error))
    except RefusedError as error:
        messages.info(request, sentence_for(error.reason))
    if chooser.errors and not state.game:
        return _waiting_room(request, state, chooser)
    return redirect(table_url(state))


@require_safe
def invite(request: HttpRequest, token: str) -> HttpResponse:
    state = friends_table(token)
    own = state.seats_of(current_viewer(request))
    context = {
        "invitation": Invitation.to(state, request),
        "hosting": bool(own) and presence.presence_at(state).host in own,
        "back": table_url(state),
    }
    return render(request, "lobby/invite.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def arrange(request: HttpRequest, token: str) -> HttpResponse:
    """The host changes the seats and rules, and may remove someone in the same tap."""
    state = friends_table(token)
    form = SetupForm(request.POST if request.method == "POST" else None, state.setup)
    if not form.is_valid():
        context = {
            "form": form,
            "token": token,
            "back": table_url(state),
            "hints": state.options.hints,
        }
        own = sharing.speaker(state, current_viewer(request))
        context["guests"] = [
            {"player": seat.player_id, "name": shown_name(seat), "face": seat.face}
            for seat in state.people
            if seat != own and not state.game
        ]
        return render(request, "lobby/arrange.html", context, status=400 if form.is_bound else 200)

    def decide(present: TableState) -> TableState:
        actions.require_host(present, host := actions.own_seat(present, current_viewer(request)))
        for guest in present.people:
            if str(guest.player_id) == request.POST.get("remove") and guest != host:
                present = seating.vacated(present, guest, heir=host)
        hints = {"0": False, "1": True}.get(request.POST.get("hints", ""), present.options.hints)
        present = replace(present, options=replace(present.options, hints=hints))
        setup = form.setup()
        if setup.seats < len(present.seats):
            setup = replace(setup, seats=present.setup.seats)
        return seating.rearranged(present, setup)

    try:
        state = reseating.change_seats(token, decide, loss=Loss.REMOVED)
        if state.setup.seats != form.setup().seats:
            messages.info(request, sentence_for(Refusal.TOO_FEW_SEATS))
        form.remember(ensure_player(request), Kind.FRIENDS)
    except RefusedError as error:
        messages.info(request, sentence_for(error.reason))
    return redirect(table_url(state))


def _waiting_room(
    request: HttpRequest, state: TableState, chooser: Chooser | None = None
) -> HttpResponse:
    viewer = current_viewer(request)
    own = state.seats_of(viewer)
    presence.mark_all_here(state, own)
    here = presence.presence_at(state)
    host, rules = here.host, state.setup.rules
    hats = hats_for(tuple(seat.face for seat in state.seats))
    seats = {
        seat.number: {
            "name": shown_name(seat),
            "face": seat.face,
            "hat": hat,
            "player": seat.player_id,
            "you": seat in own,
            "host": seat == host,
            "away": not here.is_here(seat),
            "wins": seat.earlier_wins,
        }
        for seat, hat in zip(state.seats, hats, strict=True)
    }
    questions = questions_in(here, viewer)
    asking = any(each.player_id in viewer.players for each in here.open_requests)
    # Someone whose seat has moved to another device would otherwise sit down twice.
    must_ask = here.outsiders.losses.get(viewer.player_id or 0) in (Loss.REMOVED, Loss.MOVED)
    preferences = preferences_of(request)
    if viewer.player_id is None and state.setup.little_ones:
        preferences = replace(preferences, pictures=True)
    context = {
        "token": state.token,
        "seats": [seats.get(number) for number in range(state.setup.seats)],
        "open_seats": len(seating.open_seats(state)),
        "alone": len(state.seats) == 1,
        "seated": bool(own),
        "has_room": seating.has_room(state),
        "hosting": host in own,
        "host_name": shown_name(host) if host else "",
        "host_passes_in": here.host_passes_in and ceil(here.host_passes_in / 60),
        "asking": asking,
        "can_sit": not own and not must_ask and bool(seating.open_seats(state)),
        "news": questions.pop("news", []),
        "questions": questions,
        "invitation": Invitation.to(state, request),
        "chooser": chooser or Chooser(request, state.seats),
        "preferences": preferences,
        "rules_name": rules_name(rules, state.pack),
        "pack": state.pack,
        "house_rules": rules_described(rules, state.pack),
        "level": LEVELS[state.setup.level],
        "hints": state.options.hints,
        "start": live_start(request, state, here),
    }
    template = "lobby/_room.html" if "HX-Request" in request.headers else "lobby/room.html"
    return render_live(request, template, context, status=400 if chooser else 200)
