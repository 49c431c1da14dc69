import asyncio

import pytest
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from gofish_site import routing
from gofish_site.backends.layer import LocalChannelLayer
from tests.people import Person

pytestmark = pytest.mark.asyncio


async def test_a_listener_that_is_far_behind_costs_a_bounded_queue_and_delays_nobody():
    layer = LocalChannelLayer(capacity=3)
    stuck, keen = await layer.new_channel(), await layer.new_channel()
    for channel in (stuck, keen):
        await layer.group_add("table", channel)
    for number in range(10):
        await layer.group_send("table", {"number": number})
        assert await layer.receive(keen) == {"number": number}
    assert len(layer.channels[stuck].messages) == 3


@pytest.mark.django_db(transaction=True)
async def test_sockets_that_close_together_leave_nothing_in_the_layer():
    host = await sync_to_async(lambda: Person().host())()
    cookie = f"gofish_session={host.client.cookies['gofish_session'].value}"
    headers = [(b"host", b"fish"), (b"origin", b"http://fish"), (b"cookie", cookie.encode())]
    application, layer = routing.sockets, get_channel_layer()
    before = set(layer.channels), set(layer.groups)
    sockets = [WebsocketCommunicator(application, f"{host.url}socket/", headers) for _ in range(4)]
    for socket in sockets:
        assert (await socket.connect(20))[0]
    assert len(layer.channels) == len(before[0]) + 4
    await asyncio.gather(*(socket.disconnect(timeout=20) for socket in sockets))
    assert set(layer.channels) <= before[0]
    assert set(layer.groups) <= before[1]
