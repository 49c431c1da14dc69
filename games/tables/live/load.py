"""Whether this process is busy. While it is, the games under way come first."""

from time import monotonic

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.players import limits

BUSY_FOR = 2
"""Seconds."""


class Load:
    def __init__(self) -> None:
        self.busy_until = 0.0

    def note_busy(self) -> None:
        """Call whenever games are kept waiting."""
        self.busy_until = monotonic() + BUSY_FOR

    @property
    def is_busy(self) -> bool:
        return monotonic() < self.busy_until


load = Load()


def count_new_table(request: HttpRequest) -> None:
    """Call before making one. Raises LimitError."""
    if load.is_busy:
        raise limits.LimitError(_("The pond is very busy just now."), 10)
    limits.NEW_TABLES.spend(limits.client_address(request))
