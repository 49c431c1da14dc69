"""Which language a table is shown in. On a shared device it follows the seat."""

from django.utils import translation

from games.players.languages import active_language
from games.players.viewer import Viewer
from games.tables.play import sharing
from games.tables.play.state import SeatState, TableState


def language_at(state: TableState, viewer: Viewer) -> str:
    """The holder's, or behind the curtain that of whoever is to take the device."""
    seat = (
        sharing.in_charge(state, viewer) if state.game else state.seat_of_player(viewer.player_id)
    )
    if seat:
        return language_of(seat, viewer)
    return viewer.language or viewer.device_language or active_language()


def language_of(seat: SeatState, viewer: Viewer) -> str:
    """Someone on loan reads in the language of the device's own player."""
    chosen = viewer.language if seat.player_id in viewer.borrowed else seat.preferences.language
    return chosen or viewer.device_language or active_language()


def read_by(state: TableState, viewer: Viewer) -> translation.override:
    """Words made inside this block are in the viewer's language."""
    return translation.override(language_at(state, viewer))
