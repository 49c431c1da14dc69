"""Where a form and a socket message meet: do what was asked, and say how the table stands."""

from dataclasses import dataclass, replace

from games.engine.moves import Fault
from games.players import limits
from games.players.viewer import Viewer
from games.tables.live import broadcast, chatter, presence
from games.tables.operations import (
    actions,
    commit,
    loans,
    rematch,
    requests,
    reseating,
    supervision,
)
from games.tables.play import sharing
from games.tables.play.chatter import Reaction
from games.tables.play.presence import Sighting
from games.tables.play.protocol import Message
from games.tables.play.refusals import Refusal, RefusedError, require
from games.tables.play.requests import Loss
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState
from games.tables.storage import outsiders, reactions, skills, store
from games.tables.wording.reactions import REACTIONS

LOOKING = ("sync", "beat")
SAW_REACTION = "saw"
FEW_STEPS = 8
"""More than this at once are a long job."""
ANSWERS = ("let-in", "decline")
ABOUT_A_LOAN = ("keep-loan", "stop-loan")
RESEATING = dict.fromkeys(["leave", "again", "rearrange", rematch.KEEP_SEATS]) | {
    "remove": Loss.REMOVED,
    rematch.WITHOUT: Loss.LEFT_OUT,
}
"""The actions by which people come or go, and what anyone who loses a seat by it is told."""


@dataclass(frozen=True, slots=True)
class Outcome:
    state: TableState
    event: broadcast.Event | None = None
    """For the caller to broadcast."""
    refusal: Refusal | Fault | None = None
    mover: SeatState | None = None
    """Who held a shared device for this move. Only its answer may show them what they drew."""
    brief: bool = False
    """They have caught up so much lately that a recap must do in place of many steps."""


def handle(
    token: str,
    viewer: Viewer,
    message: Message,
    meter: limits.Meter | None = None,
    known: TableState | None = None,
) -> Outcome:
    """Whatever it returns is already saved. Raises NoSuchTableError and LimitError.

    `meter` says whom to count it against, and `known` is as for `store.load`.
    """
    meter = meter or limits.Meter(viewer.counted_as if viewer.player_id else None)
    if message.do in (*LOOKING, SAW_REACTION):
        meter.spend(limits.LOOKS)
    else:
        meter.spend(limits.REACTIONS if message.do == "react" else limits.MOVES)
    outcome = _carry_out(token, viewer, message, known)
    missed = 0 if message.seen.step is None else len(outcome.state.moves) - message.seen.step
    if missed > FEW_STEPS:
        try:
            meter.spend(limits.CATCHING_UP, missed)
        except limits.LimitError:
            return replace(outcome, brief=True)
    return outcome


def _carry_out(token: str, viewer: Viewer, message: Message, known: TableState | None) -> Outcome:
    try:
        if message.do in LOOKING:
            return _look(token, viewer, message, known)
        if message.do in ("react", "answered", "withdraw"):
            state = store.load(token, known=known)
            _change_presence(state, viewer, message)
            return Outcome(state, broadcast.presence_changed(state.id))
        if message.do == SAW_REACTION:
            state = store.load(token, known=known)
            reactions.note_shown(state, message.target, message.reaction, state.seats_of(viewer))
            return Outcome(state)
        if message.do in ABOUT_A_LOAN:
            return _answer_news(token, viewer, message)
        change = _change(token, viewer, message, known)
    except RefusedError as error:
        state = store.load(token, known=known)
        if error.reason is Refusal.SOMEONE_MISSING:
            chatter.want_rematch(state)
            return Outcome(state, broadcast.presence_changed(state.id))
        return Outcome(state, refusal=error.reason)
    skills.note_memory_helper(change.after, change.after.seat_of(viewer))
    if change.happened:
        mover = change.before.seat_of(viewer) if viewer.housemates and message.is_move else None
        return Outcome(change.after, broadcast.changed(change.after), mover=mover)
    answered = message.do in ANSWERS
    return Outcome(change.after, broadcast.presence_changed(change.after.id) if answered else None)


def _look(token: str, viewer: Viewer, message: Message, known: TableState | None) -> Outcome:
    state = store.load(token, known=known)
    note_heartbeat(state, viewer, message)
    skills.note_memory_helper(state, state.seat_of(viewer))
    if not (state.awaited and state.awaited.is_computer):
        return Outcome(state)
    # Its player was deleted behind the table's back, so nobody has made this move.
    state = commit.commit(token, lambda present: present).after
    return Outcome(state, broadcast.changed(state))


def _answer_news(token: str, viewer: Viewer, message: Message) -> Outcome:
    seats = store.load(token).seats_of(viewer)
    if message.player in viewer.newly_lent.intersection(seat.player_id for seat in seats):
        loans.answer_news(message.player, is_them=message.do == "keep-loan")
    return Outcome(store.load(token))


def _change(
    token: str, viewer: Viewer, message: Message, known: TableState | None
) -> commit.Change:
    if message.do in ANSWERS:
        return requests.answer(token, viewer, message)

    def decide(state: TableState) -> TableState:
        supervision.require_not_paused(state)
        return actions.decide(state, viewer, message)

    if message.do in RESEATING:
        return reseating.reseat(token, decide, loss=RESEATING[message.do])
    change = commit.commit(token, decide, known=known)
    if message.do == "back" and change.happened:
        back = [seat for seat in change.after.seats_of(viewer) if seat not in change.before.seats]
        chatter.tell(change.after, [(Happening.BACK, seat) for seat in back])
    return change


def note_heartbeat(state: TableState, viewer: Viewer, message: Message) -> None:
    presence.record(sightings_in(state, viewer, message))


def sightings_in(state: TableState, viewer: Viewer, message: Message) -> dict[str, Sighting]:
    if not state.abilities.shows_presence:
        return {}
    seats = state.seats_of(viewer)
    waiting = message.waiting if message.seen.step == len(state.moves) else None
    found = presence.sightings_of(state, [seat.player_id for seat in seats], waiting)
    if viewer.housemates or not seats:
        found |= presence.sightings_of(state, seatless(state, viewer))
    return found


def seatless(state: TableState, viewer: Viewer) -> list[int]:
    """The players in this browser who may be waiting for a seat."""
    if state.must_prove_again(viewer):
        return []
    players = [key for key in viewer.players if not state.seat_of_player(key)]
    if players and viewer.housemates:
        asking = outsiders.copy_of(state.id).requests
        return [key for key in players if key in asking]
    return players


def _change_presence(state: TableState, viewer: Viewer, message: Message) -> None:
    if message.do == "withdraw":
        require(state.abilities.takes_guests)
        requests.withdraw(state, viewer)
        return
    actions.own_seat(state, viewer)
    require(state.abilities.shows_presence)
    if message.do == "answered":
        if message.answered is None or message.answered > len(state.moves):
            raise RefusedError(Refusal.MALFORMED)
        for seat in state.seats_of(viewer):
            chatter.note_answer(state, seat, message.answered)
    elif message.reaction in REACTIONS and (speaker := sharing.in_charge(state, viewer)):
        if state.abilities.takes_guests:
            elsewhere = set(state.people) - set(state.seats_of(viewer))
            reactions.leave(state, speaker, message.reaction, elsewhere)
        chatter.react(state, speaker, Reaction(message.reaction, message.id or 0))
    else:
        raise RefusedError(Refusal.MALFORMED)
