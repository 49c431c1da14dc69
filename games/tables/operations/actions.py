"""What a seated person can do to a table, by the name in a message's `do`."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from games.engine.moves import Ask, Draw
from games.players.viewer import Viewer
from games.tables.live import presence
from games.tables.operations import dealing, rematch
from games.tables.operations.reseating import with_tallies
from games.tables.play import seating, sharing, turns
from games.tables.play.protocol import Message
from games.tables.play.refusals import Refusal, RefusedError, require
from games.tables.play.secrecy import require_no_curtain
from games.tables.play.state import SeatState, TableState

Action: TypeAlias = Callable[[TableState, SeatState, Message], TableState]


def decide(state: TableState, viewer: Viewer, message: Message) -> TableState:
    """The table after `message`. The viewer decides the seat. Raises RefusedError and
    CurtainError."""
    if message.do != "leave" or message.player is None:
        require_no_curtain(state, viewer)
    if message.do == "reveal":
        return _reveal(state, viewer, message)
    if not (action := ACTIONS.get(message.do)):
        raise RefusedError(Refusal.MALFORMED)
    seats = state.seats_of(viewer)
    if action is _leave and _has_left(state, seats, message):
        # The second half of a double tap.
        return state
    if len(seats) > 1:
        return _decide_on_shared(state, viewer, message)
    if not seats:
        raise RefusedError(Refusal.NOT_SEATED)
    return action(state, seats[0], message)


def own_seat(state: TableState, viewer: Viewer) -> SeatState:
    """On a shared device it need not be the holder's, so show no hand by it."""
    if not (seat := sharing.speaker(state, viewer)):
        raise RefusedError(Refusal.NOT_SEATED)
    return seat


def _has_left(state: TableState, seats: tuple[SeatState, ...], message: Message) -> bool:
    if not seats:
        return state.abilities.takes_guests
    return message.player not in (None, *(seat.player_id for seat in seats))


def _decide_on_shared(state: TableState, viewer: Viewer, message: Message) -> TableState:
    """Only the holder moves. Its people are in one room, so none of them waits for a clock."""
    seats, holder = state.seats_of(viewer), state.seat_of(viewer)
    if message.is_move:
        _require_present_version(state, message)
        if not holder:
            raise RefusedError(Refusal.CURTAIN_DOWN)
        return ACTIONS[message.do](state, holder, message)
    if message.do == "stand-in" and (awaited := state.awaited) and awaited in seats:
        _require_present_version(state, message)
        return _stood_in_for(state, awaited)
    seat = own_seat(state, viewer)
    if message.do in ("leave", "back"):
        seat = next((each for each in seats if each.player_id == message.player), holder or seat)
    if state.abilities.shows_presence:
        presence.mark_all_here(state, seats)
    elif message.do == "leave" and (state.over or state.people != (seat,)):
        return seating.vacated(state, seat)
    return ACTIONS[message.do](state, seat, message)


def _reveal(state: TableState, viewer: Viewer, message: Message) -> TableState:
    own_seat(state, viewer)
    _require_present_version(state, message)
    # Without scripts, the other faces at the table are buttons of the same form.
    return sharing.revealed(state, viewer) if message.target is None else state


def require_host(state: TableState, seat: SeatState) -> None:
    require(state.abilities.has_lobby)
    presence.mark_here(state, seat)
    if presence.presence_at(state).host != seat:
        raise RefusedError(Refusal.NOT_HOST)


def _require_present_version(state: TableState, message: Message) -> None:
    if message.version != state.version:
        raise RefusedError(Refusal.STALE)


def _require_own_move(state: TableState, seat: SeatState, message: Message) -> None:
    _require_present_version(state, message)
    if seat.stand_in:
        raise RefusedError(Refusal.STOOD_IN_FOR)


def _ask(state: TableState, seat: SeatState, message: Message) -> TableState:
    _require_own_move(state, seat, message)
    if not message.rank:
        raise RefusedError(Refusal.NO_CARD_PICKED)
    if message.target is None:
        raise RefusedError(Refusal.NO_PLAYER_PICKED)
    return turns.played(state, Ask(seat.number, message.target, message.rank))


def _fish(state: TableState, seat: SeatState, message: Message) -> TableState:
    _require_own_move(state, seat, message)
    return turns.played(state, Draw(seat.number))


def _start(state: TableState, seat: SeatState, message: Message) -> TableState:
    if state.game:
        return state
    require_host(state, seat)
    state = replace(state, first=seat.number) if state.number == 1 else state
    return with_tallies(dealing.dealt(state))


def _again(state: TableState, seat: SeatState, message: Message) -> TableState:
    require(state.abilities.may_be_rematched)
    if not state.over and state.number > 1:
        # Somebody else tapped it first.
        return state
    return rematch.dealt_again(_back(state, seat, message), seat, message.do)


def _rearrange(state: TableState, seat: SeatState, message: Message) -> TableState:
    require_host(state, seat)
    return rematch.with_joiners(turns.next_lobby(state), state) if state.game else state


def _remove(state: TableState, seat: SeatState, message: Message) -> TableState:
    require_host(state, seat)
    if state.game:
        raise RefusedError(Refusal.ALREADY_DEALT)
    guest = state.seat_of_player(message.player)
    return seating.vacated(state, guest, heir=seat) if guest and guest != seat else state


def _leave(state: TableState, seat: SeatState, message: Message) -> TableState:
    require(state.abilities.takes_guests)
    here = presence.presence_at(state)
    heir = next((other for other in state.people if other != seat and here.is_here(other)), None)
    return seating.vacated(state, seat, heir)


def _stand_in(state: TableState, seat: SeatState, message: Message) -> TableState:
    require(state.abilities.shows_presence)
    _require_present_version(state, message)
    awaited = state.awaited
    if not awaited or awaited == seat or presence.presence_at(state).stand_in_due_in != 0:
        raise RefusedError(Refusal.STILL_THERE)
    return _stood_in_for(state, awaited)


def _stood_in_for(state: TableState, seat: SeatState) -> TableState:
    return turns.after_stand_in_turn(seating.with_seat(state, replace(seat, stand_in=True)))


def _nudge(state: TableState, seat: SeatState, message: Message) -> TableState:
    _require_present_version(state, message)
    return turns.after_stand_in_turn(state)


def _back(state: TableState, seat: SeatState, message: Message) -> TableState:
    return seating.with_seat(state, replace(seat, stand_in=False, left=False))


def _set_hints(state: TableState, seat: SeatState, message: Message) -> TableState:
    require_host(state, seat)
    return replace(state, options=replace(state.options, hints=message.do == "hints-on"))


ACTIONS: dict[str, Action] = {
    "ask": _ask,
    "fish": _fish,
    "start": _start,
    "again": _again,
    rematch.KEEP_SEATS: _again,
    rematch.WITHOUT: _again,
    "rearrange": _rearrange,
    "remove": _remove,
    "leave": _leave,
    "stand-in": _stand_in,
    "nudge": _nudge,
    "back": _back,
    "hints-on": _set_hints,
    "hints-off": _set_hints,
}
