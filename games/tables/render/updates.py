"""The one question that socket, POST and polling all answer: what has this screen not seen?"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeAlias

from django.utils import translation

from games.engine.events import Asked, Booked
from games.engine.view import View
from games.players.identity import Viewer
from games.tables.live.presence import Presence, presence_at
from games.tables.operations.dispatch import Outcome
from games.tables.play.protocol import Message, Seen
from games.tables.play.refusals import Refusal
from games.tables.play.secrecy import require_may_see, require_no_curtain
from games.tables.play.state import SeatState, TableState
from games.tables.render import editions, handover
from games.tables.render.board import Board, board_for
from games.tables.render.context import Scene
from games.tables.render.notices import notices_in
from games.tables.render.outlook import Outlook
from games.tables.render.steps import games_from, steps_through
from games.tables.wording import talk
from games.tables.wording.refusals import sentence_for
from games.tables.wording.story import story

Update: TypeAlias = dict[str, Any]

MOST_STEPS = 300
MOST_STEPS_AFTER_ABSENCE = 8
RECAP_LINES = 4


def seen_at(state: TableState, viewer: Viewer) -> Seen:
    """Where a screen stands once it shows `state`."""
    return Outlook.of(state, viewer).seen_at(state)


def position_of(state: TableState, viewer: Viewer) -> Update:
    outlook = Outlook.of(state, viewer)
    return _position(state, outlook.seen_at(state), outlook)


@dataclass(slots=True)
class Screen:
    """What one browser was last sent. A socket keeps this, so that it need send only changes."""

    viewer: Viewer
    state: TableState | None = None
    seen: Seen | None = None
    board: Board | None = None
    """None if the browser got its board some other way."""
    outlook: Outlook | None = None

    def answer(self, message: Message, outcome: Outcome) -> Update:
        state = outcome.state
        if (farewell := editions.answer_to_old_tab(message, state)) is not None:
            return farewell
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
        outlook = Outlook.of(state, self.viewer)
        if outlook.seen_at(state) != seen or (state.awaited and state.awaited.is_computer):
            return False
        self.outlook, self.state, self.seen = outlook, state, seen
        return True

    def notices(self, presence: Presence) -> dict[str, Any]:
        with self.speaking():
            return notices_in(presence, self.viewer)

    def speaking(self) -> AbstractContextManager[None]:
        """Words made inside this block are in the language of the last update."""
        if not self.outlook or self.outlook.cast.language == translation.get_language():
            return nullcontext()
        return translation.override(self.outlook.cast.language)

    def update(
        self, state: TableState, seen: Seen, *, absent: bool = False, mover: SeatState | None = None
    ) -> Update:
        """Steps if there are some to show, the present board in doubt, and otherwise no HTML."""
        require_may_see(state, self.viewer)
        outlook, now = self.outlook, self.seen
        if not (outlook and self.state and outlook.lasts(self.state, state)):
            outlook, now = Outlook.of(state, self.viewer), None
        if not now or state is not self.state:
            now = outlook.seen_at(state)
        self.outlook = outlook
        update = _position(state, now, outlook)
        if seen != self.seen:
            self.state = self.board = None
        if not state.game or seen.stage != now.stage:
            self.board = None
        elif seen != now:
            most_steps = MOST_STEPS_AFTER_ABSENCE if absent else MOST_STEPS
            with self.speaking():
                update |= self._changes(state, outlook, seen, most_steps, mover)
        self.state, self.seen = state, now
        return update

    def _changes(
        self,
        state: TableState,
        outlook: Outlook,
        seen: Seen,
        most_steps: int,
        mover: SeatState | None,
    ) -> Update:
        assert state.game
        require_no_curtain(state, self.viewer)
        scene, cast = outlook.scene, outlook.cast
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
            steps, self.board = steps_through(games, scene, numbers, self.board, cast=cast)
            return changes | {"steps": steps}
        view = state.game.view(scene.voice.you)
        self.board = board_for(view, scene, cast=cast)
        changes["board"] = {"phase": self.board.phase, "parts": self.board.parts_since(None)}
        if scene.shared_by:
            changes["board"]["side"] = handover.side_of(state, scene)
        taken_up = (
            scene.shared_by and scene.own and not seen.look.endswith(handover.side_mark(scene.own))
        )
        if missed > 0 or taken_up:
            changes["recap"] = recap(view, scene)[-RECAP_LINES:]
        return changes


def answer_to(message: Message, outcome: Outcome, viewer: Viewer) -> Update:
    return Screen(viewer).answer(message, outcome)


def recap(view: View, scene: Scene) -> list[str]:
    """What has happened from the viewer's own last question on."""
    own = (
        n for n, each in enumerate(view.log) if isinstance(each, Asked) and each.seat == view.seat
    )
    return [line.text for line in story(view, scene.voice, max(own, default=0))]


def opening(view: View, scene: Scene) -> list[str]:
    """What is read aloud to someone who has yet to ask: who they are, and any dealt books."""
    voice = scene.voice
    if voice.you is None or any(asked.seat == voice.you for asked in view.questions):
        return []
    hello = dict.fromkeys([talk.welcome(voice, voice.you)[1], talk.introduction(voice, voice.you)])
    dealt = takewhile(lambda line: isinstance(line.event, Booked), story(view, voice))
    return [*hello, *(line.text for line in dealt)]


def _position(state: TableState, now: Seen, outlook: Outlook) -> Update:
    return {
        "version": state.version,
        "stage": now.stage,
        "step": now.step,
        "look": now.look,
        "language": outlook.cast.language,
    }
