"""The game record: one line of JSON from which a whole game can be played again."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.engine.cards import RANK_OF_FACE, RANKS, Card, in_order
from games.engine.game import GameState, deal
from games.engine.moves import Ask, IllegalMoveError
from games.engine.rules import CLASSIC, Rules, SetupError

FORMAT = 1
LEVEL_NAMES = ("easy", "normal", "sharp")


class RecordError(ValueError):
    """The message names the cause."""


@dataclass(frozen=True, slots=True)
class Record:
    players: int
    deck: tuple[Card, ...]
    asks: tuple[Ask, ...]
    rules: Rules = CLASSIC
    first: int = 0
    levels: tuple[str | None, ...] | None = None

    @classmethod
    def parse(cls, line: str) -> "Record":
        """Raises RecordError if the line is not shaped like a record. `replay` checks the rest."""
        data = _json_object(line)
        if _whole_number(data, "format") != FORMAT:
            raise RecordError(f"format {data['format']} is unknown; this version reads {FORMAT}")
        players = _whole_number(data, "players")
        deck = _list(data, "deck")
        if not all(isinstance(card, str) for card in deck):
            raise RecordError('deck must hold cards written like "7H" and "10S"')
        try:
            rules = Rules.from_json(data["rules"]) if "rules" in data else CLASSIC
        except SetupError as error:
            raise RecordError(str(error)) from error
        return cls(
            players=players,
            deck=tuple(deck),
            asks=tuple(_ask(n, ask) for n, ask in enumerate(_list(data, "asks"), 1)),
            rules=rules,
            first=_whole_number(data, "first") if "first" in data else 0,
            levels=_levels(data, players) if "levels" in data else None,
        )

    def to_line(self) -> str:
        data: dict[str, object] = {"format": FORMAT, "players": self.players}
        if self.first:
            data["first"] = self.first
        if self.rules != CLASSIC:
            data["rules"] = self.rules.to_json()
        if self.levels is not None:
            data["levels"] = self.levels
        data["deck"] = self.deck
        data["asks"] = [[ask.seat, ask.target, ask.face] for ask in self.asks]
        return json.dumps(data)

    def games(self) -> Iterator[GameState]:
        """The game before each question and after the last, with due draws made."""
        try:
            game = deal(self.deck, self.players, self.rules, self.first).after_due_draws()
        except SetupError as error:
            raise RecordError(str(error)) from error
        yield game
        for number, ask in enumerate(self.asks, 1):
            try:
                game = game.play(ask).after_due_draws()
            except IllegalMoveError as error:
                question = f"seat {ask.seat} asks seat {ask.target} for {ask.face}"
                raise RecordError(f"ask {number} ({question}): {error}") from error
            yield game

    def replay(self) -> GameState:
        """Raises RecordError for a bad deck or an illegal question."""
        *_, game = self.games()
        return game


def position(game: GameState) -> dict[str, object]:
    """The game with every hand face up, as `gofish replay` prints it."""
    return {
        "hands": [list(in_order(hand)) for hand in game.hands],
        "books": [list(books) for books in game.books],
        "pond": len(game.pond),
        "turn": game.turn,
        "winners": list(game.view(None).winners),
    }


def _json_object(line: str) -> dict[str, Any]:
    try:
        data = json.loads(line)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"not JSON ({error.msg} at column {error.colno}); write one whole record on each line"
        ) from error
    except (ValueError, RecursionError) as error:
        raise RecordError("a number is too long, or lists are nested too deeply") from error
    if not isinstance(data, dict):
        raise RecordError("a record must be a JSON object")
    return data


def _field(data: dict[str, Any], key: str) -> object:
    if key not in data:
        raise RecordError(f"{key} is missing")
    return data[key]


def _whole_number(data: dict[str, Any], key: str) -> int:
    value = _field(data, key)
    if type(value) is not int:
        raise RecordError(f"{key} must be a whole number, not {json.dumps(value)[:40]}")
    return value


def _list(data: dict[str, Any], key: str) -> list[Any]:
    value = _field(data, key)
    if not isinstance(value, list):
        raise RecordError(f"{key} must be a list")
    return value


def _ask(number: int, data: object) -> Ask:
    if not isinstance(data, list) or [type(part) for part in data] != [int, int, str]:
        raise RecordError(f'ask {number} must be asker, seat asked and rank, like [0, 1, "7"]')
    if data[2] not in RANK_OF_FACE:
        raise RecordError(
            f"ask {number}: {data[2]!r} is not one of the ranks {' '.join(RANKS)}, "
            'or a card such as "7H"'
        )
    return Ask(*data)


def _levels(data: dict[str, Any], players: int) -> tuple[str | None, ...]:
    levels = _list(data, "levels")
    if len(levels) != players or any(level not in (*LEVEL_NAMES, None) for level in levels):
        raise RecordError(f"levels must give {', '.join(LEVEL_NAMES)} or null for each seat")
    return tuple(levels)
