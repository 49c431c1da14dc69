"""The SQL on the path of every move. The ORM takes ten times longer to write it than it runs."""

import json
from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from games.tables.storage.serialize import OPTION_COLUMNS, SEAT_COLUMNS, Row

_TABLE = ("token", "version", "host_id", *OPTION_COLUMNS)
_GAME = (
    *("id", "table_id", "number", "format", "seat_count", "rules", "level", "company"),
    *("first", "deck", "secret", "moves", "snapshot", "lifted"),
)
_PLAYER = ("epoch", "preferences")
_JSON_COLUMNS = ("rules", "snapshot", "preferences")
_SWITCHES = ("friends", "hints", "fixed", "stand_in", "left")
_JSON_FUNCTIONS = {
    "sqlite": ("json_array", "json_group_array"),
    "postgresql": ("json_build_array", "json_agg"),
}


def read_table(token: str, number: int | None) -> tuple[Row, Row, list[Row]] | None:
    """The table, its present game or game `number`, and that game's seats."""
    database = connections[DEFAULT_DB_ALIAS]
    statement = _read_statement(database.vendor, numbered=number is not None)
    found = _select(database, statement, *([] if number is None else [number]), token)
    if not found:
        return None
    table_and_game, seats = (json.loads(text or "[]") for text in found[0])
    table = _row(_TABLE, table_and_game[: len(_TABLE)])
    if table["sealed_until"]:
        sealed_until = datetime.fromisoformat(table["sealed_until"])
        table["sealed_until"] = sealed_until.replace(tzinfo=sealed_until.tzinfo or UTC)
    game = _row(_GAME, table_and_game[len(_TABLE) :])
    return table, game, [_row(SEAT_COLUMNS + _PLAYER, seat) for seat in seats]


def read_versions(table_ids: Collection[int]) -> dict[int, int]:
    places = ", ".join(["%s"] * len(table_ids))
    statement = f"SELECT id, version FROM tables_table WHERE id IN ({places})"
    return dict(_select(connections[DEFAULT_DB_ALIAS], statement, *table_ids))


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


@cache
def _read_statement(vendor: str, *, numbered: bool) -> str:
    """One statement, so that the table, game and seats are all of one moment.

    It packs them as JSON because `sqlite3` gives up the interpreter's lock for every cell that it
    fetches, and in a busy process must then queue to get it back.
    """
    array, gather = _JSON_FUNCTIONS[vendor]
    which_game = "g.table_id = t.id AND g.number = %s" if numbered else "g.id = t.game_id"
    return f"""
        SELECT CAST({array}({_columns("t", _TABLE)}, {_columns("g", _GAME)}) AS text), (
            SELECT CAST({gather}({array}(
                {_columns("s", SEAT_COLUMNS)}, {_columns("p", _PLAYER)}
            )) AS text)
            FROM tables_seat s LEFT JOIN players_player p ON p.id = s.player_id
            WHERE s.game_id = g.id
        )
        FROM tables_table t JOIN tables_game g ON {which_game} WHERE t.token = %s
    """


def _columns(alias: str, names: tuple[str, ...]) -> str:
    """JSON columns travel as text, so that damage to one cannot spoil the row around it."""
    return ", ".join(
        f'CAST({alias}."{name}" AS text)' if name in _JSON_COLUMNS else f'{alias}."{name}"'
        for name in names
    )


def _row(names: tuple[str, ...], values: list[Any]) -> Row:
    row = dict(zip(names, values, strict=True))
    for name in row.keys() & _JSON_COLUMNS:
        row[name] = _from_json(row[name])
    for name in row.keys() & _SWITCHES:
        row[name] = bool(row[name])
    return row


def _select(database: BaseDatabaseWrapper, statement: str, *values: str | int) -> list[Any]:
    with database.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def _from_json(text: str | None) -> Any:
    """None for what is damaged, which `rows` then deals with."""
    try:
        return json.loads(text) if text else None
    except (ValueError, TypeError):
        return None
