import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator

from games.players.viewer import Viewer
from games.tables.access import Visit, refusals
from games.tables.sockets.base import TRY_AGAIN
from gofish_site import routing
from tests.families.relatives import Relative, deal, family_of
from tests.people import Person

pytestmark = pytest.mark.django_db(transaction=True)

APPLICATION = routing.sockets


def socket_of(person, table):
    cookies = "; ".join(f"{name}={jar.value}" for name, jar in person.client.cookies.items())
    headers = {"host": "fish.test", "origin": "http://fish.test", "cookie": cookies}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    return WebsocketCommunicator(APPLICATION, f"{table}socket/", encoded)


@pytest.mark.asyncio
async def test_whoever_is_shut_out_loses_the_socket_that_they_have_open_and_gets_no_other():
    ann, bo, cy, di = await sync_to_async(family_of)("Ann", "Bo", "Cy", "Di")
    table, stranger = (await sync_to_async(deal)(ann)).url, Relative()
    sockets = {each: socket_of(each, table) for each in (ann, bo, cy, di, stranger)}
    for socket in sockets.values():
        assert (await socket.connect(timeout=10))[0]
    for person, shut_out in (
        (stranger, lambda: ann.remove(bo, new_link="0")),
        (bo, lambda: None),
        (cy, lambda: cy.visit("leave/").submit("form#leave-family")),
        (di, lambda: ann.remove(di, new_link="1")),
    ):
        await sync_to_async(shut_out)()
        assert (await sockets[person].receive_output(10))["code"] == TRY_AGAIN
        sockets[person, "again"] = socket_of(person, table)
        assert not (await sockets[person, "again"].connect(timeout=10))[0]
    assert await sockets[ann].receive_nothing()
    for socket in sockets.values():
        await socket.disconnect(timeout=10)


def test_a_crowd_at_a_closed_table_is_sorted_in_six_queries(django_assert_num_queries):
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    token = deal(ann).token
    ann.remove(bo, new_link="0")
    viewers = [Viewer.of(each.player) for each in (ann, cy, bo)]
    viewers += [Viewer.of(Person().play_computer().player) for _ in range(4)]
    visits = [Visit(token, viewer) for viewer in [*viewers, Viewer()]]
    # Five are the family's, and one asks whether the table is a class's.
    with django_assert_num_queries(6):
        assert set(refusals(visits)) == set(visits[2:])
