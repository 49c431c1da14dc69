"""A game as plain JSON values, so that a move need not replay everything before it."""

from functools import lru_cache
from sys import intern
from typing import Any

from games.engine.events import Asked, Booked, Drew, DrewLucky, Event, Reason
from games.engine.game import GameState
from games.engine.rules import Rules

FORMAT = 2


def dump(game: GameState) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "hands": [" ".join(hand) for hand in game.hands],
        "taken": [" ".join(cards) for cards in game.taken],
        "books": [" ".join(books) for books in game.books],
        "pond": " ".join(game.pond),
        "turn": game.turn,
        "draw_due": game.draw_due,
        "log": ",".join(map(_dump_event, game.log)),
    }


def load(data: dict[str, Any], rules: Rules) -> GameState | None:
    """None for a missing snapshot or another format: rebuild the game from its moves."""
    if data.get("format") != FORMAT:
        return None
    return GameState(
        rules=rules,
        hands=_split_each(data["hands"]),
        taken=_split_each(data["taken"]),
        books=_split_each(data["books"]),
        pond=words_in(data["pond"]),
        turn=data["turn"],
        draw_due=Reason(data["draw_due"]) if data["draw_due"] else None,
        log=tuple(map(_load_event, data["log"].split(","))) if data["log"] else (),
    )


def book_counts(data: dict[str, Any]) -> list[int]:
    """Each seat's. Every format has held them alike, so an old game need not be rebuilt."""
    return [len(books.split()) for books in data.get("books", ())]


def words_in(line: str) -> tuple[str, ...]:
    """Interned, since every open socket keeps a game."""
    return tuple(map(intern, line.split()))


def _split_each(lines: list[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(map(words_in, lines))


# The same few thousand events make up every game, and are shared among those in memory.
@lru_cache(maxsize=8192)
def _dump_event(event: Event) -> str:
    match event:
        case Asked(seat, target, face, given):
            return " ".join((f"ask {seat} {target} {face}", *given))
        case Drew(seat, count, reason):
            return f"draw {seat} {count} {reason}"
        case DrewLucky(seat, card):
            return f"lucky {seat} {card}"
        case Booked(seat, rank, cards):
            return " ".join((f"book {seat} {rank}", *cards))


@lru_cache(maxsize=8192)
def _load_event(text: str) -> Event:
    match text.split():
        case ["ask", seat, target, face, *given]:
            return Asked(int(seat), int(target), face, tuple(given))
        case ["draw", seat, count, reason]:
            return Drew(int(seat), int(count), Reason(reason))
        case ["lucky", seat, card]:
            return DrewLucky(int(seat), card)
        case ["book", seat, rank, *cards]:
            return Booked(int(seat), rank, tuple(cards))
    raise ValueError("unknown event in a snapshot")
