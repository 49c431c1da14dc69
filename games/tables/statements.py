"""The SQL on the path of every move. The ORM takes ten times longer to write it than it runs."""

import json
from collections.abc import Collection
from datetime import UTC
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

from games.tables.rows import OPTION_COLUMNS, SEAT_COLUMNS, Row

_TABLE = ("token", "version", "host_id", *OPTION_COLUMNS)
_GAME = (
    *("id", "table_id", "number", "format", "seat_count", "rules", "level", "company"),
    *("first", "deck", "secret", "moves", "snapshot"),
)
_PLAYER = ("epoch", "preferences")
_COLUMNS = ", ".join(
    f'{alias}."{name}"'
    for alias, names in (("t", _TABLE), ("g", _GAME), ("s", SEAT_COLUMNS), ("p", _PLAYER))
    for name in names
)
# One statement, so that the table, game and seats are all of one moment.
_READ = f"""
    SELECT {_COLUMNS} FROM tables_table t
    JOIN tables_game g ON {{which_game}}
    LEFT JOIN tables_seat s ON s.game_id = g.id
    LEFT JOIN players_player p ON p.id = s.player_id
    WHERE t.token = %s
"""
_PRESENT_GAME = _READ.format(which_game="g.id = t.game_id")
_NUMBERED_GAME = _READ.format(which_game="g.table_id = t.id AND g.number = %s")


def read_table(token: str, number: int | None) -> tuple[Row, Row, list[Row]] | None:
    """The table, its present game or game `number`, and that game's seats."""
    if number is None:
        found = _select(_PRESENT_GAME, token)
    else:
        found = _select(_NUMBERED_GAME, number, token)
    if not found:
        return None
    table = dict(zip(_TABLE, found[0], strict=False))
    game = dict(zip(_GAME, found[0][len(_TABLE) :], strict=False))
    seats = [
        dict(zip(SEAT_COLUMNS + _PLAYER, row[len(_TABLE + _GAME) :], strict=True)) for row in found
    ]
    if table["sealed_until"] and not table["sealed_until"].tzinfo:
        table["sealed_until"] = table["sealed_until"].replace(tzinfo=UTC)
    game["rules"], game["snapshot"] = _from_json(game["rules"]), _from_json(game["snapshot"])
    for seat in seats:
        seat["preferences"] = _from_json(seat["preferences"])
    return table, game, [seat for seat in seats if seat["number"] is not None]


def read_versions(table_ids: Collection[int]) -> dict[int, int]:
    places = ", ".join(["%s"] * len(table_ids))
    found = _select(f"SELECT id, version FROM tables_table WHERE id IN ({places})", *table_ids)
    return {row[0]: row[1] for row in found}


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


def _select(statement: str, *values: str | int) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def _from_json(text: str | None) -> Any:
    """None for what is damaged, which `rows` then deals with."""
    try:
        return json.loads(text) if text else None
    except (ValueError, TypeError):
        return None
