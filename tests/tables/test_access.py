"""A condition that an app adds holds at every way into a table."""

import re

import pytest
from asgiref.sync import sync_to_async
from django.urls import URLResolver, get_resolver

from games.tables import access
from games.tables.sockets.base import TRY_AGAIN
from tests.families.test_sockets import socket_of
from tests.people import Person
from tests.tables.helpers import friends_playing

ADVICE = "Come back after tea."


@pytest.fixture
def barred(monkeypatch):
    """The keys of players whom a new condition refuses."""
    keys = set()
    monkeypatch.setattr(access, "_conditions", list(access._conditions))
    access.add_condition(
        lambda visits: [visit for visit in visits if visit.viewer.player_id in keys], advice=ADVICE
    )
    return keys


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


def address_of(route, token):
    """With the token in its place, 1 for any other value, and a full stop for any punctuation."""
    address = re.sub(r"\(\?P<token>.*?\)|<\w+:token>", token, route)
    address = re.sub(r"\(\?P<.*?\)|<.*?>", "1", address)
    return "/" + re.sub(r"/\?\[\^.*", "/.", address).removesuffix("$")


@pytest.mark.django_db
def test_no_route_of_a_table_skips_the_check(barred):
    ann, bo = friends_playing("Ann", "Bo")
    barred.add(bo.player.pk)
    found = [each for each in routes(get_resolver().url_patterns) if each.startswith("t/")]
    addresses = [address_of(route, ann.token) for route in found]
    assert {f"/t/{ann.token}/{end}" for end in ("", "act/", "news/", "keep/")} <= set(addresses)
    form = {"csrfmiddlewaretoken": bo.client.cookies["gofish_csrf"].value}
    for address in [*addresses, f"/how-to-play/?table={ann.token}"]:
        refused = bo.client.get(address)
        assert (refused.status_code, ADVICE in refused.text) == (404, True), address
        assert ADVICE not in ann.client.get(address).text, address
    for address in addresses:
        assert ADVICE in bo.client.post(address, form).text, address


@pytest.mark.django_db(transaction=True)
@pytest.mark.asyncio
async def test_a_socket_is_checked_as_it_opens_and_when_asked_but_not_at_a_move(barred):
    ann, bo = await sync_to_async(friends_playing)("Ann", "Bo")
    table_id, key = await sync_to_async(lambda: (ann.state.id, bo.player.pk))()
    stays, goes, again = (socket_of(each, f"/t/{ann.token}/") for each in (ann, bo, bo))
    for socket in (stays, goes):
        assert (await socket.connect(timeout=10))[0]
    barred.add(key)
    assert not (await again.connect(timeout=10))[0]
    await goes.send_json_to({"do": "fish", "id": 1})
    assert (await goes.receive_json_from(10))["reply"] == 1

    await sync_to_async(access.recheck_sockets)([table_id])
    while (message := await goes.receive_output(10))["type"] != "websocket.close":
        pass
    assert message["code"] == TRY_AGAIN
    assert await stays.receive_nothing()
    for socket in (stays, goes, again):
        await socket.disconnect(timeout=10)


@pytest.mark.django_db(transaction=True)
@pytest.mark.asyncio
async def test_an_onlooker_who_misses_the_recheck_is_shut_out_at_a_heartbeat(barred):
    ann, _ = await sync_to_async(friends_playing)("Ann", "Bo")
    onlooker = await sync_to_async(Person().play_computer)()
    socket = socket_of(onlooker, f"/t/{ann.token}/")
    assert (await socket.connect(timeout=10))[0]
    await socket.send_json_to({"do": "sync", "id": 1})
    await socket.receive_json_from(10)
    barred.add(await sync_to_async(lambda: onlooker.player.pk)())
    await socket.send_json_to({"do": "beat", "id": 2})
    while (message := await socket.receive_output(10))["type"] != "websocket.close":
        pass
    assert message["code"] == TRY_AGAIN
    await socket.disconnect(timeout=10)
