"""Django's PostgreSQL backend: patient with a busy database, and not with one that is away."""

from collections.abc import Callable
from threading import Thread
from time import monotonic
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

from gofish_site.backends.postgres.deadlines import CHECK_PATIENCE, WatchedConnection, watchdog

LONGEST_IN_LINE = 20
"""Seconds to wait for a connection while those who have one are being answered."""
REST = 1
"""Seconds after a vain wait in which nobody else begins one, so that no queue builds up."""


class DatabaseWrapper(base.DatabaseWrapper):
    gave_up_at = float("-inf")

    def __init__(self, settings_dict: dict[str, Any], alias: str = "default") -> None:
        super().__init__(settings_dict, alias)
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool["connection_class"] = WatchedConnection
        self.execute_wrappers.append(self._within_deadline)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One dead connection means that all are. The pool's own check sleeps after each."""
        connection = self._wait_in_line(conn_params)
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.OperationalError:
            if not self.pool:
                raise
            self.pool.putconn(connection)
            if connection.was_cut:
                # Each of the others would take as long again to fail.
                Thread(target=self.pool.check, daemon=True).start()
                raise
            self.pool.check()
            return self._wait_in_line(conn_params)
        return connection

    def _wait_in_line(self, conn_params: dict[str, Any]) -> Any:
        began = monotonic()
        if began - self.gave_up_at < REST and watchdog.answered_at < self.gave_up_at:
            raise psycopg.OperationalError("PostgreSQL has just failed to answer")
        while True:
            try:
                return super().get_new_connection(conn_params)
            except PoolTimeout:
                if monotonic() - watchdog.answered_at > CHECK_PATIENCE:
                    DatabaseWrapper.gave_up_at = monotonic()
                    raise
                if monotonic() - began > LONGEST_IN_LINE:
                    raise

    def _within_deadline(self, execute: Callable[..., Any], *statement: Any) -> Any:
        if not isinstance(self.connection, WatchedConnection):
            return execute(*statement)
        with watchdog.watching(self.connection):
            return execute(*statement)
