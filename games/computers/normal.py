"""Normal remembers the last eight questions. It is the yardstick for Sharp, so it is fixed."""

from collections.abc import Sequence
from random import Random

from games.computers import easy
from games.computers.chance import pick
from games.engine.cards import RANK_OF_FACE, Face
from games.engine.events import Asked, Booked, Drew, DrewLucky, Event
from games.engine.moves import Ask
from games.engine.rules import Rules
from games.engine.view import View

QUESTIONS_REMEMBERED = 8
STALLED_AFTER = 40
"""Questions with an empty pond and no book."""
SMALL_TABLE_STALLED_AFTER = 200
"""Two or three find their own way out of a long run, and Sharp is measured against them."""


def choose(view: View, randomness: Random, span: int = QUESTIONS_REMEMBERED) -> Ask:
    """Another `span` of questions remembered is for measuring the skill score, never for play."""
    remembered = _remembered(view.log, span)
    if not view.pond and _misses(remembered) == span:
        # Otherwise two forgetful players can ask each other for ever.
        return easy.choose(view, randomness)
    has = _who_has_what(remembered, view.rules)
    asks = view.legal_asks
    hits = [ask for ask in asks if has.get((ask.target, ask.face))]
    unknown = [ask for ask in asks if (ask.target, ask.face) not in has]
    if not hits and _stalled(view):
        return pick(unknown or asks, randomness)
    return pick(hits or _to_biggest_hand(unknown or asks, view), randomness)


def _stalled(view: View) -> bool:
    """Under "Ask for one card" a hit can be undone, so the rule of eight misses is not enough.

    Two players can pass cards to and fro for ever, while the one they lack is in a small hand.
    """
    if view.pond or not view.rules.named:
        return False
    run = STALLED_AFTER if view.seats > 3 else SMALL_TABLE_STALLED_AFTER
    return sum(isinstance(event, Asked) for event in view.log[-run:]) == run


def _remembered(log: Sequence[Event], span: int) -> Sequence[Event]:
    questions = 0
    for index in range(len(log) - 1, -1, -1):
        questions += isinstance(log[index], Asked)
        if questions == span:
            return log[index:]
    return log


def _misses(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Asked) and not event.given for event in events)


def _who_has_what(events: Sequence[Event], rules: Rules) -> dict[tuple[int, Face], bool]:
    """True where a seat is thought to have a face, False where it is thought to lack it."""
    has: dict[tuple[int, Face], bool] = {}
    for event in events:
        match event:
            case Asked():
                seat, face, rank = event.seat, event.face, RANK_OF_FACE[event.face]
                if face != rank and rules.pairs:
                    for partner in rules.faces_of(rank):
                        has[seat, partner] = True
                has[seat, face] = face == rank or bool(event.given)
                has[event.target, face] = False
            case Drew(seat):
                has = {key: held for key, held in has.items() if held or key[0] != seat}
            case Booked(_, rank):
                has = {key: held for key, held in has.items() if RANK_OF_FACE[key[1]] != rank}
            case DrewLucky(seat, card):
                has[seat, rules.face_of(card)] = True
    return has


def _to_biggest_hand(asks: Sequence[Ask], view: View) -> list[Ask]:
    most = max(view.hand_sizes[ask.target] for ask in asks)
    return [ask for ask in asks if view.hand_sizes[ask.target] == most]
