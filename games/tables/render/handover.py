"""What a shared device has not seen. Its board is drawn from its holder's side, or from nobody's.

A step is shown from a person's side only while they hold the device, or in the answer to the move
that ended their turn. So no later request, whatever step it names, can bring a hand back.
"""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from django.utils import translation

from games.engine.game import GameState
from games.players.viewer import Viewer
from games.tables.play import journal, sharing
from games.tables.play.state import SeatState, TableState
from games.tables.render.board import Board, board_for
from games.tables.render.scene import Scene
from games.tables.render.steps import Step, steps_through
from games.tables.wording.reading import language_at, language_of


def side_mark(holder: SeatState | None) -> str:
    """The end of a shared screen's `look`, by which it says whose side it is showing."""
    return f".{holder.number if holder else 'all'}"


def side_of(state: TableState, scene: Scene) -> dict[str, Any]:
    """What the page's script needs in order to turn the table round."""
    return {
        "you": scene.voice.you,
        "others": scene.voice.others,
        "player": (scene.own or sharing.next_to_hold(state, scene.shared_by)).player_id,
        "preferences": scene.preferences.to_json(),
    }


def whole_board(state: TableState, scene: Scene, board: Board) -> dict[str, Any]:
    return {"phase": board.phase, "parts": board.html(), "side": side_of(state, scene)}


def steps_across_hands(
    state: TableState,
    scene: Scene,
    games: Iterator[GameState],
    look: str,
    mover: SeatState | None,
    viewer: Viewer,
) -> dict[str, Any]:
    """The steps through `games`. One has a board `before` it if it is seen from another side,
    and the present board comes `then`, unless the holder has kept the device throughout."""
    assert state.game
    path = list(games)
    done = len(state.moves) - len(path) + 1
    kept = scene.own is not None and look.endswith(side_mark(scene.own))
    if kept:
        runs = [(scene.own, len(path) - 1)]
    else:
        own = _moves_in_a_row(state.moves[done:], mover)
        runs = [(mover, own), (None, len(path) - 1 - own)]
    steps: list[Step] = []
    for holder, count in runs:
        if not count:
            continue
        language = language_of(holder, viewer) if holder else language_at(state, viewer)
        start, numbers = len(steps), range(done + 1, done + count + 1)
        with translation.override(language):
            side, before = Scene.from_seat(state, holder, scene.shared_by), None
            if not look.endswith(side_mark(holder)):
                before = board_for(path[start].view(side.voice.you), side, passing=True)
            run = islice(path, start, start + count + 1)
            steps += steps_through(run, side, numbers, before, passing=not kept)[0]
            if before:
                steps[start]["before"] = whole_board(state, side, before) | {"language": language}
        for step in steps[start:]:
            step["board"]["language"] = language
        done, look = done + count, side_mark(holder)
    if kept:
        return {"steps": steps}
    present = board_for(state.game.view(scene.voice.you), scene)
    return {"steps": steps, "then": whole_board(state, scene, present)}


def _moves_in_a_row(entries: tuple[str, ...], seat: SeatState | None) -> int:
    if not seat:
        return 0
    return len(list(takewhile(lambda each: journal.move_in(each).seat == seat.number, entries)))
