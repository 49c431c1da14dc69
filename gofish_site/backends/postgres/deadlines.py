"""Cuts off a call that PostgreSQL does not answer.

No setting does that for a server that is frozen: `statement_timeout` is the server's to enforce,
and its system goes on acknowledging packets, which satisfies keepalives and `tcp_user_timeout`.
Whatever is cut off may yet be done, so it fails as a lost connection does, and not as a refusal.
"""

import logging
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread
from typing import Any

import psycopg

logger = logging.getLogger(__name__)

PATIENCE = 5
"""Seconds for a statement or a commit."""
CHECK_PATIENCE = 2
"""Seconds for an idle connection to show that it is alive."""
LOOK_EVERY = 0.25


class WatchedConnection(psycopg.Connection[Any]):
    was_cut = False

    def commit(self) -> None:
        with watchdog.watching(self):
            super().commit()

    def rollback(self) -> None:
        with watchdog.watching(self):
            super().rollback()

    def execute(self, *args: Any, **kwargs: Any) -> Any:
        """The pool's check. Django's own statements go through cursors."""
        with watchdog.watching(self, CHECK_PATIENCE):
            return super().execute(*args, **kwargs)

    def cut(self) -> None:
        """From another thread. The one that waits then finds the connection closed."""
        with suppress(OSError, psycopg.Error):
            line = socket.socket(fileno=self.fileno())
            try:
                self.was_cut = True
                line.shutdown(socket.SHUT_RDWR)
            finally:
                line.detach()


class Watchdog:
    def __init__(self) -> None:
        self.answered_at = float("-inf")
        self._due: dict[WatchedConnection, float] = {}
        self._lock = Lock()
        self._thread = Thread(target=self._run, name="postgres-watchdog", daemon=True)

    def start(self) -> None:
        """Only for serving. A migration or a command may rightly take as long as it needs."""
        if not self._thread.is_alive():
            self._thread.start()

    @contextmanager
    def watching(self, connection: WatchedConnection, seconds: float = PATIENCE) -> Iterator[None]:
        self._due[connection] = time.monotonic() + seconds
        try:
            yield
            self.answered_at = time.monotonic()
        finally:
            with self._lock:
                self._due.pop(connection, None)

    def _run(self) -> None:
        while True:
            began = time.monotonic()
            time.sleep(LOOK_EVERY)
            now = time.monotonic()
            if now - began > CHECK_PATIENCE:
                # It was this process that stood still, and its answers may be waiting to be read.
                continue
            with self._lock:
                late = [each for each, due in self._due.copy().items() if due < now]
                for connection in late:
                    connection.cut()
            if late:
                logger.warning("PostgreSQL did not answer in time, so the call was cut off.")


watchdog = Watchdog()
