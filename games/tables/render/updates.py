"""The one question that socket, POST and polling all answer: what has this screen not seen?"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeAlias
from zlib import crc32

from django.utils import translation

from games.engine.events import Asked, Booked
from games.engine.view import View
from games.players.viewer import Viewer
from games.tables.live.presence import presence_at
from games.tables.operations.dispatch import Outcome
from games.tables.play.presence import Presence
from games.tables.play.protocol import Message, Seen
from games.tables.play.refusals import Refusal
from games.tables.play.secrecy import require_may_see, require_no_curtain
from games.tables.play.state import SeatState, TableState
from games.tables.render import handover, page_version
from games.tables.render.board import Board, board_for
from games.tables.render.credits import Credits
from games.tables.render.notices import notices_in
from games.tables.render.scene import Scene
from games.tables.render.steps import games_from, steps_through
from games.tables.wording import talk
from games.tables.wording.reading import read_by
from games.tables.wording.refusals import sentence_for
from games.tables.wording.story import story

Update: TypeAlias = dict[str, Any]

MOST_STEPS = 300
MOST_STEPS_AFTER_ABSENCE = 8
RECAP_LINES = 4


def position_of(state: TableState, viewer: Viewer) -> Update:
    scene = _scene(state, viewer)
    return _position(state, _seen(state, scene), scene)


@dataclass(slots=True)
class Screen:
    """What one browser was last sent. A socket keeps this, so that it need send only changes."""

    viewer: Viewer
    state: TableState | None = None
    seen: Seen | None = None
    board: Board | None = None
    """None if the browser got its board some other way."""
    scene: Scene | None = None

    def answer(self, message: Message, outcome: Outcome) -> Update:
        state = outcome.state
        absent = message.absent or outcome.brief
        update = self.update(state, message.seen, absent=absent, mover=outcome.mover)
        update["reply"] = message.id
        # A stale move is usually the second half of a double tap, and the steps explain the rest.
        if outcome.refusal and outcome.refusal is not Refusal.STALE:
            with self.speaking():
                update["refusal"] = sentence_for(outcome.refusal)
        if not message.is_move and state.abilities.shows_presence:
            update["notices"] = self.notices(presence_at(state))
        return update

    def resume(self, state: TableState, seen: Seen) -> bool:
        """Carry on from an earlier socket, if the browser shows `state` and awaits a person."""
        scene = _scene(state, self.viewer)
        if _seen(state, scene) != seen or (state.awaited and state.awaited.is_computer):
            return False
        self.scene, self.state, self.seen = scene, state, seen
        return True

    def notices(self, presence: Presence) -> dict[str, Any]:
        with self.speaking():
            return notices_in(presence, self.viewer)

    def speaking(self) -> AbstractContextManager[None]:
        """Words made inside this block are in the language of the last update."""
        if not self.scene or self.scene.voice.language == translation.get_language():
            return nullcontext()
        return translation.override(self.scene.voice.language)

    def update(
        self, state: TableState, seen: Seen, *, absent: bool = False, mover: SeatState | None = None
    ) -> Update:
        """Steps if there are some to show, the present board in doubt, and otherwise no HTML."""
        require_may_see(state, self.viewer)
        scene, now = self.scene, self.seen
        if (
            not scene
            or scene.shared_by
            or not (self.state and _only_moves_between(self.state, state))
        ):
            scene, now = _scene(state, self.viewer), None
        if not now or state is not self.state:
            now = _seen(state, scene)
        if self.scene and self.scene.voice.language != scene.voice.language:
            self.board = None
        self.scene = scene
        update = _position(state, now, scene)
        if seen != self.seen:
            self.state = self.board = None
        if not state.game or seen.stage != now.stage:
            self.board = None
        elif seen != now:
            most_steps = MOST_STEPS_AFTER_ABSENCE if absent else MOST_STEPS
            with self.speaking():
                update |= self._changes(state, scene, seen, most_steps, mover)
        self.state, self.seen = state, now
        return update

    def _changes(
        self,
        state: TableState,
        scene: Scene,
        seen: Seen,
        most_steps: int,
        mover: SeatState | None,
    ) -> Update:
        assert state.game
        require_no_curtain(state, self.viewer)
        missed = -1 if seen.step is None else len(state.moves) - seen.step
        changes: Update = {"hints": state.options.hints}
        if seen.step is not None and 0 < missed <= most_steps:
            games = games_from(state, seen.step, self.state.game if self.state else None)
            # A screen with any other look must ask again, or it could keep a stale part.
            changes["follows"] = seen.look
            if scene.shared_by:
                across = state, scene, games, seen.look, mover, self.viewer
                return changes | handover.steps_across_hands(*across)
            numbers = range(seen.step + 1, len(state.moves) + 1)
            steps, self.board = steps_through(games, scene, numbers, self.board)
            return changes | {"steps": steps}
        view = state.game.view(scene.voice.you)
        self.board = board_for(view, scene)
        changes["board"] = {"phase": self.board.phase, "parts": self.board.html()}
        if scene.shared_by:
            changes["board"]["side"] = handover.side_of(state, scene)
        changed_hands = (
            scene.shared_by and scene.own and not seen.look.endswith(handover.side_mark(scene.own))
        )
        if missed > 0 or changed_hands:
            changes["recap"] = recap(state, view, scene)[-RECAP_LINES:]
        return changes


def answer_to(message: Message, outcome: Outcome, viewer: Viewer) -> Update:
    return Screen(viewer).answer(message, outcome)


def recap(state: TableState, view: View, scene: Scene) -> list[str]:
    """What has happened from the viewer's own last question on."""
    own = (
        n for n, each in enumerate(view.log) if isinstance(each, Asked) and each.seat == view.seat
    )
    lines = Credits.of(state, scene.voice, {}).story(view, max(own, default=0))
    return [line.text for line, _credit in lines]


def opening(view: View, scene: Scene) -> list[str]:
    """What is read aloud to someone who has yet to ask: who they are, and any dealt books."""
    voice = scene.voice
    if voice.you is None or any(asked.seat == voice.you for asked in view.questions):
        return []
    hello = dict.fromkeys([talk.welcome(voice, voice.you)[1], talk.introduction(voice, voice.you)])
    dealt = takewhile(lambda line: isinstance(line.event, Booked), story(view, voice))
    return [*hello, *(line.text for line in dealt)]


def _scene(state: TableState, viewer: Viewer) -> Scene:
    with read_by(state, viewer):
        return Scene.unchecked(state, viewer)


def _only_moves_between(before: TableState, after: TableState) -> bool:
    return bool(
        before.game
        and before.number == after.number
        # Not `==`, which overlooks preferences and who has signed out.
        and before.seats is after.seats
        and before.options is after.options
    )


def _seen(state: TableState, scene: Scene) -> Seen:
    seats = ".".join([str(seat.number) for seat in scene.played_here])
    stage = f"{state.number}-{seats or 'watching'}" if state.game else "lobby"
    shown = b"%d %d" % (state.version, page_version.past(state, scene.own))
    side = handover.side_mark(scene.own) if scene.shared_by else ""
    look = f"{scene.page_version}{crc32(shown, scene.digest):x}{side}"
    return Seen(stage, len(state.moves), look)


def _position(state: TableState, now: Seen, scene: Scene) -> Update:
    return {
        "version": state.version,
        "stage": now.stage,
        "step": now.step,
        "look": now.look,
        "language": scene.voice.language,
    }
