"""A serving process prunes a little now and then, so that a small site needs no cron job."""

import logging
import time
from threading import Lock
from typing import Any

from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections

from gofish_site.accounts.pruning import CHORES

logger = logging.getLogger(__name__)

REST = 60 * 60
REST_WHEN_BEHIND = 60


class Tidier:
    def __init__(self) -> None:
        self._busy = Lock()
        self._due_at = 0.0

    def run_if_due(self) -> bool:
        """One batch of each chore. A failure is only logged, and tried again after the rest."""
        if time.time() < self._due_at or not self._busy.acquire(blocking=False):
            return False
        try:
            self._due_at = time.time() + REST
            full = [chore.run_batch() == chore.batch for chore in CHORES]
            if any(full):
                self._due_at = time.time() + REST_WHEN_BEHIND
        except Exception as error:
            logger.warning("Tidying was put off (%s).", type(error).__name__)
        finally:
            self._busy.release()
        return True


_tidier = Tidier()


def tidy_after_request(sender: type | None, **_: Any) -> None:
    """The page is already sent and this thread is the request's own, so nobody waits."""
    if sender and issubclass(sender, ASGIHandler) and _tidier.run_if_due():
        close_old_connections()
