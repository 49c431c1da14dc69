"""Asking for a seat, and answering. A request is stored, and never raises the table's version."""

import time
from dataclasses import replace

from django.db import transaction

from games.engine.rules import SEAT_COUNTS
from games.players import ready_made
from games.players.models import Player
from games.players.names import ANIMALS
from games.players.viewer import Viewer
from games.tables.live import broadcast, chatter, presence
from games.tables.models import LostSeat, Seat, SeatRequest
from games.tables.operations import actions
from games.tables.operations.commit import Change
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


def ask(token: str, player: Player, number: int | None) -> TableState:
    """Ask for seat `number`, or with None to join. It replaces their earlier request.

    Joining the next game needs no more of a yes than sitting down in the lobby does.
    """
    with transaction.atomic():
        store.lock(token)
        state = store.load(token)
        require(state.abilities.takes_guests)
        if state.seat_of_player(player.pk):
            return state
        SeatRequest.objects.filter(game__table=state.id, player=player).delete()
        others = outsiders.read(state.id)
        if len(others.that_are(Progress.OPEN, state, time.time())) >= MOST_OPEN:
            raise RefusedError(Refusal.TOO_MANY_ASKING)
        request = SeatRequest(game_id=state.game_id, player=player, number=number)
        if number is None:
            _require_room(state)
            welcome = state.game and others.losses.get(player.pk) is not Loss.REMOVED
            request.wish, request.reply = Wish.JOIN, Reply.YES if welcome else Reply.NONE
        elif seat := next((seat for seat in state.seats if seat.number == number), None):
            request.wish = Wish.TAKE_OVER if seat.is_computer else Wish.RETURN
            request.holder_id = seat.player_id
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
        request = _to_answer(state, viewer, message)
        queues = request.wish is Wish.JOIN and state.game is not None
        reply = Reply.NO if message.do == "decline" else Reply.YES if queues else Reply.NONE
        if reply is Reply.YES:
            _require_room(state)
        if reply:
            SeatRequest.objects.filter(pk=request.id).update(reply=reply)
    if reply:
        outsiders.renew_copy(state.id)
        return Change(state, state)

    def decide(present: TableState) -> TableState:
        return _granted(present, _to_answer(present, viewer, replace(message, request=request.id)))

    loss = Loss.MOVED if request.wish is Wish.RETURN else None
    change = reseat(token, decide, loss=loss, also=lambda saved: _fulfil(request, saved.after))
    if request.wish is Wish.TAKE_OVER and change.after.game and request.number is not None:
        skills.start_afresh(change.after, request.number)
    return change


def carry_over(source: Player, target: Player) -> None:
    """On signing in, a browser's requests and lost seats become the account's, if it has none."""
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
    queue = outsiders.read(state.id).that_are(Progress.QUEUED, state, time.time())
    if len(state.people) + len(queue) >= max(SEAT_COUNTS):
        raise RefusedError(Refusal.NO_ROOM)


def _to_answer(state: TableState, viewer: Viewer, message: Message) -> RequestState:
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
    if not any(seat in seats for seat in here.who_answers(request)):
        held = request.wish is Wish.RETURN
        raise RefusedError(Refusal.HOLDER_IS_HERE if held else Refusal.NOT_HOST)
    return request


def _granted(state: TableState, request: RequestState) -> TableState:
    if not (player := Player.objects.filter(pk=request.player_id).first()):
        raise RefusedError(Refusal.REQUEST_GONE)
    if not (seat := request.seat_in(state)):
        return with_tallies(seating.squeezed_in(state, player))
    # A finished game keeps the people who played it, so the seat is theirs from the next.
    after = turns.next_lobby(state) if state.over else state
    if request.wish is Wish.RETURN:
        after = seating.returned_to(after, seat.number, player)
    else:
        after = seating.handed_to(after, seat.number, player)
    return with_joiners(after, state) if state.over else with_tallies(after)


def _fulfil(request: RequestState, state: TableState) -> None:
    # It may have been declined, withdrawn or replaced while the computers were thinking.
    if not SeatRequest.objects.filter(pk=request.id, reply=Reply.NONE).exists():
        raise RefusedError(Refusal.REQUEST_GONE)
    seat = state.seat_of_player(request.player_id)
    assert seat
    elsewhere = Seat.objects.filter(player=request.player_id).exclude(game=state.game_id)
    if request.wish is Wish.RETURN and seat.face in ANIMALS and not elsewhere.exists():
        # A browser that is new to us is that person from now on, at other tables too.
        made_up = ready_made.parts_of(seat.name_key)
        name = {"typed_name": "", "adjective": made_up[0]} if made_up else {"typed_name": seat.name}
        Player.objects.filter(pk=request.player_id, user=None, household=None).update(
            animal=seat.face, **name
        )
