"""Removing what nobody can come back to. Each app's `player_data.py` lists its jobs.

`gofish prune` runs them to the end. A serving process runs a batch of each now and then, so that a
small site needs no cron job.
"""

import logging
import time
from threading import Lock
from typing import Any

from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections, transaction
from django.db.models import QuerySet

from games.players.models import Player
from games.players.player_data import long_unseen
from games.players.registry import PruneJob
from games.tables.operations.locks import lock_players
from gofish_site.accounts import registrations
from gofish_site.accounts.erasing import erase

logger = logging.getLogger(__name__)

PAUSE = 0.15
"""Seconds between batches. On SQLite a waiting move asks again only every tenth of a second."""
REST = 60 * 60
REST_WHEN_BEHIND = 60


def jobs() -> list[PruneJob]:
    return [job for app in registrations.in_order() for job in app.prune]


def run_batch(job: PruneJob) -> int:
    keys = list(job.due().values_list("pk", flat=True)[: job.batch])
    return job.remove(keys) if keys else 0


def run_to_the_end(job: PruneJob) -> int:
    total = 0
    while removed := run_batch(job):
        total += removed
        if removed == job.batch:
            time.sleep(PAUSE)
    return total


def unseen_players() -> QuerySet[Player]:
    return Player.objects.filter(long_unseen(), *(~app.spare() for app in registrations.in_order()))


def remove_players(keys: list[int]) -> int:
    return sum(map(_remove_player, keys))


@transaction.atomic
def _remove_player(key: int) -> bool:
    lock_players(key)
    if not (player := unseen_players().filter(pk=key).first()):
        return False
    for app in registrations.in_order():
        app.before_pruning(player)
    erase(player)
    return True


class Schedule:
    def __init__(self) -> None:
        self._busy = Lock()
        self._due_at = 0.0

    def run_if_due(self) -> bool:
        """One batch of each job. A failure is only logged, and tried again after the rest."""
        if time.time() < self._due_at or not self._busy.acquire(blocking=False):
            return False
        try:
            self._due_at = time.time() + REST
            full = [run_batch(job) == job.batch for job in jobs()]
            if any(full):
                self._due_at = time.time() + REST_WHEN_BEHIND
        except Exception as error:
            logger.warning("Pruning was put off (%s).", type(error).__name__)
        finally:
            self._busy.release()
        return True


_schedule = Schedule()


def prune_after_request(sender: type | None, **_: Any) -> None:
    """The page is already sent, so nobody waits."""
    if sender and issubclass(sender, ASGIHandler) and _schedule.run_if_due():
        close_old_connections()
