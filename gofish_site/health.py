"""/healthz: 200 when this process can serve games."""

import logging
from secrets import token_hex
from time import monotonic

from django.contrib.sessions.models import Session
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from gofish_site.backends.cache import redis_is_away

logger = logging.getLogger(__name__)

WRITE_EVERY = 10
"""Seconds."""


class WriteTest:
    """Only a committed write finds a full disk, but one for every call would slow the games."""

    def __init__(self) -> None:
        self.due_at = float("-inf")

    def make_due(self) -> None:
        self.due_at = float("-inf")

    def run(self) -> None:
        """Raises what the database does. It leaves no row."""
        now = timezone.now()
        # It matches no row, so nothing is written, but a read-only database refuses it.
        Session.objects.filter(session_key="").update(expire_date=now)
        if monotonic() >= self.due_at:
            with transaction.atomic():
                Session.objects.create(session_key=token_hex(16), expire_date=now).delete()
            self.due_at = monotonic() + WRITE_EVERY


write_test = WriteTest()


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        write_test.run()
    except Error as error:
        logger.error("The database cannot save moves: %s", error)
        return _plain("the database cannot save moves", 503)
    if redis_is_away():
        # Games go on, so a load balancer must not take every process out of service.
        return _plain("degraded: Redis is not answering, so other people's moves show late", 200)
    return _plain("ok", 200)


def _plain(line: str, status: int) -> HttpResponse:
    return HttpResponse(line + "\n", content_type="text/plain", status=status)
