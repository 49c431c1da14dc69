"""A table's state as plain column values: the form in which it is stored."""

from dataclasses import replace
from datetime import datetime
from typing import Any, TypeAlias
from zlib import crc32

from django.utils import timezone

from games.computers.companies import is_company
from games.computers.levels import LEVELS
from games.engine import snapshot
from games.engine.game import GameState
from games.engine.rules import Rules
from games.players.preferences import Preferences
from games.tables.models import GAME_FORMAT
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
        "level": state.setup.level,
        "company": state.setup.company,
        "first": state.first,
        "deck": " ".join(state.deck),
        "secret": state.secret,
    }


def play_columns(state: TableState) -> Row:
    """What every move changes."""
    moves = " ".join(state.moves)
    if not state.game:
        return {"moves": moves, "snapshot": {}, "turn": None, "lifted": ""}
    dumped = snapshot.dump(state.game)
    dumped["check"] = _checksum(dumped, state.setup, state.first, " ".join(state.deck), moves)
    return {"moves": moves, "snapshot": dumped, "turn": state.game.turn, "lifted": state.lifted}


def seat_columns(seat: SeatState) -> Row:
    return {name: getattr(seat, name) for name in SEAT_COLUMNS}


def state_from(table: Row, game: Row, seats: list[Row], stored_as: str = "") -> TableState:
    """Seats also carry their player's `epoch` and `preferences`. Raises UnreadableGameError."""
    try:
        if game["format"] != GAME_FORMAT:
            raise ValueError("unknown format")
        setup = Setup(
            game["seat_count"], Rules.from_json(game["rules"]), game["level"], game["company"]
        )
        if setup.level not in LEVELS or not is_company(setup.company):
            raise ValueError("unknown computers")
        state = TableState(
            id=game["table_id"],
            token=table["token"],
            version=table["version"],
            host_id=table["host_id"],
            options=_options_from(table),
            game_id=game["id"],
            number=game["number"],
            setup=setup,
            seats=tuple(sorted(map(_seat_from, seats), key=lambda seat: seat.number)),
            first=game["first"],
            deck=snapshot.words_in(game["deck"]),
            secret=game["secret"],
            moves=snapshot.words_in(game["moves"]),
            game=_from_snapshot(game, setup),
            lifted=game.get("lifted", ""),
            stored_as=stored_as,
        )
        if state.moves and not state.deck:
            raise ValueError("the deck is missing")
        if state.deck and [seat.number for seat in state.seats] != list(range(setup.seats)):
            raise ValueError("a seat is missing")
    except (ValueError, TypeError, AttributeError) as error:
        raise UnreadableGameError(game["id"], error) from None
    if state.deck and not state.game:
        *_, rebuilt = state.replay()
        return replace(state, game=rebuilt)
    return state


def has_passed(moment: datetime | None) -> bool:
    return moment is not None and moment <= timezone.now()


def _options_from(table: Row) -> Options:
    options = Options(**{name: table[name] for name in OPTION_COLUMNS})
    return replace(options, kind=Kind(options.kind), seal_expired=has_passed(options.sealed_until))


def _seat_from(row: Row) -> SeatState:
    return SeatState(
        **{name: row[name] for name in SEAT_COLUMNS if name in row},
        epoch=row["epoch"] or 0,
        preferences=Preferences.from_json(row["preferences"]),
    )


def _from_snapshot(game: Row, setup: Setup) -> GameState | None:
    """None if it is missing, of another format or damaged. The moves then have the last word."""
    try:
        dumped = game["snapshot"]
        if dumped["check"] != _checksum(dumped, setup, game["first"], game["deck"], game["moves"]):
            return None
        return snapshot.load(dumped, setup.rules)
    except (LookupError, ValueError, TypeError, AttributeError):
        return None


def _checksum(dumped: Row, setup: Setup, first: int, deck: str, moves: str) -> int:
    """Ties a snapshot to what it follows from. Sorted, because PostgreSQL reorders keys."""
    parts = [str(dumped[name]) for name in sorted(dumped) if name != "check"]
    return crc32(f"{parts} {setup.seats} {setup.rules} {first} {deck} {moves}".encode())
