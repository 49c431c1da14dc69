"""Reading a table in one query, and saving it only if nobody else has meanwhile."""

import re
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.tables import rows
from games.tables.models import Game, Seat, Table
from games.tables.refusals import NoSuchTableError
from games.tables.signals import game_finished
from games.tables.state import TableState

TOKEN = re.compile(r"[A-Za-z0-9_-]{1,32}")

_TABLE = {name: f"table__{name}" for name in ("token", "version", "host_id", *rows.OPTION_COLUMNS)}
_GAME = (
    *("id", "table_id", "number", "format", "seat_count", "rules", "level", "company"),
    *("first", "deck", "secret", "moves", "snapshot"),
)
_SEAT = {name: f"seats__{name}" for name in rows.SEAT_COLUMNS} | {
    "epoch": "seats__player__epoch",
    "preferences": "seats__player__preferences",
}


def load(token: str, number: int | None = None) -> TableState:
    """The table with its present game, or game `number`. Raises NoSuchTableError."""
    if not TOKEN.fullmatch(token):
        raise NoSuchTableError
    if number is None:
        return _read(Game.objects.filter(current_at__token=token))
    return _read(Game.objects.filter(table__token=token, number=number))


def version_of(table_id: int) -> int | None:
    return Table.objects.filter(pk=table_id).values_list("version", flat=True).first()


def create(state: TableState) -> TableState:
    """Store a new table. Raises IntegrityError if its token is taken."""
    with transaction.atomic():
        table = Table.objects.create(**rows.table_columns(state))
        return _write_game(None, replace(state, id=table.pk))


def save(before: TableState, after: TableState) -> TableState | None:
    """Store `after` as the next version; or return None if `before` is no longer the present."""
    after = replace(after, version=before.version + 1)
    old = rows.table_columns(before)
    changed = {name: new for name, new in rows.table_columns(after).items() if new != old[name]}
    with transaction.atomic():
        unchanged = Table.objects.filter(pk=before.id, version=before.version)
        if not unchanged.update(**changed, changed_at=timezone.now()):
            return None
        return _write_game(before if after.game_id else None, after)


def _read(games: QuerySet[Game]) -> TableState:
    # One statement, so that the table, game and seats are all of one moment.
    found = list(games.values(*_GAME, *_TABLE.values(), *_SEAT.values()))
    if not found:
        raise NoSuchTableError
    table = {name: found[0][path] for name, path in _TABLE.items()}
    seats = [{name: row[path] for name, path in _SEAT.items()} for row in found]
    return rows.state_from(table, found[0], [seat for seat in seats if seat["number"] is not None])


def _write_game(before: TableState | None, after: TableState) -> TableState:
    columns = rows.play_columns(after)
    finishes = after.over and not (before and before.over)
    if not (before and before.game):
        columns |= rows.deal_columns(after) | {"started_at": timezone.now() if after.game else None}
    if finishes:
        columns["finished_at"] = timezone.now()
    if after.game_id:
        Game.objects.filter(pk=after.game_id).update(**columns)
    else:
        after = replace(after, game_id=Game.objects.create(**columns).pk)
        Table.objects.filter(pk=after.id).update(game_id=after.game_id)
    if finishes or not before or before.seats != after.seats:
        _write_seats(after, rewrite=before is not None)
    if finishes:
        assert after.game
        game_finished.send(Game, game_id=after.game_id, view=after.game.view(None))
    return after


def _write_seats(state: TableState, *, rewrite: bool) -> None:
    assert state.game_id
    seats = [Seat(game_id=state.game_id, **rows.seat_columns(seat)) for seat in state.seats]
    if state.game and state.over:
        end = state.game.view(None)
        for seat in seats:
            seat.books, seat.won = len(end.books[seat.number]), seat.number in end.winners
    if rewrite:
        Seat.objects.filter(game_id=state.game_id).delete()
    Seat.objects.bulk_create(seats)
