"""Noticing a tab that was left open across an upgrade, or across the restoring of a backup.

Every tab sends its `look` back unread, so the look carries both the page that it fits and the
past that led to it. static/js/editions.js is the browser's half.
"""

import re
from functools import lru_cache
from time import monotonic
from typing import Any
from zlib import crc32

from django.conf import settings

from games.engine.rules import Rules
from games.tables.play.protocol import Message, Seen
from games.tables.play.state import SeatState, TableState

UNMARKED_LOOK = re.compile(r"[0-9a-f]{4,8}")
"""Only version 0.1.0 gave these out."""
TIME_TO_RESEND = 2.5
"""Seconds. A tab of that version repeats an unanswered move every second."""


def mark(state: TableState) -> str:
    """How a look begins. A page that was drawn under another mark must be loaded afresh."""
    if not state.game:
        return _mark(settings.EDITION)
    return _mark(settings.EDITION, state.setup.seats, state.setup.rules)


@lru_cache(maxsize=256)
def _mark(edition: str, seats: int = 0, rules: Rules | None = None) -> str:
    return f"{crc32(repr((edition, seats, rules)).encode()) >> 12:x}."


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


def answer_to_old_tab(message: Message, state: TableState) -> dict[str, Any] | None:
    """For a tab of version 0.1.0, which knows no marks but reloads on hearing of another stage."""
    if not UNMARKED_LOOK.fullmatch(message.seen.look):
        return None
    if not message.is_move and _first_heard(state.id, message.seen) + TIME_TO_RESEND > monotonic():
        # With no reply it soon asks again, and a move tapped during the upgrade gets here first.
        return {}
    # Told of another game, it finishes its steps first; but over a result it would announce one.
    on_result = state.over and message.waiting is not None
    return {"reply": message.id, "stage": f"{message.seen.stage}-old" if on_result else "old"}


@lru_cache(maxsize=4096)
def _first_heard(table_id: int, seen: Seen) -> float:
    return monotonic()
