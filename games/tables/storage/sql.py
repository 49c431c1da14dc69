"""The SQL on the path of every move. The ORM takes ten times longer to write it than it runs."""

from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

import orjson
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from games.tables.storage.serialize import OPTION_COLUMNS, SEAT_COLUMNS, Row

_TABLE = ("token", "host_id", *OPTION_COLUMNS)
_GAME = (
    *("id", "table_id", "number", "format", "seat_count", "rules", "level", "company"),
    *("first", "deck", "secret"),
)
_PLAYER = ("epoch", "preferences")
_JSON_COLUMNS = ("rules", "preferences")
_SWITCHES = ("hints", "stand_in", "left")
_JSON_FUNCTIONS = {
    "sqlite": ("json_array", "json_group_array"),
    "postgresql": ("json_build_array", "json_agg"),
}
_SEPARATOR = "\x1e"
"""JSON never holds it unescaped."""

_RAISE_VERSION = (
    "UPDATE tables_table SET version = %s, changed_at = %s WHERE id = %s AND version = %s"
)
_WRITE_PLAY = (
    "UPDATE tables_game SET moves = %s, snapshot = %s, turn = %s, lifted = %s WHERE id = %s"
)


class Stored(NamedTuple):
    """A table, one of its games and that game's seats, still mostly as text."""

    lasting: str
    """All that a move leaves as it is."""
    version: int
    moves: str
    lifted: str
    snapshot: str


def read(token: str, number: int | None) -> Stored | None:
    """With its present game, or game `number`."""
    database = connections[DEFAULT_DB_ALIAS]
    statement = f"{_read_statement(database.vendor, numbered=number is not None)} = %s"
    found = _select(database, statement, *([] if number is None else [number]), token)
    return _unpacked(found[0][0])[1] if found else None


def read_each(tokens: Collection[str]) -> dict[str, Stored]:
    """Those that exist, each with its present game."""
    database, places = connections[DEFAULT_DB_ALIAS], ", ".join(["%s"] * len(tokens))
    statement = f"{_read_statement(database.vendor, numbered=False)} IN ({places})"
    return dict(_unpacked(text) for (text,) in _select(database, statement, *tokens))


def _unpacked(text: str) -> tuple[str, Stored]:
    lasting, play, snapshot = text.split(_SEPARATOR, 2)
    token, version, moves, lifted = orjson.loads(play)
    return token, Stored(lasting, version, moves, lifted, snapshot)


def rows_in(stored: Stored) -> tuple[Row, Row, list[Row]]:
    """The table, the game and its seats."""
    table_and_game, seats = orjson.loads(stored.lasting)
    table = _row(_TABLE, table_and_game[: len(_TABLE)])
    table["version"] = stored.version
    if table["sealed_until"]:
        sealed_until = datetime.fromisoformat(table["sealed_until"])
        table["sealed_until"] = sealed_until.replace(tzinfo=sealed_until.tzinfo or UTC)
    game = _row(_GAME, table_and_game[len(_TABLE) :])
    game |= {
        "moves": stored.moves,
        "lifted": stored.lifted,
        "snapshot": _from_json(stored.snapshot),
    }
    return table, game, [_row(SEAT_COLUMNS + _PLAYER, seat) for seat in seats]


def write_move(table_id: int, version: int, game_id: int, play: Row) -> bool:
    """Store `play_columns` as the version after `version`, unless that is no longer the present."""
    database = connections[DEFAULT_DB_ALIAS]
    now = database.ops.adapt_datetimefield_value(datetime.now(UTC))
    table = [version + 1, now, table_id, version]
    snapshot = orjson.dumps(play["snapshot"]).decode()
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
    places = ", ".join(["%s"] * len(table_ids))
    statement = f"""
        SELECT g.table_id FROM tables_game g WHERE g.table_id IN ({places})
        AND (EXISTS (SELECT 1 FROM tables_seatrequest r WHERE r.game_id = g.id)
            OR EXISTS (SELECT 1 FROM tables_lostseat l WHERE l.game_id = g.id))
    """
    return {found for (found,) in _select(connections[DEFAULT_DB_ALIAS], statement, *table_ids)}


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
    """One statement, so that the table, game and seats are all of one moment. The caller ends it.

    It packs them into one text because `sqlite3` gives up the interpreter's lock for every cell
    that it fetches, and in a busy process must then queue to get it back.
    """
    array, gather = _JSON_FUNCTIONS[vendor]
    which_game = "g.table_id = t.id AND g.number = %s" if numbered else "g.id = t.game_id"
    return f"""
        SELECT '[' || CAST({array}({_columns("t", _TABLE)}, {_columns("g", _GAME)}) AS text)
            || ',' || COALESCE((
                SELECT CAST({gather}({array}(
                    {_columns("s", SEAT_COLUMNS)}, {_columns("p", _PLAYER)}
                )) AS text)
                FROM tables_seat s LEFT JOIN players_player p ON p.id = s.player_id
                WHERE s.game_id = g.id
            ), '[]')
            || ']{_SEPARATOR}' || CAST({array}(t.token, t.version, g.moves, g.lifted) AS text)
            || '{_SEPARATOR}' || CAST(g.snapshot AS text)
        FROM tables_table t JOIN tables_game g ON {which_game} WHERE t.token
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
    """None for what is damaged, which `serialize` then deals with."""
    try:
        return orjson.loads(text) if text else None
    except (ValueError, TypeError):
        return None
