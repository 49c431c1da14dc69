"""A table's state as plain column values: the form in which it is stored."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache, reduce
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

import orjson
from django.utils import timezone

from games.computers.companies import is_company
from games.computers.levels import LEVELS
from games.engine import snapshot
from games.engine.game import GameState
from games.engine.rules import Rules
from games.packs.pack import Pack
from games.players.preferences import Preferences
from games.tables.models import GAME_FORMAT
from games.tables.play import journal
from games.tables.play.kinds import Kind
from games.tables.play.refusals import UnreadableGameError
from games.tables.play.state import Options, SeatState, Setup, TableState

Row: TypeAlias = dict[str, Any]

OPTION_COLUMNS = ("kind", "hints", "sealed_until", "title", "results_url", "title_key")
SEAT_COLUMNS = (
    "number",
    "name",
    "face",
    "player_id",
    "stand_in",
    "left",
    "earlier_wins",
    "name_key",
)
"""In the order of `SeatState`'s fields."""
_seat_as_read = attrgetter(*SEAT_COLUMNS, "epoch", "preferences")


class Rows(NamedTuple):
    """What is read of a table. Its JSON and its time are still text."""

    table: Row
    game: Row
    seats: list[tuple[Any, ...]]
    """In order. Each has `SEAT_COLUMNS`, and then its player's epoch and preferences."""


def table_columns(state: TableState) -> Row:
    options = {name: getattr(state.options, name) for name in OPTION_COLUMNS}
    return {"token": state.token, "version": state.version, "host_id": state.host_id, **options}


def deal_columns(state: TableState) -> Row:
    """What is settled once the cards are dealt."""
    return {
        "table_id": state.id,
        "number": state.number,
        "format": GAME_FORMAT,
        "seat_count": state.setup.seats,
        "rules": state.setup.rules.to_json(),
        "pack": state.setup.pack.to_text(),
        "level": state.setup.level,
        "company": state.setup.company,
        "first": state.first,
        "deck": " ".join(state.deck),
        "secret": state.secret,
    }


def play_columns(state: TableState) -> Row:
    """What every move changes."""
    if not state.game:
        return {"moves": "", "turn": None, "lifted": ""}
    return {"moves": " ".join(state.moves), "turn": state.game.turn, "lifted": state.lifted}


def snapshot_of(state: TableState) -> Row:
    if not state.game:
        return {}
    dumped = snapshot.dump(state.game) | {"moves": len(state.moves)}
    deck = " ".join(state.deck)
    return dumped | {"check": _checksum(dumped, state.setup, state.first, deck, state.moves)}


def seat_columns(seat: SeatState) -> Row:
    return {name: getattr(seat, name) for name in SEAT_COLUMNS}


def state_from(rows: Rows, known: TableState | None) -> TableState:
    """`known` itself, if the rows agree with it. Raises UnreadableGameError."""
    table, game, seats = rows
    try:
        if game["format"] != GAME_FORMAT:
            raise ValueError("unknown format")
        if known and _agree(rows, known):
            return known
        setup = _setup_from(
            game["seat_count"], game["rules"], game["level"], game["company"], game["pack"]
        )
        deck = snapshot.words_in(game["deck"])
        moves = snapshot.words_in(game["moves"])
        position = _from_snapshot(game, setup, moves)
        state = TableState(
            id=game["table_id"],
            token=table["token"],
            version=table["version"],
            host_id=table["host_id"],
            options=_options_from(table),
            game_id=game["id"],
            number=game["number"],
            setup=setup,
            seats=tuple(map(_seat_from, seats)),
            first=game["first"],
            deck=deck,
            secret=game["secret"],
            moves=moves,
            game=position,
            lifted=game["lifted"],
        )
        if moves and not deck:
            raise ValueError("the deck is missing")
        if deck and [seat.number for seat in state.seats] != list(range(setup.seats)):
            raise ValueError("a seat is missing")
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise UnreadableGameError(game["id"], error) from None
    if deck and not position:
        *_, rebuilt = state.replay()
        return replace(state, game=rebuilt)
    return state


def _agree(rows: Rows, known: TableState) -> bool:
    """A game changes only with its table's version. Names, hosts and titles need no new one."""
    table, game, seats = rows
    return (
        (table["version"], table["host_id"]) == (known.version, known.host_id)
        # A restored database may have reached this version by other moves.
        and (game["id"], game["secret"]) == (known.game_id, known.secret)
        and (game["moves"], game["lifted"]) == (" ".join(known.moves), known.lifted)
        and _options_from(table) == known.options
        and [(*row[:-2], row[-2] or 0, _preferences_from(row[-1])) for row in seats]
        == [_seat_as_read(seat) for seat in known.seats]
    )


# A few setups and preferences serve most tables, so these are parsed once and shared.
@lru_cache(maxsize=256)
def _setup_from(seats: int, rules: str, level: str, company: str, pack: str) -> Setup:
    if level not in LEVELS or not is_company(company):
        raise ValueError("unknown computers")
    return Setup(seats, Rules.from_json(orjson.loads(rules)), level, company, Pack.from_text(pack))


@lru_cache(maxsize=256)
def _preferences_from(text: str | None) -> Preferences:
    """The usual ones for a computer, and in place of any that are not JSON."""
    try:
        return Preferences.from_json(orjson.loads(text or "{}"))
    except orjson.JSONDecodeError:
        return Preferences()


def _options_from(table: Row) -> Options:
    """SQLite gives a time in UTC without its zone."""
    until = datetime.fromisoformat(table["sealed_until"]) if table["sealed_until"] else None
    if until and not until.tzinfo:
        until = until.replace(tzinfo=UTC)
    return Options(
        kind=Kind(table["kind"]),
        hints=table["hints"],
        sealed_until=until,
        title=table["title"],
        results_url=table["results_url"],
        title_key=table["title_key"],
        seal_expired=until is not None and until <= timezone.now(),
    )


def _seat_from(row: tuple[Any, ...]) -> SeatState:
    """In SQLite's JSON, true and false are 1 and 0."""
    number, name, face, player, stand_in, left, wins, name_key, epoch, preferences = row
    columns = number, name, face, player, bool(stand_in), bool(left), wins, name_key
    return SeatState(*columns, epoch=epoch or 0, preferences=_preferences_from(preferences))


def _from_snapshot(game: Row, setup: Setup, moves: tuple[str, ...]) -> GameState | None:
    """With the moves made since. None if it is missing, of another format or damaged."""
    try:
        dumped = orjson.loads(game["snapshot"])
        before, since = moves[: dumped["moves"]], moves[dumped["moves"] :]
        if dumped["check"] != _checksum(dumped, setup, game["first"], game["deck"], before):
            return None
        position = snapshot.load(dumped, setup.rules)
        return position and reduce(GameState.play, map(journal.move_in, since), position)
    except (LookupError, ValueError, TypeError, AttributeError):
        return None


def _checksum(dumped: Row, setup: Setup, first: int, deck: str, moves: tuple[str, ...]) -> int:
    """Ties a snapshot to what it follows from. Sorted, because PostgreSQL reorders keys."""
    parts = [str(dumped[name]) for name in sorted(dumped) if name != "check"]
    return crc32(f"{parts} {setup.seats} {setup.rules} {first} {deck} {' '.join(moves)}".encode())
