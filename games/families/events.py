"""Telling the pages that show a family, in any process, that it may have changed."""

from functools import partial

from asgiref.sync import async_to_sync
from django.db import transaction

from games.tables.live.broadcast import send_to


def group_of(family_id: int) -> str:
    return f"family.{family_id}"


def announce(family_id: int) -> None:
    """Once this transaction commits."""
    event = {"type": "family.changed"}
    transaction.on_commit(partial(async_to_sync(send_to), group_of(family_id), event))
