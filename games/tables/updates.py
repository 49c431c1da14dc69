"""The one question that socket, POST and polling all answer: what has this screen not seen?"""

from typing import Any, TypeAlias
from zlib import crc32

from games.engine.events import Asked
from games.engine.view import View
from games.players.identity import Viewer
from games.tables.board import Scene, board_for
from games.tables.exchange import Outcome
from games.tables.messages import Message, Seen
from games.tables.notices import notices_for
from games.tables.refusals import Refusal
from games.tables.state import TableState
from games.tables.steps import steps_since
from games.tables.wording.refusals import sentence_for
from games.tables.wording.story import story

Update: TypeAlias = dict[str, Any]

MOST_STEPS = 300
MOST_STEPS_AFTER_ABSENCE = 8
RECAP_LINES = 4


def seen_at(state: TableState, viewer: Viewer) -> Seen:
    """Where a screen stands once it shows `state`."""
    own = state.seat_of(viewer)
    stage = f"{state.number}-{own.number if own else 'watching'}" if state.game else "lobby"
    # The same in every process, which hash() is not.
    shown = (
        state.version,
        [(seat.name, seat.face) for seat in state.seats],
        own and own.preferences,
    )
    return Seen(stage, len(state.moves), f"{crc32(repr(shown).encode()):x}")


def position_of(state: TableState, viewer: Viewer) -> Update:
    now = seen_at(state, viewer)
    return {"version": state.version, "stage": now.stage, "step": now.step, "look": now.look}


def update_for(
    state: TableState,
    viewer: Viewer,
    seen: Seen,
    *,
    known: TableState | None = None,
    absent: bool = False,
) -> Update:
    """Steps where there are some to show, the present board in doubt, and otherwise no HTML."""
    update = position_of(state, viewer)
    missed = -1 if seen.step is None else len(state.moves) - seen.step
    if not state.game or seen.stage != update["stage"]:
        return update
    if not missed and seen.look == update["look"]:
        return update
    scene = Scene.of(state, viewer)
    update["hints"] = state.options.hints
    if seen.step is not None and 0 < missed <= (MOST_STEPS_AFTER_ABSENCE if absent else MOST_STEPS):
        return update | {"steps": steps_since(state, scene, seen.step, known)}
    view = state.game.view(scene.voice.you)
    board = board_for(view, scene)
    update["board"] = {"phase": board.phase, "parts": board.parts}
    if missed > 0:
        update["recap"] = recap(view, scene)[-RECAP_LINES:]
    return update


def answer_to(
    message: Message, outcome: Outcome, viewer: Viewer, known: TableState | None = None
) -> Update:
    update = update_for(outcome.state, viewer, message.seen, known=known, absent=message.absent)
    update["reply"] = message.id
    # A stale move is usually the second half of a double tap, and the steps explain the rest.
    if outcome.refusal and outcome.refusal is not Refusal.STALE:
        update["refusal"] = sentence_for(outcome.refusal)
    if message.do not in ("ask", "fish") and (notices := notices_for(outcome.state, viewer)):
        update["notices"] = notices
    return update


def recap(view: View, scene: Scene) -> list[str]:
    """What has happened from the viewer's own last question on."""
    own = (
        n for n, each in enumerate(view.log) if isinstance(each, Asked) and each.seat == view.seat
    )
    return [line.text for line in story(view, scene.voice, max(own, default=0))]
