import asyncio

import pytest

from games.tables.live.load import load
from gofish_site.serving import lanes

pytestmark = pytest.mark.asyncio


class Site:
    """Its pages do not answer until they are let go."""

    def __init__(self):
        self.entered, self.sent, self.tasks = [], [], []
        self.let_go = asyncio.Event()
        self.application = lanes.InLanes(self.page)

    async def page(self, scope, receive, send):
        self.entered.append(scope["path"])
        await self.let_go.wait()
        await send({"status": 200})

    async def send(self, message):
        self.sent.append(message)

    async def ask(self, *paths, accept=b"text/html"):
        for path in paths:
            scope = {"path": path, "method": "GET", "headers": [(b"accept", accept)]}
            self.tasks.append(asyncio.create_task(self.application(scope, None, self.send)))
        await asyncio.sleep(0.01)


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(lanes, "AT_ONCE", 2)
    monkeypatch.setattr(lanes, "MOST_WAITING", 3)
    return Site()


async def test_a_queue_for_other_pages_keeps_no_table_and_no_health_check_waiting(site):
    await site.ask("/", "/", "/", "/t/x/act/", "/healthz")
    assert site.entered == ["/", "/", "/t/x/act/", "/healthz"]


async def test_an_answer_gives_its_place_to_the_next_in_line(site):
    await site.ask(*["/me/"] * 5)
    site.let_go.set()
    await site.ask()
    assert len(site.entered) == 5


async def test_beyond_a_long_queue_a_request_is_told_to_come_back(site):
    await site.ask(*["/"] * 6)
    start, body = site.sent
    assert (start["status"], dict(start["headers"])[b"retry-after"]) == (503, b"10")
    assert dict(start["headers"])[b"refresh"] == b"3"
    assert b"very busy" in body["body"]


async def test_a_request_that_has_waited_too_long_is_refused_unread(site):
    site.application.lanes["/"].patience = 0
    await site.ask("/", "/", "/new/")
    assert (site.entered, site.sent[0]["status"]) == (["/", "/"], 503)


async def test_a_class_that_signs_up_keeps_no_other_page_waiting(site):
    await site.ask(*["/account/signup/"] * 4, "/")
    assert site.entered[-1] == "/"


async def test_a_queue_for_tables_makes_the_process_busy_and_no_other_does(site, monkeypatch):
    monkeypatch.setattr(lanes, "MOST_WAITING", 10)
    await site.ask(*["/"] * 7)
    assert not load.is_busy
    await site.ask(*["/t/x/news/"] * 7)
    assert load.is_busy


async def test_while_busy_scripts_get_few_places_and_soon_try_again_but_people_do_not(site):
    load.note_busy()
    site.application.scripts = lanes.Lane(1, patience=0)
    await site.ask("/t/x/act/", "/t/y/act/", accept=b"application/json")
    await site.ask("/t/z/act/")
    assert (site.entered, site.sent[0]["status"]) == (["/t/x/act/", "/t/z/act/"], 503)
