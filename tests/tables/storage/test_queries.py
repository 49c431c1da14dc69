"""The benchmarks measure time. These hold the number of statements behind it."""

import asyncio
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.players.limits import Place
from games.players.models import Player
from games.players.viewer import Viewer
from games.tables.models import Game, Seat, Table
from games.tables.operations import dispatch
from games.tables.operations.commit import commit
from games.tables.play import turns
from games.tables.play.protocol import Message
from games.tables.sockets import heartbeats
from games.tables.sockets.batches import Batcher
from games.tables.sockets.heartbeats import Heartbeat
from games.tables.storage import store
from tests.people import Person
from tests.tables.helpers import friends_playing, known_game

pytestmark = pytest.mark.django_db


def statements_in(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    verbs = [query["sql"].split()[0] for query in queries]
    return [verb for verb in verbs if verb not in ("SAVEPOINT", "RELEASE")]


@pytest.mark.parametrize("players", [2, 6])
def test_a_move_is_one_read_and_one_transaction(players):
    person = Person().play_computer(players=players)
    token, viewer = person.token, Viewer.of(person.player)
    ask = Message(do="ask", version=person.version, rank=person.hand[0][:-1], target=1)
    writes = ["WITH"] if connection.vendor == "postgresql" else ["UPDATE", "UPDATE"]
    assert statements_in(lambda: dispatch.handle(token, viewer, ask)) == ["SELECT", *writes]
    assert statements_in(lambda: dispatch.handle(token, viewer, ask))[-1:] == ["SELECT"]


@pytest.mark.parametrize(
    "behind_its_back",
    [
        lambda: Player.objects.update(epoch=7),
        lambda: Player.objects.update(preferences={"auto_draw": True}),
        lambda: Seat.objects.update(name="Renamed"),
        lambda: Table.objects.update(hints=False),
        lambda: Table.objects.update(title="Renamed"),
        lambda: Table.objects.update(host=None),
        lambda: Seat.objects.update(player=None),
        lambda: Table.objects.update(version=1),
        lambda: Game.objects.update(moves=""),
        lambda: Game.objects.update(secret="another deal"),
        lambda: Game.objects.update(lifted="1:0:tablet"),
    ],
)
def test_a_known_table_is_used_again_only_while_all_that_is_stored_agrees(behind_its_back):
    person = Person().play_computer()
    known = commit(person.token, lambda state: turns.played(state, first_ask(state))).after
    assert store.load(person.token, known=known) is known
    behind_its_back()
    assert store.load(person.token, known=known) is not known


def test_a_known_table_is_unsealed_when_its_time_comes(wait):
    person = known_game(sealed_until=timezone.now() + timedelta(seconds=10))
    known = person.state
    wait(9)
    assert store.load(person.token, known=known).options.sealed
    wait(1)
    assert not store.load(person.token, known=known).options.sealed


def test_tables_read_together_are_as_when_read_alone():
    emptied = Person().host()
    Seat.objects.all().delete()
    people = [emptied, Person().play_computer(players=6).move(), *friends_playing("Ann", "Bo")]
    tokens = {person.token for person in people}
    assert store.load_each({*tokens, "missing"}, {}) == {each: store.load(each) for each in tokens}
    assert emptied.state.seats == ()


def first_ask(state):
    return state.game.view(0).legal_asks[0]


def test_a_move_from_an_overtaken_version_writes_nothing():
    before = Person().play_computer().state
    first, second = (turns.played(before, ask) for ask in before.game.view(0).legal_asks[:2])
    assert store.save(before, first)
    assert store.save(before, second) is None
    assert store.load(before.token).game == first.game


@pytest.mark.asyncio
async def test_jobs_that_wait_together_go_to_a_worker_together():
    sizes = []

    def tenfold(jobs):
        sizes.append(len(jobs))
        return [job * 10 // bool(job) for job in jobs]

    submit = Batcher(tenfold).submit
    assert await asyncio.gather(*map(submit, range(1, 601))) == list(range(10, 6010, 10))
    with pytest.raises(ZeroDivisionError):
        await submit(0)
    assert await submit(7) == 70
    assert sizes == [500, 100, 1, 1]


def test_any_number_of_heartbeats_share_one_read():
    people = [person for _ in range(2) for person in friends_playing("Ann", "Bo")]
    beats = [
        Heartbeat(each.state, Viewer.of(each.player), Message(), Place("socket")) for each in people
    ]
    pulses = []
    assert statements_in(lambda: pulses.extend(heartbeats.check_all(beats))) == ["SELECT"]
    assert [pulse.version for pulse in pulses] == [person.version for person in people]
    assert [pulse.presence.state.id for pulse in pulses] == [beat.state.id for beat in beats]


@pytest.mark.parametrize(("page", "most"), [("/", 10), ("table", 6)])
def test_a_page_asks_no_more_of_the_database_as_a_player_gains_games(page, most):
    person = Person().play_computer()
    url = person.url if page == "table" else page
    few = statements_in(lambda: person.get(url))
    for _ in range(5):
        person.play_computer(players=4)
    assert statements_in(lambda: person.get(url)) == few
    assert len(few) <= most
