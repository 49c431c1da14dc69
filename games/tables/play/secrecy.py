"""Who may read a game: its cards may be another's on this device, or still to play elsewhere."""

from games.players.viewer import Viewer
from games.tables.play.refusals import NoSuchTableError
from games.tables.play.state import SeatState, TableState


class SealedGameError(NoSuchTableError):
    """Wherever it is not told apart, a stranger is treated as if the table did not exist."""

    def __init__(self, results_url: str) -> None:
        super().__init__()
        self.results_url = results_url


class CurtainError(NoSuchTableError):
    """The device has `seat`'s hand, and no reason to think that they are the one looking."""

    def __init__(self, state: TableState, seat: SeatState) -> None:
        super().__init__()
        self.state, self.seat = state, seat


def has_lost_company(state: TableState, viewer: Viewer) -> bool:
    """Whether a game in play has fewer of this device's seats than the device last showed."""
    shown = dict(viewer.shared).get(state.id, 0)
    return bool(shown and state.awaited) and len(state.seats_of(viewer)) < shown


def require_no_curtain(state: TableState, viewer: Viewer) -> None:
    """A hand that needs no lifting still waits for its owner's tap if somebody else has been picked
    as the player, or has just left the table from this device. Raises CurtainError."""
    if not (viewer.housemates or viewer.shared) or not state.game:
        return
    if not (seat := state.seat_of(viewer)):
        return
    if len(state.seats_of(viewer)) > 1:
        if has_lost_company(state, viewer) and state.lifted != seat.lifting_at(viewer):
            raise CurtainError(state, seat)
    elif seat.player_id != viewer.player_id or has_lost_company(state, viewer):
        raise CurtainError(state, seat)


def require_may_see(state: TableState, viewer: Viewer) -> None:
    """Even a sealed game's questions give its cards away. Raises SealedGameError and
    CurtainError."""
    if state.options.sealed and not state.seats_of(viewer):
        raise SealedGameError(state.options.results_url)
    # A change of seats must still be answered and broadcast. That answer draws nothing.
    if viewer.housemates and not has_lost_company(state, viewer):
        require_no_curtain(state, viewer)
