"""Server-side events for a table's group. They hold secrets: each consumer shows only its share."""

import asyncio
import logging
from functools import partial
from typing import Any, TypeAlias

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from games.tables.live.threads import in_worker
from games.tables.play.state import TableState
from games.tables.storage import store

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]


def group_of(table_id: int) -> str:
    return f"table.{table_id}"


def changed(state: TableState) -> Event:
    """The immutable state itself goes to this process's consumers, and to no other's."""
    return {"type": "table.changed", "table": state.id, "state": state}


async def state_in(event: Event, token: str) -> TableState:
    """An event from another process has none, so the first consumer to ask reads it for all."""
    if "state" not in event:
        event["state"] = asyncio.create_task(in_worker(partial(store.load, token)))
    found: TableState | asyncio.Task[TableState] = event["state"]
    return found if isinstance(found, TableState) else await asyncio.shield(found)


def presence_changed(table_id: int) -> Event:
    """Someone came, went, reacted or asked for a seat."""
    return {"type": "presence.changed", "table": table_id}


def access_changed(table_id: int) -> Event:
    """Somebody may have lost the right to open it."""
    return {"type": "access.changed", "table": table_id}


async def send(event: Event) -> None:
    await send_to(group_of(event["table"]), event)


async def send_to(group: str, event: Event) -> None:
    """A failure is only logged: the change is saved, and the next heartbeat finds it."""
    try:
        layer: Any = get_channel_layer()
        if "local" not in layer.extensions:
            event = {name: value for name, value in event.items() if name != "state"}
        await layer.group_send(group, event)
    except Exception as error:
        logger.warning("A broadcast to %s failed: %r", group, error)


def send_now(event: Event) -> None:
    async_to_sync(send)(event)
