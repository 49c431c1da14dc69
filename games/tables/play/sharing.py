"""A device that several people share. `seats` are theirs, from `TableState.seats_of`."""

from dataclasses import replace

from games.players.preferences import Preferences
from games.players.viewer import Viewer
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.state import SeatState, TableState


def revealed(state: TableState, viewer: Viewer) -> TableState:
    """The curtain is up in the viewer's browser, for as long as this turn lasts."""
    seat = state.awaited
    if not seat or seat not in state.seats_of(viewer) or seat.stand_in:
        raise RefusedError(Refusal.NOT_YOUR_CURTAIN)
    if state.seat_of(viewer):
        return state
    return replace(state, lifted=seat.lifting_at(viewer))


def speaker(state: TableState, viewer: Viewer) -> SeatState | None:
    """The seat that acts for the device in what anyone at it may do, such as dealing again."""
    seats = state.seats_of(viewer)
    return min(seats, key=lambda seat: (seat.left, seat.player_id != state.host_id), default=None)


def next_to_hold(state: TableState, seats: tuple[SeatState, ...]) -> SeatState:
    turn = state.awaited.number if state.awaited else 0
    return min(seats, key=lambda seat: (seat.stand_in, (seat.number - turn) % state.setup.seats))


def in_charge(state: TableState, viewer: Viewer) -> SeatState | None:
    """Whose settings the device obeys and changes: its holder's, or else the next one's."""
    seats = state.seats_of(viewer)
    return state.seat_of(viewer) or (next_to_hold(state, seats) if seats else None)


def for_everyone(state: TableState, seats: tuple[SeatState, ...]) -> Preferences:
    """The next holder's settings, with pictures and voice if anyone needs them."""
    return replace(
        next_to_hold(state, seats).preferences,
        pictures=any(state.preferences_of(seat).pictures for seat in seats),
        read_aloud=any(state.preferences_of(seat).read_aloud for seat in seats),
        memory_helper=False,
    )
