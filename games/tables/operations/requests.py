"""Asking for a seat, and answering. A request is stored, and never raises the table's version."""

import time
from dataclasses import replace
from uuid import UUID

from django.db import transaction

from games.engine.rules import SEAT_COUNTS
from games.players.models import Player
from games.players.viewer import Viewer
from games.tables import access
from games.tables.live import broadcast, chatter, presence
from games.tables.models import LostSeat, SeatRequest
from games.tables.operations import actions, loans
from games.tables.operations.commit import Change, commit
from games.tables.operations.rematch import with_joiners
from games.tables.operations.reseating import reseat, with_tallies
from games.tables.play import seating, turns
from games.tables.play.protocol import Message
from games.tables.play.refusals import Refusal, RefusedError, require
from games.tables.play.requests import Loss, Progress, Reply, RequestState, Wish
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState
from games.tables.storage import outsiders, skills, store

MOST_OPEN = 12


def ask(
    token: str,
    player: Player,
    number: int | None,
    *,
    device: UUID | None = None,
    needs_a_yes: bool = False,
) -> TableState:
    """Ask for seat `number`, or with None to join. It replaces their earlier request.

    For a person's seat, `player` only asks that the person be lent to `device`.
    Joining the next game needs no more of a yes than sitting down in the lobby does.
    """
    with transaction.atomic():
        store.lock(token)
        state = store.load(token)
        require(state.abilities.takes_guests)
        seat = next((seat for seat in state.seats if seat.number == number), None)
        if state.seat_of_player(player.pk) and (not seat or seat.player_id in (None, player.pk)):
            return state
        if not Player.objects.select_for_update(no_key=True).filter(pk=player.pk).exists():
            raise RefusedError(Refusal.REQUEST_GONE)
        SeatRequest.objects.filter(game__table=state.id, player=player).delete()
        others = outsiders.read(state.id)
        if len(others.that_are(Progress.OPEN, state, time.time())) >= MOST_OPEN:
            raise RefusedError(Refusal.TOO_MANY_ASKING)
        request = SeatRequest(game_id=state.game_id, player=player, number=number)
        if number is None:
            _require_room(state)
            removed = others.losses.get(player.pk) is Loss.REMOVED
            welcome = state.game and not (removed or needs_a_yes)
            request.wish, request.reply = Wish.JOIN, Reply.YES if welcome else Reply.NONE
        elif seat:
            request.wish = Wish.TAKE_OVER if seat.is_computer else Wish.RETURN
            request.holder_id = seat.player_id
            request.device_id = device if seat.player_id else None
        else:
            raise RefusedError(Refusal.SEATS_CHANGED)
        request.save()
    outsiders.renew_copy(state.id)
    presence.mark_onlooker(state, player.pk)
    if request.reply:
        chatter.tell(state, [(Happening.JOINS_NEXT, SeatState.of(player, 0))])
    transaction.on_commit(lambda: broadcast.send_now(broadcast.presence_changed(state.id)))
    return state


def withdraw(state: TableState, viewer: Viewer) -> None:
    SeatRequest.objects.filter(game__table=state.id, player__in=viewer.players).delete()
    outsiders.renew_copy(state.id)


def answer(token: str, viewer: Viewer, message: Message) -> Change:
    """Say yes ("let-in") or no ("decline"). Raises RefusedError."""
    with transaction.atomic():
        store.lock(token)
        state = store.load(token)
        request, answerers = _to_answer(state, viewer, message)
        queues = request.wish is Wish.JOIN and state.game is not None
        reply = Reply.NO if message.do == "decline" else Reply.YES if queues else Reply.NONE
        if reply is Reply.YES:
            _require_room(state)
        if reply:
            SeatRequest.objects.filter(pk=request.id).update(reply=reply)
        elif request.wish is Wish.RETURN:
            _lend(state, viewer, request, answerers)
    if reply:
        outsiders.renew_copy(state.id)
        return Change(state, state)
    if request.wish is Wish.RETURN:
        outsiders.renew_copy(state.id)
        return _welcomed_back(token, request)

    def decide(present: TableState) -> TableState:
        again, _answerers = _to_answer(present, viewer, replace(message, request=request.id))
        return _granted(present, again)

    change = reseat(token, decide, also=lambda _saved: _require_open(request))
    if request.wish is Wish.TAKE_OVER and change.after.game and request.number is not None:
        skills.start_afresh(change.after, request.number)
    return change


def carry_over(source: Player, target: Player) -> None:
    """`source`'s requests and lost seats become `target`'s, at tables where they have none."""
    forget(source)
    for model in (SeatRequest, LostSeat):
        own = model.objects.filter(player=target).values_list("game__table", flat=True)
        model.objects.filter(player=source).exclude(game__table__in=own).update(player=target)
    asked_of = SeatRequest.objects.filter(holder=source)
    outsiders.drop_copies(asked_of.values_list("game__table", flat=True))
    asked_of.update(holder=target)


def forget(player: Player) -> None:
    """Call before deleting a player, so that no table goes on showing their request."""
    for model in (SeatRequest, LostSeat):
        rows = model.objects.filter(player=player)
        outsiders.drop_copies(rows.values_list("game__table", flat=True))


def _require_room(state: TableState) -> None:
    if state.game and state.options.closed:
        raise RefusedError(Refusal.CLOSED)
    queue = outsiders.read(state.id).that_are(Progress.QUEUED, state, time.time())
    if len(state.people) + len(queue) >= max(SEAT_COUNTS):
        raise RefusedError(Refusal.NO_ROOM)


def _to_answer(
    state: TableState, viewer: Viewer, message: Message
) -> tuple[RequestState, list[SeatState]]:
    """With those of the viewer's seats that may answer it."""
    actions.own_seat(state, viewer)
    require(state.abilities.takes_guests)
    seats = state.seats_of(viewer)
    presence.mark_all_here(state, seats)
    here = replace(presence.presence_at(state), outsiders=outsiders.read(state.id))
    request = here.outsiders.requests.get(message.player or 0)
    if (
        not request
        or request.progress(state, here.now) is not Progress.OPEN
        or request.number != message.target
        or message.request not in (None, request.id)
    ):
        raise RefusedError(Refusal.REQUEST_GONE)
    if not (answerers := [seat for seat in here.who_answers(request) if seat in seats]):
        held = request.wish is Wish.RETURN
        raise RefusedError(Refusal.HOLDER_IS_HERE if held else Refusal.NOT_HOST)
    return request, answerers


def _lend(
    state: TableState, viewer: Viewer, request: RequestState, answerers: list[SeatState]
) -> None:
    """For the whole of the table's group, if one of its members says yes to another device."""
    holder, own = request.holder_id, [s for s in answerers if s.player_id not in viewer.borrowed]
    by = min(own or answerers, key=lambda seat: seat.player_id != holder).player_id
    assert holder
    assert by
    people = Player.objects.select_for_update(no_key=True).order_by("pk")
    list(people.filter(pk__in=[holder, by, request.player_id]))
    row = SeatRequest.objects.filter(pk=request.id).first()
    if not row or not (device := loans.device_that_asked(row.player, row.device_id)):
        raise RefusedError(Refusal.REQUEST_GONE)
    scope = access.scope_of_table(state.token)
    if own and (by == holder or request.player_id not in viewer.players):
        scope = access.scopes_at([state.token], {holder, by})[state.token][-1]
    row.delete()
    loans.lend(holder, device, scope, by=by, is_news=by != holder or not own)
    access.recheck_sockets([state.id])


def _welcomed_back(token: str, request: RequestState) -> Change:
    def decide(state: TableState) -> TableState:
        seat = request.seat_in(state)
        return seating.with_seat(state, replace(seat, stand_in=False)) if seat else state

    change = commit(token, decide)
    if seat := request.seat_in(change.after):
        chatter.tell(change.after, [(Happening.BACK, seat)])
    return change


def _granted(state: TableState, request: RequestState) -> TableState:
    if not (player := Player.objects.filter(pk=request.player_id).first()):
        raise RefusedError(Refusal.REQUEST_GONE)
    if not (seat := request.seat_in(state)):
        return with_tallies(seating.squeezed_in(state, player))
    # A finished game keeps the people who played it, so the seat is theirs from the next.
    after = turns.next_lobby(state) if state.over else state
    after = seating.handed_to(after, seat.number, player)
    return with_joiners(after, state) if state.over else with_tallies(after)


def _require_open(request: RequestState) -> None:
    # It may have been declined, withdrawn or replaced while the computers were thinking.
    if not SeatRequest.objects.filter(pk=request.id, reply=Reply.NONE).exists():
        raise RefusedError(Refusal.REQUEST_GONE)
