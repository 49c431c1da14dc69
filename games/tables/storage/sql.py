"""The SQL on the path of every move. The ORM takes ten times longer to write it than it runs."""

from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache
from typing import Any

import orjson
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model

from games.players.sql import placeholders, select
from games.tables.storage.serialize import OPTION_COLUMNS, SEAT_COLUMNS, Row, Rows

_TABLE = ("token", "version", "host_id", *OPTION_COLUMNS)
_GAME = (
    *("id", "table_id", "number", "format", "seat_count", "rules", "level", "company"),
    *("pack", "first", "deck", "secret", "moves", "snapshot", "lifted"),
)
_PLAYER = ("epoch", "preferences")
_AS_TEXT = ("rules", "snapshot", "preferences", "sealed_until")
"""`serialize` parses these itself, so that damage to one fails no query."""
_JSON_FUNCTIONS = {
    "sqlite": ("json_group_array", "json_array"),
    "postgresql": ("json_agg", "json_build_array"),
}
_RAISE_VERSION = (
    "UPDATE tables_table SET version = %s, changed_at = %s WHERE id = %s AND version = %s"
)
_WRITE_PLAY = """
    UPDATE tables_game SET moves = %s, snapshot = COALESCE(%s, snapshot), turn = %s, lifted = %s
    WHERE id = %s
"""


def read(token: str, number: int | None) -> Rows | None:
    """With its present game, or game `number`."""
    if number is None:
        found = _read("t.token = %s AND g.id = t.game_id", token)
    else:
        found = _read("t.token = %s AND g.number = %s", token, number)
    return found.get(token)


def read_each(tokens: Collection[str]) -> dict[str, Rows]:
    """Those that exist, each with its present game."""
    return _read(f"t.token IN ({placeholders(tokens)}) AND g.id = t.game_id", *tokens)


def _read(where: str, *values: str | int) -> dict[str, Rows]:
    statement = _read_statement(connections[DEFAULT_DB_ALIAS].vendor)
    return {
        row[0]: Rows(
            dict(zip(_TABLE, row, strict=False)),
            dict(zip(_GAME, row[len(_TABLE) :], strict=False)),
            sorted(map(tuple, orjson.loads(seats or "[]"))),
        )
        for *row, seats in select(f"{statement} WHERE {where}", *values)
    }


@cache
def _read_statement(vendor: str) -> str:
    """One statement, so that a table, its game and its seats are all of one moment.

    A row for each seat would repeat the game, and Python's sqlite3 wakes any waiting thread for
    each value that it reads.
    """
    array_of_rows, array = _JSON_FUNCTIONS[vendor]
    return f"""
        SELECT {_columns("t", _TABLE)}, {_columns("g", _GAME)}, CAST((
            SELECT {array_of_rows}({array}({_columns("s", SEAT_COLUMNS)}, {_columns("p", _PLAYER)}))
            FROM tables_seat s LEFT JOIN players_player p ON p.id = s.player_id
            WHERE s.game_id = g.id
        ) AS text)
        FROM tables_table t JOIN tables_game g ON g.table_id = t.id
    """


def _columns(alias: str, names: tuple[str, ...]) -> str:
    return ", ".join(
        f'CAST({alias}."{name}" AS text)' if name in _AS_TEXT else f'{alias}."{name}"'
        for name in names
    )


def write_move(table_id: int, version: int, game_id: int, play: Row) -> bool:
    """Store `play_columns` and any snapshot as the next version, unless `version` is past."""
    database = connections[DEFAULT_DB_ALIAS]
    now = database.ops.adapt_datetimefield_value(datetime.now(UTC))
    table = [version + 1, now, table_id, version]
    snapshot = orjson.dumps(play["snapshot"]).decode() if "snapshot" in play else None
    game = [play["moves"], snapshot, play["turn"], play["lifted"], game_id]
    if database.vendor == "postgresql":
        # One statement is one transaction, and one round trip in place of four.
        both = f"WITH t AS ({_RAISE_VERSION} RETURNING 1) {_WRITE_PLAY} AND EXISTS (TABLE t)"
        with database.cursor() as cursor:
            cursor.execute(both, table + game)
            return bool(cursor.rowcount)
    with transaction.atomic(savepoint=False), database.cursor() as cursor:
        cursor.execute(_RAISE_VERSION, table)
        if saved := bool(cursor.rowcount):
            cursor.execute(_WRITE_PLAY, game)
    return saved


def tables_with_outsiders(table_ids: Collection[int]) -> set[int]:
    """Those at which anyone has ever asked for a seat or lost one, which few are."""
    statement = f"""
        SELECT g.table_id FROM tables_game g WHERE g.table_id IN ({placeholders(table_ids)})
        AND (EXISTS (SELECT 1 FROM tables_seatrequest r WHERE r.game_id = g.id)
            OR EXISTS (SELECT 1 FROM tables_lostseat l WHERE l.game_id = g.id))
    """
    return {found for (found,) in select(statement, *table_ids)}


def read_versions(table_ids: Collection[int]) -> dict[int, int]:
    statement = f"SELECT id, version FROM tables_table WHERE id IN ({placeholders(table_ids)})"
    return dict(select(statement, *table_ids))


def update(model: type[Model], columns: Row, **where: int) -> bool:
    """Whether any row matched."""
    database = connections[DEFAULT_DB_ALIAS]
    fields: Any = model._meta.get_field
    values = [fields(name).get_db_prep_save(value, database) for name, value in columns.items()]
    changes = ", ".join(f'"{name}" = %s' for name in columns)
    conditions = " AND ".join(f'"{name}" = %s' for name in where)
    with database.cursor() as cursor:
        statement = f"UPDATE {model._meta.db_table} SET {changes} WHERE {conditions}"
        cursor.execute(statement, [*values, *where.values()])
        return bool(cursor.rowcount)
