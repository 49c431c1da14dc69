"""A step for each question or draw: its sentences, what moved where, and the board after it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeAlias

from games.engine.events import Asked, Booked, Drew, DrewLucky
from games.engine.game import Game
from games.engine.view import View
from games.tables import journal
from games.tables.board import Scene, board_for, book_faces, card_face
from games.tables.state import TableState
from games.tables.wording.story import Line, story

Step: TypeAlias = dict[str, Any]


def steps_since(state: TableState, scene: Scene, seen: int, known: TableState | None) -> list[Step]:
    """The steps after the first `seen`. Each carries only the parts of the board that it changes.

    `known` is an earlier state of the table. If it stood at `seen`, nothing need be replayed.
    """
    games = _games_from(state, seen, known)
    told = len(next(games).log)
    shown: dict[str, Any] = {}
    steps = []
    for number, game in enumerate(games, seen + 1):
        view = game.view(scene.voice.you)
        board = board_for(view, scene, passing=number < len(state.moves))
        changed = {name: html for name, html in board.parts.items() if shown.get(name) != html}
        move, *books = story(view, scene.voice, told)
        steps.append(
            _motion(move, view)
            | {
                "number": number,
                "sentences": move.sentences,
                "books": [_book(each, view) for each in books],
            }
            | {"board": {"phase": board.phase, "parts": changed}}
        )
        told, shown = len(game.log), board.parts
    return steps


def _games_from(state: TableState, seen: int, known: TableState | None) -> Iterator[Game]:
    if not (known and known.game and (known.number, len(known.moves)) == (state.number, seen)):
        yield from islice(state.replay(), seen, None)
        return
    game = known.game
    yield game
    for entry in state.moves[seen:-1]:
        game = game.play(journal.move_in(entry))
        yield game
    assert state.game
    yield state.game


def _motion(line: Line, view: View) -> Step:
    """Someone without a seat is sent no card, not even one that the players were shown."""
    match line.event:
        case Asked(seat, target, _, given):
            step, count, shown = {"kind": "ask", "target": target}, len(given), given
        case DrewLucky(seat, card):
            step, count, shown = {"kind": "lucky"}, 1, (card,)
        case Drew(seat, count):
            step, shown = {"kind": "draw"}, view.taken[-count:] if seat == view.seat else ()
        case Booked():
            raise AssertionError("a book never begins a step")
    faces = [] if view.seat is None else [card_face(card) for card in shown]
    return step | {"seat": seat, "count": count, "faces": faces}


def _book(line: Line, view: View) -> Step:
    assert isinstance(line.event, Booked)
    seat, rank = line.event.seat, line.event.rank
    return {
        "seat": seat,
        "rank": rank,
        "faces": book_faces(rank, view),
        "sentences": line.sentences,
    }
