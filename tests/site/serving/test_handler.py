import asyncio
import threading

import pytest
from asgiref.sync import async_to_sync
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.db import connection
from django.http import HttpResponse

from gofish_site.serving.handler import PooledHandler

pytestmark = pytest.mark.django_db(transaction=True)


class Site(PooledHandler):
    """Its one page notes the connection that it used, and answers with the status in its query."""

    def __init__(self):
        super().__init__()
        self.used, self.sent = [], []

    def get_response(self, request):
        connection.ensure_connection()
        self.used.append(connection.connection)
        return HttpResponse(status=int(request.GET["status"]))

    @async_to_sync
    async def get(self, path="/", status=200, *, given_up=False):
        inbox = asyncio.Queue()
        inbox.put_nowait({"type": "http.request"})
        if given_up:
            inbox.put_nowait({"type": "http.disconnect"})
        scope = {"method": "GET", "path": path, "query_string": f"status={status}"}

        async def send(message):
            self.sent.append(message)

        await self(scope, inbox.get, send)


@pytest.fixture
def site():
    site = Site()
    site.for_pages._max_workers = site.for_health._max_workers = 1
    yield site
    for threads in (site.for_pages, site.for_health):
        threads.submit(lambda: connection.close()).result()
        threads.shutdown()


@pytest.mark.sqlite
def test_a_sqlite_connection_serves_one_page_after_another_until_one_fails(site):
    for status in (200, 503, 200):
        site.get(status=status)
    first, failed, afterwards = site.used
    assert first is failed is not afterwards


@pytest.mark.sqlite
def test_the_health_check_opens_the_database_anew_each_time(site):
    site.get("/healthz")
    site.get("/healthz")
    assert site.used[0] is not site.used[1]


def test_the_health_check_is_answered_while_pages_take_every_thread(site):
    release = threading.Event()
    held = site.for_pages.submit(release.wait, 10)
    site.get("/healthz")
    release.set()
    assert held.result()
    assert site.sent[0]["status"] == 200


def test_no_work_is_spent_on_a_request_that_was_given_up_in_its_lane(site):
    site.get(given_up=True)
    assert site.used == site.sent == []


def test_the_page_is_sent_before_the_work_that_follows_a_request(site):
    seen = []

    def afterwards(sender, **_):
        seen.append((issubclass(sender, ASGIHandler), len(site.sent)))

    request_finished.connect(afterwards)
    site.get()
    request_finished.disconnect(afterwards)
    assert seen == [(True, 2)]
