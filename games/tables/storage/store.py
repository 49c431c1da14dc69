"""Reading a table in one query, and saving it only if nobody else has meanwhile."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from games.tables.models import Game, Table
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.state import TableState
from games.tables.signals import game_finished
from games.tables.storage import serialize, sql
from games.tables.storage.seats import under_present_names, write_seats

TOKEN = re.compile(r"[A-Za-z0-9_-]{1,32}")


def load(token: str, number: int | None = None, known: TableState | None = None) -> TableState:
    """The table with its present game, or game `number`. Raises NoSuchTableError.

    `known`, which `load` or `save` gave earlier, is given again if nothing stored differs from it.
    """
    if not TOKEN.fullmatch(token) or not (found := sql.read(token, number)):
        raise NoSuchTableError
    return serialize.state_from(found, known)


def load_each(tokens: Iterable[str], known: Mapping[str, TableState]) -> dict[str, TableState]:
    """`load` for many in one query. Any that is missing or unreadable is left out."""
    states = {}
    if wanted := list(filter(TOKEN.fullmatch, tokens)):
        for token, found in sql.read_each(wanted).items():
            with suppress(UnreadableGameError):
                states[token] = serialize.state_from(found, known.get(token))
    return states


def create(state: TableState) -> TableState:
    """Store a new table. Raises IntegrityError if its token is taken."""
    with transaction.atomic():
        table = Table.objects.create(**serialize.table_columns(state))
        return _write_game(None, replace(state, id=table.pk))


def save(before: TableState, after: TableState) -> TableState | None:
    """Store `after` as the next version; or return None if `before` is no longer the present."""
    if after.game_id and _only_played(before, after):
        columns = serialize.play_columns(after)
        if not _snapshot_will_do(before, after):
            columns["snapshot"] = serialize.snapshot_of(after)
        saved = sql.write_move(before.id, before.version, after.game_id, columns)
        return replace(after, version=before.version + 1) if saved else None
    after = replace(after, version=before.version + 1)
    old = serialize.table_columns(before)
    changed = {
        name: new for name, new in serialize.table_columns(after).items() if new != old[name]
    }
    changed["changed_at"] = timezone.now()
    with transaction.atomic():
        if not sql.update(Table, changed, id=before.id, version=before.version):
            return None
        if after.game_id:
            return _write_game(before, after)
        return _write_game(None, under_present_names(after))


def _only_played(before: TableState, after: TableState) -> bool:
    """Whether one game went on, and did not end."""
    return bool(
        before.game
        and not after.over
        and (after.game_id, after.host_id) == (before.game_id, before.host_id)
        and after.seats is before.seats
        and after.options is before.options
    )


def _snapshot_will_do(before: TableState, after: TableState) -> bool:
    """Lists show a snapshot's books. Between books, the few moves since are soon replayed."""
    same_books = before.game and after.game and before.game.books == after.game.books
    return bool(same_books) and len(after.moves) > len(before.moves)


def _write_game(before: TableState | None, after: TableState) -> TableState:
    columns = serialize.play_columns(after) | {"snapshot": serialize.snapshot_of(after)}
    finishes = after.over and not (before and before.over)
    if not (before and before.game):
        columns |= serialize.deal_columns(after) | {
            "started_at": timezone.now() if after.game else None
        }
    if before and before.lifted == after.lifted:
        del columns["lifted"]
    if finishes:
        columns["finished_at"] = timezone.now()
    if after.game_id:
        sql.update(Game, columns, id=after.game_id)
    else:
        after = replace(after, game_id=Game.objects.create(**columns).pk)
        Table.objects.filter(pk=after.id).update(game_id=after.game_id)
    if finishes or not before or before.seats != after.seats:
        after = write_seats(before, after)
    if finishes:
        assert after.game
        game_finished.send(Game, game_id=after.game_id, view=after.game.view(None))
    return after


def lock(token: str) -> None:
    """Keep every other change to the table waiting until this transaction ends."""
    list(Table.objects.select_for_update().filter(token=token).values_list("pk"))
