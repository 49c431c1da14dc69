"""The benchmarks measure time. These hold the number of statements behind it."""

import asyncio

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.players.identity import Viewer
from games.tables.live import heartbeats
from games.tables.operations import dispatch
from games.tables.play.protocol import Message
from games.tables.render.updates import Screen, seen_at
from games.tables.storage import sql
from games.tables.views.consumer import TableConsumer
from tests.people import Person

pytestmark = pytest.mark.django_db


def statements_in(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    verbs = [query["sql"].split()[0] for query in queries]
    return [verb for verb in verbs if verb not in ("SAVEPOINT", "RELEASE")]


@pytest.mark.parametrize("players", [2, 6])
def test_a_move_is_one_read_and_two_writes(players):
    person = Person().play_computer(players=players)
    token, viewer = person.token, Viewer.of(person.player)
    ask = Message(do="ask", version=person.version, rank=person.hand[0][:-1], target=1)
    assert statements_in(lambda: dispatch.handle(token, viewer, ask)) == [
        "SELECT",
        "UPDATE",
        "UPDATE",
    ]
    assert statements_in(lambda: dispatch.handle(token, viewer, ask))[-1:] == ["SELECT"]


@pytest.mark.asyncio
async def test_heartbeats_that_wait_together_share_one_read(monkeypatch):
    reads = []

    def read_versions(table_ids):
        reads.append(len(table_ids))
        return {table_id: table_id * 10 for table_id in table_ids if table_id}

    monkeypatch.setattr(sql, "read_versions", read_versions)
    found = await asyncio.gather(*map(heartbeats.version_of, range(600)))
    assert found == [None, *range(10, 6000, 10)]
    assert await heartbeats.version_of(7) == 70
    assert reads == [500, 100, 1]


@pytest.mark.parametrize("page", ["/", "table"])
def test_a_page_asks_no_more_of_the_database_as_a_player_gains_games(page):
    person = Person().play_computer()
    url = person.url if page == "table" else page
    few = statements_in(lambda: person.get(url))
    for _ in range(5):
        person.play_computer(players=4)
    assert statements_in(lambda: person.get(url)) == few
    assert len(few) <= 5


def test_a_heartbeat_that_crosses_an_update_is_not_sent_its_steps_again():
    person = Person().play_computer()
    consumer = TableConsumer()
    consumer.viewer = Viewer.of(person.player)
    behind = seen_at(person.state, consumer.viewer)
    consumer.state = person.move().state
    consumer.screen = Screen(consumer.viewer)
    assert "steps" in consumer.screen.update(consumer.state, behind)
    assert "steps" not in consumer._answer_heartbeat(Message(do="beat", seen=behind))[1]
