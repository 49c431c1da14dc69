"""Who sits where: each function takes a table's state and returns the next."""

from dataclasses import replace
from enum import Enum, auto

from games.computers.companies import COMPANIES, computer_names
from games.engine.rules import SEAT_COUNTS
from games.players.namesakes import told_apart
from games.players.protocols import PlayerLike
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.state import SeatState, Setup, TableState

ALL_COMPUTERS = sum(map(len, COMPANIES.values()))


class Happening(Enum):
    """What the table is told about one of its people."""

    JOINED = auto()
    JOINS_NEXT = auto()
    BACK = auto()
    LEFT = auto()
    ERASED = auto()
    REMOVED = auto()
    LEFT_OUT = auto()
    HOST = auto()


def has_room(state: TableState) -> bool:
    return len(state.people) < max(SEAT_COUNTS)


def open_seats(state: TableState) -> list[int]:
    taken = {seat.number for seat in state.seats}
    return [number for number in range(state.setup.seats) if number not in taken]


def with_seat(state: TableState, seat: SeatState) -> TableState:
    """`seat` replaces whoever has its number, under a name unlike the others'."""
    others = [other for other in state.seats if other.number != seat.number]
    seat = replace(seat, name=told_apart(seat.name, (other.name for other in others)))
    return replace(state, seats=tuple(sorted([*others, seat], key=lambda each: each.number)))


def seated(state: TableState, player: PlayerLike) -> TableState:
    """`player` takes the first open seat in the lobby, unless already sitting."""
    if state.seat_of_player(player.pk):
        return state
    if state.game:
        raise RefusedError(Refusal.ALREADY_DEALT)
    if not (numbers := open_seats(state)):
        raise RefusedError(Refusal.TABLE_FULL)
    if not state.people:
        state = replace(state, host_id=player.pk)
    return with_seat(state, SeatState.of(player, numbers[0]))


def squeezed_in(state: TableState, player: PlayerLike) -> TableState:
    """`seated`, in place of the last computer or in a seat added for them if none is open."""
    if not open_seats(state) and not state.seat_of_player(player.pk):
        if computers := [seat for seat in state.seats if seat.is_computer]:
            state = vacated(state, computers[-1])
        elif has_room(state):
            state = replace(state, setup=replace(state.setup, seats=state.setup.seats + 1))
        else:
            raise RefusedError(Refusal.NO_ROOM)
    return seated(state, player)


def handed_to(state: TableState, number: int, player: PlayerLike) -> TableState:
    """`player` takes over seat `number`, with its hand, its tally and, if it had them, the host's
    powers. Whoever held it no longer does."""
    if state.seat_of_player(player.pk):
        raise RefusedError(Refusal.REQUEST_GONE)
    seat = SeatState.of(player, number)
    old = next((each for each in state.seats if each.number == number), None)
    if old and not old.is_computer:
        seat = replace(seat, earlier_wins=old.earlier_wins)
        if old.player_id == state.host_id:
            state = replace(state, host_id=player.pk)
    return with_seat(state, seat)


def vacated(state: TableState, seat: SeatState, heir: SeatState | None = None) -> TableState:
    """In the lobby the seat opens; during play a computer takes it; a result stays as it is.

    If it was the host's, `heir` is the host from now on, or else the first of the others.
    """
    heir = heir or next((other for other in state.people if other != seat), None)
    if heir and not seat.is_computer and seat.player_id == state.host_id:
        state = replace(state, host_id=heir.player_id)
    if state.over:
        return with_seat(state, replace(seat, left=True))
    state = replace(state, seats=tuple(other for other in state.seats if other != seat))
    return filled_with_computers(state) if state.game else state


def filled_with_computers(state: TableState) -> TableState:
    numbers = open_seats(state)
    company = state.setup.company
    cast = [*computer_names(company, len(numbers)), *computer_names(company, ALL_COMPUTERS)]
    for number in numbers:
        faces = {seat.face for seat in state.seats}
        name = next(name for name in cast if name.lower() not in faces)
        state = with_seat(state, SeatState(number, name, name.lower()))
    return state


def rearranged(state: TableState, setup: Setup) -> TableState:
    """The lobby with other seats or rules. People keep their order."""
    if state.game:
        raise RefusedError(Refusal.ALREADY_DEALT)
    if len(state.seats) > setup.seats:
        raise RefusedError(Refusal.TOO_FEW_SEATS)
    seats = state.seats
    if any(seat.number >= setup.seats for seat in seats):
        seats = tuple(replace(seat, number=number) for number, seat in enumerate(seats))
    return replace(state, setup=setup, seats=seats)
