"""/healthz: 200 when this process can serve games."""

import logging
from secrets import token_hex

from django.contrib.sessions.models import Session
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.tables.models import Table
from gofish_site.backends.cache import redis_is_away

logger = logging.getLogger(__name__)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Table.objects.exists()
        # Only a committed write finds a full disk or a read-only database. It leaves no row.
        with transaction.atomic():
            Session.objects.create(session_key=token_hex(16), expire_date=timezone.now()).delete()
    except Error as error:
        logger.error("The database cannot save moves: %s", error)
        return _plain("the database cannot save moves", 503)
    if redis_is_away():
        # Games go on, so a load balancer must not take every process out of service.
        return _plain("degraded: Redis is not answering, so other people's moves show late", 200)
    return _plain("ok", 200)


def _plain(line: str, status: int) -> HttpResponse:
    return HttpResponse(line + "\n", content_type="text/plain", status=status)
