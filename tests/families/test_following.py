"""The socket by which home, a family's page and a claim learn that they should look again."""

from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from games.groups import following
from games.players import limits
from games.tables.sockets.base import TOO_MANY, TRY_AGAIN
from gofish_site import routing
from tests.families.relatives import Relative, deal, family_of, play_out

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.asyncio]

APPLICATION = routing.sockets
HOME = "/families/socket/"
CHANGED = {"changed": True}
QUIET = 0.4


@pytest_asyncio.fixture
async def connect(monkeypatch):
    """Gives an open socket, or else the code of its refusal."""
    monkeypatch.setattr(following, "PAUSE", 0.05)

    async def open_socket(person, path, origin="http://fish.test"):
        cookies = "; ".join(f"{name}={jar.value}" for name, jar in person.client.cookies.items())
        headers = {"host": "fish.test", "origin": origin, "cookie": cookies}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        socket = WebsocketCommunicator(APPLICATION, path, encoded)
        stack.push_async_callback(socket.disconnect, timeout=10)
        accepted, code = await socket.connect(timeout=10)
        return socket if accepted else code

    layer = get_channel_layer()
    before = set(layer.channels), set(layer.groups)
    async with AsyncExitStack() as stack:
        yield open_socket
    assert (set(layer.channels), set(layer.groups)) == before


async def page_of(member):
    return f"/families/{await sync_to_async(lambda: member.family.pk)()}/socket/"


async def hears_of_a_change(socket):
    assert await socket.receive_json_from(10) == CHANGED
    while not await socket.receive_nothing(QUIET):
        assert await socket.receive_json_from() == CHANGED


async def test_a_game_is_news_when_it_begins_and_ends_but_not_at_each_move(connect):
    ann, bo = await sync_to_async(family_of)("Ann", "Bo")
    sockets = [await connect(ann, HOME), await connect(ann, await page_of(ann))]
    await sync_to_async(deal)(bo)
    for socket in sockets:
        await hears_of_a_change(socket)

    def move():
        version = bo.state.version
        bo.move()
        assert bo.state.version > version
        assert not bo.state.over

    await sync_to_async(move)()
    assert [await socket.receive_nothing(QUIET) for socket in sockets] == [True, True]
    await sync_to_async(play_out)(bo)
    for socket in sockets:
        await hears_of_a_change(socket)


async def test_a_heartbeat_finds_that_someone_has_gone_without_a_word(connect):
    ann, bo = await sync_to_async(family_of)("Ann", "Bo")
    await sync_to_async(bo.sit_down)()
    socket = await connect(ann, HOME)
    await socket.send_json_to({"do": "beat", "id": 1})
    assert await socket.receive_json_from(10) == {"reply": 1}
    assert await socket.receive_nothing(QUIET)
    await sync_to_async(bo.close_page)()
    await socket.send_json_to({"do": "beat", "id": 2})
    assert [await socket.receive_json_from(10) for _ in "12"] == [{"reply": 2}, CHANGED]


async def test_nonsense_is_taken_for_a_heartbeat(connect):
    [ann] = await sync_to_async(family_of)("Ann")
    socket = await connect(ann, HOME)
    for nonsense in ({"text_data": "[{"}, {"bytes_data": b"\xff"}):
        await socket.send_to(**nonsense)
        assert await socket.receive_json_from(10) == {"reply": None}


async def test_only_a_members_own_page_may_listen_and_only_while_they_are_one(connect):
    ann, bo = await sync_to_async(family_of)("Ann", "Bo")
    [outsider], page = await sync_to_async(family_of)("Cy"), await page_of(ann)
    for refused in (
        (Relative(), HOME),
        (Relative(), page),
        (outsider, page),
        (outsider, f"{ann.link}claim/socket/"),
        (ann, page, "http://elsewhere.test"),
    ):
        assert await connect(*refused) == 1000
    socket = await connect(bo, page)
    await sync_to_async(ann.remove)(bo)
    assert await socket.receive_json_from(10) == CHANGED
    assert (await socket.receive_output(10))["code"] == TRY_AGAIN


async def test_someone_waiting_on_a_claim_hears_of_its_answer_and_of_nothing_else(connect):
    ann, bo = await sync_to_async(family_of)("Ann", "Bo")
    phone = await sync_to_async(Relative().claim)(ann.link, "Bo")
    socket = await connect(phone, f"{ann.link}claim/socket/")
    await sync_to_async(bo.sit_down)()
    await sync_to_async(Relative().join)(ann.link, "Cy")
    assert await socket.receive_nothing(QUIET)
    await sync_to_async(lambda: ann.visit().submit("form[action$='answer/']", no="1"))()
    assert await socket.receive_json_from(10) == CHANGED


async def test_these_sockets_count_among_a_players_limited_few(connect, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", limits.Places("sockets", 1))
    [ann] = await sync_to_async(family_of)("Ann")
    first = await connect(ann, HOME)
    assert await connect(ann, HOME) == TOO_MANY
    await first.disconnect(timeout=10)
    assert isinstance(await connect(ann, HOME), WebsocketCommunicator)
