"""A step for each question or draw: its sentences, what moved where, and the board after it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeAlias

from games.engine.events import Asked, Booked, Drew, DrewLucky
from games.engine.game import GameState
from games.engine.view import View
from games.tables.play import journal
from games.tables.play.state import TableState
from games.tables.render.board import Board, board_for
from games.tables.render.context import Scene
from games.tables.render.fragments import book_faces, card_face
from games.tables.wording.story import Line, story

Step: TypeAlias = dict[str, Any]


def steps_through(
    games: Iterator[GameState], scene: Scene, numbers: range, shown: Board | None
) -> tuple[list[Step], Board]:
    """The steps, and the board that they end on. `games` begins just before the first of them.

    Each step carries only the parts of the board that it changes, starting from `shown`.
    """
    told = len(next(games).log)
    steps = []
    for number, game in zip(numbers, games, strict=True):
        view = game.view(scene.voice.you)
        board = board_for(view, scene, passing=number != numbers[-1])
        move, *books = story(view, scene.voice, told)
        steps.append(
            _motion(move, view)
            | {
                "number": number,
                "sentences": move.sentences,
                "books": [_book(each, view) for each in books],
                "board": {"phase": board.phase, "parts": board.parts_since(shown)},
            }
        )
        told, shown = len(game.log), board
    assert shown
    return steps, shown


def games_from(state: TableState, step: int, known: GameState | None) -> Iterator[GameState]:
    """The game at `step` and after each later move. If the first is `known`, none is replayed."""
    if not known:
        yield from islice(state.replay(), step, None)
        return
    game = known
    yield game
    for entry in state.moves[step:-1]:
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
