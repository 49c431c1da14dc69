"""Keeps reactions, tapped answers and news for a moment. None of it raises a table's version."""

import secrets
import time
from typing import Any

from django.core.cache import cache

from games.tables.play.chatter import Chatter, NewsItem, Reaction
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState

REACTION_KEPT = 6
ANSWER_KEPT = 10 * 60
NEWS_KEPT = 20
MOST_NEWS = 3
REMATCH_QUESTION_KEPT = 5 * 60


def react(state: TableState, seat: SeatState, reaction: Reaction) -> None:
    """One key for the table, since every heartbeat reads it."""
    key = _reactions_key(state)
    cache.set(key, cache.get(key, {}) | {seat.number: (time.time(), reaction)}, REACTION_KEPT)


def note_answer(state: TableState, seat: SeatState, step: int) -> None:
    """A second tab that is further behind takes nothing back."""
    key = _answer_key(state, seat)
    cache.set(key, max(step, cache.get(key, 0)), ANSWER_KEPT)


def tell(state: TableState, news: list[tuple[Happening, SeatState]]) -> None:
    if news:
        now, key = time.time(), _news_key(state)
        items = [
            NewsItem(secrets.token_hex(4), now, what, s.player_id, s.name, s.name_key)
            for what, s in news
        ]
        cache.set(key, [*cache.get(key, []), *items][-MOST_NEWS:], NEWS_KEPT)


def want_rematch(state: TableState) -> None:
    cache.set(_rematch_key(state), True, REMATCH_QUESTION_KEPT)


def keys_at(state: TableState) -> list[str]:
    """What `chatter_in` needs from the cache."""
    rematch = [_rematch_key(state)] if state.over else []
    answering = [seat for seat in state.people if state.preferences_of(seat).answer_self]
    answers = [_answer_key(state, seat) for seat in answering]
    return [_reactions_key(state), _news_key(state), *answers, *rematch]


def chatter_in(found: dict[str, Any], state: TableState, now: float) -> Chatter:
    reactions = found.get(_reactions_key(state), {})
    return Chatter(
        {number: each for number, (at, each) in reactions.items() if now - at < REACTION_KEPT},
        {s.number: found[key] for s in state.seats if (key := _answer_key(state, s)) in found},
        tuple(item for item in found.get(_news_key(state), ()) if now - item.at < NEWS_KEPT),
        _rematch_key(state) in found,
    )


def _reactions_key(state: TableState) -> str:
    return f"reactions:{state.id}"


def _answer_key(state: TableState, seat: SeatState) -> str:
    return f"answered:{state.id}:{state.number}:{seat.number}"


def _news_key(state: TableState) -> str:
    return f"news:{state.id}"


def _rematch_key(state: TableState) -> str:
    return f"rematch:{state.id}:{state.number}"
