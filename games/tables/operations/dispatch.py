"""Where a form and a socket message meet: do what was asked, and say how the table stands."""

from dataclasses import dataclass

from games.engine.moves import Fault
from games.players import limits
from games.players.identity import Viewer
from games.tables.live import broadcast, presence
from games.tables.operations import actions, commit
from games.tables.play.protocol import Message
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.state import TableState
from games.tables.storage import store
from games.tables.wording.reactions import REACTIONS

LOOKING = ("sync", "beat")


@dataclass(frozen=True, slots=True)
class Outcome:
    state: TableState
    event: broadcast.Event | None = None
    """For the caller to broadcast."""
    refusal: Refusal | Fault | None = None


def handle(token: str, viewer: Viewer, message: Message) -> Outcome:
    """Whatever it returns is already saved. Raises NoSuchTableError and LimitError."""
    if viewer.player_id and message.do not in LOOKING:
        (limits.REACTIONS if message.do == "react" else limits.MOVES).spend(viewer.player_id)
    try:
        if message.do in LOOKING:
            state = store.load(token)
            note_heartbeat(state, viewer, message)
            if not (state.awaited and state.awaited.is_computer):
                return Outcome(state)
            # Its player was deleted behind the table's back, so nobody has made this move.
            state = commit.commit(token, lambda present: present).after
            return Outcome(state, broadcast.changed(state))
        if message.do in ("react", "answered", "decline"):
            state = store.load(token)
            _change_presence(state, viewer, message)
            return Outcome(state, broadcast.presence_changed(state.id))
        change = commit.commit(token, lambda state: actions.decide(state, viewer, message))
    except RefusedError as error:
        return Outcome(store.load(token), refusal=error.reason)
    if message.do == "let-in" and message.target is not None:
        presence.drop_request(change.after, message.target)
    return Outcome(change.after, broadcast.changed(change.after) if change.happened else None)


def note_heartbeat(state: TableState, viewer: Viewer, message: Message) -> None:
    if state.options.friends and (seat := state.seat_of(viewer)):
        up_to_date = message.seen.step == len(state.moves)
        presence.mark_here(state, seat, message.waiting if up_to_date else None)


def _change_presence(state: TableState, viewer: Viewer, message: Message) -> None:
    seat = actions.own_seat(state, viewer)
    actions.require_friends(state)
    if message.do == "decline":
        request = actions.pending_request(state, message)
        assert message.target is not None
        presence.request_seat(state, message.target, request._replace(declined=True))
    elif message.do == "answered":
        if message.answered is None or message.answered > len(state.moves):
            raise RefusedError(Refusal.MALFORMED)
        presence.note_answer(state, seat, message.answered)
    elif message.reaction in REACTIONS:
        presence.react(state, seat, presence.Reaction(message.reaction, message.id or 0))
    else:
        raise RefusedError(Refusal.MALFORMED)
