"""Starting a game against the computer, the table's page, and moves sent by POST."""

from dataclasses import replace
from typing import Any

from csp.decorators import csp_update
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.players import limits
from games.players.forms import save_preferences, start_little_help
from games.players.identity import (
    current_player,
    current_viewer,
    ensure_player,
    note_sharing,
    players_here,
    preferences_of,
    wards_here,
)
from games.players.names import isolated
from games.players.pace_names import PACE_NAMES
from games.players.preferences import TIPS
from games.players.viewer import Viewer
from games.players.views import wants_json
from games.tables.forms import SetupForm
from games.tables.links import table_url
from games.tables.live import broadcast, presence
from games.tables.live.load import count_new_table
from games.tables.operations import dispatch
from games.tables.operations.create import open_table
from games.tables.operations.dealing import with_next_handful
from games.tables.play import sharing
from games.tables.play.presence import Presence
from games.tables.play.protocol import FORMS, Message
from games.tables.play.refusals import Refusal
from games.tables.play.state import Options, TableState
from games.tables.render import missed
from games.tables.render.board import board_for
from games.tables.render.cards import Stock
from games.tables.render.drawing import draw
from games.tables.render.figures import ANY_LANGUAGE
from games.tables.render.handover import side_of
from games.tables.render.notices import notices_in, questions_in
from games.tables.render.scene import Scene
from games.tables.render.steps import games_from
from games.tables.render.updates import MOST_STEPS, answer_to, opening, position_of, recap
from games.tables.storage import skills, store
from games.tables.views import extensions
from games.tables.views.private_draw import private_draw_page
from games.tables.wording import prompts, talk
from games.tables.wording.naming import shown_name
from games.tables.wording.reactions import REACTIONS
from games.tables.wording.refusals import sentence_for

ONE_ROW = 7
"""Ranks. A bigger hand takes two rows on an upright screen."""


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    """`instead_of` names the table being left. Its game is kept, and gives the defaults."""
    fields = request.POST if request.method == "POST" else request.GET
    leaving = _own_table(request, fields.get("instead_of", ""))
    usual = SetupForm.as_last_time(current_player(request)).default
    form = SetupForm(fields, leaving.setup if leaving else usual)
    unfinished = leaving is not None and not leaving.over
    if request.method == "POST" and form.is_valid():
        if leaving and unfinished and leaving.moves and "confirmed" not in fields:
            query = QueryDict(mutable=True)
            query.update({"instead_of": leaving.token, "players": str(form.setup().seats)})
            return redirect(f"{reverse('new-game')}?{query.urlencode()}")
        count_new_table(request)
        player = ensure_player(request)
        save_preferences(player, fields)
        setup = with_next_handful(form.setup(), [player.pk])
        if setup.little_ones:
            start_little_help(player)
        # More of a child's game, begun from its own button, is still not the adult's usual one.
        if usual.little_ones or not (leaving and leaving.setup.little_ones and setup.little_ones):
            form.remember(player)
        return redirect(
            table_url(open_table(player, setup, Options(), once=fields.get("once", "")))
        )
    context = {
        "form": form,
        "usual": None if usual.little_ones else usual,
        "preferences": preferences_of(request),
        "instead_of": leaving.token if leaving else "",
        "unfinished": unfinished,
        "back": table_url(leaving) if leaving else "/",
    }
    return render(request, "tables/new_game.html", context, status=200 if form.is_valid() else 400)


def render_table(request: HttpRequest, state: TableState, **extra: Any) -> HttpResponse:
    """The page of a table whose cards are dealt."""
    assert state.game
    viewer = current_viewer(request)
    scene = Scene.of(state, viewer)
    note_sharing(request, state.id, len(scene.shared_by))
    step = _step_before_answer(request, state, scene)
    game = state.game if step is None else next(games_from(state, step, None))
    view = game.view(scene.voice.you)
    board = board_for(view, scene, passing=step is not None)
    parts = board.html()
    while_away = missed.on_arrival(state, viewer)
    if state.abilities.shows_presence:
        presence.mark_all_here(state, state.seats_of(viewer), waiting=0)
    present = presence.presence_at(state) if state.abilities.shows_presence else None
    skills.note_memory_helper(state, scene.own)
    preferences = scene.preferences if scene.seated else preferences_of(request)
    awaited = state.awaited if state.abilities.takes_guests else None
    in_charge = sharing.in_charge(state, viewer)
    for_script = {
        "player": in_charge.player_id if in_charge else viewer.player_id,
        "preferences": preferences.to_json(),
        "tips": dict.fromkeys(viewer.borrowed, TIPS)
        | {each.pk: each.tips_seen for each in (*players_here(request), *wards_here(request))},
        "opening": opening(view, scene),
        "missed": while_away,
        "keeps_reactions": scene.seated and state.abilities.takes_guests,
        "housemates": bool(viewer.housemates),
        "side": side_of(state, scene) if scene.shared_by else None,
    } | ({} if step is None else {"step": step})
    context = {
        "token": state.token,
        "options": state.options,
        "seated": scene.seated,
        "shared": bool(scene.shared_by),
        "seats": state.seats,
        "pack": state.pack,
        "named": view.rules.named,
        "stock": draw(Stock(state.pack), ANY_LANGUAGE) if state.pack.sets else "",
        "go_fish": talk.none_to_give(scene.voice, fishes=True),
        "have_none": talk.none_to_give(scene.voice, fishes=False),
        "which_card": prompts.which_card(),
        "seat_count": state.setup.seats,
        "book_size": state.setup.rules.book_size,
        "phase": board.phase,
        "awaited": shown_name(awaited) if awaited else "",
        "form_id": FORMS.get(board.phase, "watch"),
        "parts": parts,
        "others": [_parts_of(parts, seat) for seat in scene.voice.others],
        "own": _parts_of(parts, view.seat),
        "big_hand": len(view.ranks_held) > ONE_ROW,
        "little_ones": state.setup.little_ones,
        "paces": PACE_NAMES,
        "preferences": preferences,
        "recap": recap(state, view, scene),
        "questions": questions_in(present, viewer) if present else {},
        "reactions": REACTIONS,
        "pick_first": sentence_for(Refusal.NO_CARD_PICKED),
        "no_hint_now": sentence_for(Refusal.NO_HINT_NOW),
        "start": live_start(request, state, present) | for_script,
    }
    page = extensions.pages.get(state.options.kind, render_live)
    return page(request, "tables/table.html", context | extra)


def live_start(request: HttpRequest, state: TableState, room: Presence | None) -> dict[str, Any]:
    """What a page's script needs in order to follow the table from here."""
    viewer = current_viewer(request)
    return position_of(state, viewer) | {
        "url": table_url(state),
        "shows_presence": state.abilities.shows_presence,
        "preferences": preferences_of(request).to_json(),
        "notices": notices_in(room, viewer) if room else None,
    }


def render_live(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """Safari before 15.4 does not count a site's own sockets as 'self'."""
    host = request.get_host()
    sockets = [] if host.startswith("[") else [f"ws://{host}", f"wss://{host}"]
    response = render(request, template, context, status=status)
    csp_update({"connect-src": sockets})(lambda request: response)(request)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def news(request: HttpRequest, token: str) -> HttpResponse:
    """Polling, for when there is no socket."""
    viewer, message = current_viewer(request), replace(Message.from_fields(request.GET), do="sync")
    return JsonResponse(answer_to(message, _handle(request, token, viewer, message), viewer))


@require_POST
def act(request: HttpRequest, token: str) -> HttpResponse:
    viewer, message = current_viewer(request), Message.from_fields(request.POST)
    outcome = _handle(request, token, viewer, message)
    if outcome.event:
        broadcast.send_now(outcome.event)
    if wants_json(request):
        return JsonResponse(answer_to(message, outcome, viewer))
    if outcome.refusal:
        messages.info(request, sentence_for(outcome.refusal))
    elif "linger" in request.GET and (page := private_draw_page(request, outcome)):
        return page
    elif message.do == "leave" and not any(
        seat in outcome.state.people for seat in outcome.state.seats_of(viewer)
    ):
        messages.info(request, _("You have left the table."))
        return redirect("/")
    elif message.do == "leave" and (seat := outcome.state.seat_of_player(message.player)):
        # A finished game keeps their seat, so nothing else shows that they have gone.
        note = _("{name} has left, and will not be dealt into the next game.")
        messages.info(request, note.format(name=isolated(shown_name(seat))))
    return redirect(table_url(outcome.state))


def _handle(request: HttpRequest, token: str, viewer: Viewer, message: Message) -> dispatch.Outcome:
    who = viewer.counted_as if viewer.player_id else limits.client_address(request)
    return dispatch.handle(token, viewer, message, limits.Meter(who))


def _step_before_answer(request: HttpRequest, state: TableState, scene: Scene) -> int | None:
    """A page that is reloaded while a question waits for its answer begins from before it."""
    stage, _sep, asked = request.GET.get("asked", "").partition("_")
    if not scene.own or scene.shared_by or stage != f"{state.number}-{scene.own.number}":
        return None
    recent = range(max(len(state.moves) - MOST_STEPS, 0), len(state.moves))
    return next((step for step in recent if str(step + 1) == asked), None)


def _parts_of(parts: dict[str, SafeString], seat: int | None) -> dict[str, str]:
    return {kind: parts.get(f"{kind}-{seat}", "") for kind in ("seat", "catches", "last")}


def _own_table(request: HttpRequest, token: str) -> TableState | None:
    state = store.load(token) if token else None
    return state if state and state.seats_of(current_viewer(request)) else None
