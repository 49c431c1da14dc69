"""A deal's par: the books that Normal usually makes from the player's seat.

It takes many games to find, so a page only asks for it, and it is worked out once that page is
on its way.
"""

import logging
import time
from datetime import date
from random import Random
from statistics import fmean
from threading import Lock
from typing import Any

from django.core.handlers.asgi import ASGIHandler
from django.db import Error, close_old_connections, connection

from dailydeal.deals import PLAYER_SEAT, SETUP
from dailydeal.models import Deal
from games.computers.arena import play_out
from games.computers.levels import LEVELS
from games.engine import game
from games.engine.moves import Ask
from games.engine.view import View

logger = logging.getLogger(__name__)

PLAYS = 200
PAUSE = 0.00005

_wanted: dict[date, Deal] = {}
_busy = Lock()


def par_of(deal: Deal) -> int | None:
    """None until it has been worked out, which asking brings about."""
    if deal.average_books is None:
        _wanted[deal.day] = deal
        return None
    return int(deal.average_books + 0.5)


def average_books(deal: Deal, plays: int) -> float:
    return fmean(books_made(deal, plays))


def books_made(deal: Deal, plays: int) -> list[int]:
    """The opponents have the day's own secret, so they reply just as they would to a person."""
    start = game.deal(tuple(deal.deck.split()), SETUP.seats, SETUP.rules)
    normal, own_luck = LEVELS[SETUP.level], Random(deal.secret)

    def choose(view: View, luck: Random) -> Ask:
        # Without this, every other request would wait 5 ms for Python's lock after each query.
        time.sleep(PAUSE)
        return normal(view, own_luck if view.seat == PLAYER_SEAT else luck)

    choosers = [choose] * SETUP.seats
    ends = (play_out(start, choosers, deal.secret) for _ in range(plays))
    return [len(end.books[PLAYER_SEAT]) for end in ends]


def work_out_wanted() -> None:
    """One thread at a time. Processes that race get the same figure, and the first is kept."""
    if not _busy.acquire(blocking=False):
        return
    try:
        while _wanted:
            deal = next(iter(_wanted.copy().values()))
            try:
                unknown = Deal.objects.filter(day=deal.day, secret=deal.secret, average_books=None)
                if unknown.exists():
                    if not connection.in_atomic_block:
                        # Others can use it during the seconds that this takes.
                        connection.close()
                    unknown.update(average_books=average_books(deal, PLAYS))
            except Error as error:
                logger.warning("A par was put off (%s).", type(error).__name__)
            finally:
                del _wanted[deal.day]
    finally:
        _busy.release()


def work_after_request(sender: type | None, **_: Any) -> None:
    """The page is already sent, so nobody waits."""
    if _wanted and sender and issubclass(sender, ASGIHandler):
        work_out_wanted()
        close_old_connections()
