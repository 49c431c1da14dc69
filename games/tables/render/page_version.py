"""Noticing a tab that was left open across an upgrade, or across the restoring of a backup.

Every tab sends its `look` back unread, so the look carries both the page that it fits and the
past that led to it. The page's script reloads when it hears another mark.
"""

from zlib import crc32

from django.conf import settings

from games.tables.play.state import SeatState, TableState


def mark(state: TableState) -> str:
    """How a look begins. A page that was drawn under another mark must be loaded afresh."""
    layout = (state.setup.seats, state.setup.rules) if state.game else None
    return f"{crc32(repr((settings.PAGE_VERSION, layout)).encode()) >> 12:x}."


def past(state: TableState, holder: SeatState | None) -> int:
    """Tells apart two tables that reached one version, before and after a restore.

    It rests only on what `holder` may know.
    """
    if not state.game:
        hosts = [seat.player_id == state.host_id for seat in state.seats]
        return crc32(repr((state.setup, state.options.hints, hosts)).encode())
    hand = state.game.hands[holder.number] if holder else ()
    absences = bytes([seat.stand_in + 2 * seat.left for seat in state.seats])
    return crc32("".join(state.moves + hand).encode(), crc32(absences))
