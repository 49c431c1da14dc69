"""Server-side events for a table's group. They hold secrets: each consumer shows only its share."""

import asyncio
import json
import logging
from datetime import datetime
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

from games.tables.play.state import TableState
from games.tables.storage import serialize

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]

PATIENCE = 2
"""Seconds to wait for the channel layer."""

_states: WeakValueDictionary[str, TableState] = WeakValueDictionary()
"""Those in use here, by their text, so that a process reads each at most once."""


def group_of(table_id: int) -> str:
    return f"table.{table_id}"


def changed(state: TableState) -> Event:
    """Carries the whole state, so that no consumer has to read it back."""
    carried: TableState | str = state
    # Only Redis needs it as text. Within one process, consumers can share the immutable value.
    if settings.REDIS_URL:
        carried = _as_text(state)
        _states[carried] = state
    return {"type": "table.changed", "table": state.id, "state": carried}


def unpack(carried: TableState | str) -> TableState:
    if isinstance(carried, TableState):
        return carried
    return _states.get(carried) or _states.setdefault(carried, _from_text(carried))


def presence_changed(table_id: int) -> Event:
    """Someone came, went, reacted or asked for a seat."""
    return {"type": "presence.changed", "table": table_id}


def _as_text(state: TableState) -> str:
    game = {"id": state.game_id} | serialize.deal_columns(state) | serialize.play_columns(state)
    seats = [
        serialize.seat_columns(seat)
        | {"epoch": seat.epoch, "preferences": seat.preferences.to_json()}
        for seat in state.seats
    ]
    return json.dumps([serialize.table_columns(state), game, seats], default=datetime.isoformat)


def _from_text(packed: str) -> TableState:
    table, game, seats = json.loads(packed)
    if table["sealed_until"]:
        table["sealed_until"] = datetime.fromisoformat(table["sealed_until"])
    return serialize.state_from(table, game, seats)


async def send(event: Event) -> None:
    """A failure is only logged: the change is saved, and the next heartbeat finds it."""
    try:
        layer = get_channel_layer()
        assert layer
        async with asyncio.timeout(PATIENCE):
            await layer.group_send(group_of(event["table"]), event)
    except Exception as error:
        logger.warning("A broadcast to table %s failed: %r", event["table"], error)


def send_now(event: Event) -> None:
    async_to_sync(send)(event)
