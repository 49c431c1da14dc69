"""The one path by which a table changes: read, decide, let computers reply, save once."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import TypeAlias

from django.db import transaction

from games.players.models import Player
from games.tables.live import broadcast
from games.tables.models import Table
from games.tables.play import turns
from games.tables.play.refusals import NoSuchTableError, Refusal, RefusedError, UnreadableGameError
from games.tables.play.state import TableState
from games.tables.storage import bulk, store

Decision: TypeAlias = Callable[[TableState], TableState]

ATTEMPTS = 20


@dataclass(frozen=True, slots=True)
class Change:
    before: TableState
    after: TableState

    @property
    def happened(self) -> bool:
        return self.after.version != self.before.version


def commit(
    token: str,
    decide: Decision,
    also: Callable[[Change], None] | None = None,
    known: TableState | None = None,
) -> Change:
    """Apply `decide` to the present table, and again if someone else saved first.

    Nothing is locked while computers think. `also` shares the save's transaction, and undoes it
    by raising. `known` is as for `store.load`. Raises RefusedError and NoSuchTableError.
    """
    for _ in range(ATTEMPTS):
        before = store.load(token, known=known)
        after = turns.settled(decide(before))
        if after == before:
            return Change(before, before)
        with transaction.atomic() if also else nullcontext():
            if saved := store.save(before, after):
                if also:
                    also(Change(before, saved))
                return Change(before, saved)
    raise RefusedError(Refusal.STALE)


def change_table(token: str, decide: Decision) -> TableState:
    """`commit`, then tell everyone who is watching."""
    change = commit(token, decide)
    if change.happened:
        show(change.after)
    return change.after


def show(state: TableState) -> None:
    """To everyone who is watching, once this transaction commits."""
    transaction.on_commit(lambda: broadcast.send_now(broadcast.changed(state)))


def lock_tables(**lookups: object) -> None:
    """Keep every other change to the tables that match waiting, until this transaction ends."""
    bulk.lock_rows(Table.objects.filter(**lookups))


def announce(token: str) -> None:
    """Show watchers something that has no version of its own, such as a name or a sign-out."""

    def send() -> None:
        with suppress(NoSuchTableError, UnreadableGameError):
            broadcast.send_now(broadcast.changed(store.load(token)))

    transaction.on_commit(send)


def show_new_name(player: Player) -> None:
    """Carry a player's name and animal to their unfinished games, without disturbing a move."""
    for token in bulk.carry_name(player):
        announce(token)
