"""Until its day closes, a try shows nothing to anyone but its player."""

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.urls import get_resolver

from gofish_site.asgi import application
from tests.dailydeal.results import CLOSING, DAY
from tests.dailydeal.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

CAUGHT_UP_TO_NOTHING = {"stage": "1-watching", "step": "0", "look": "0", "do": "sync"}


def every_address_at(table):
    """From the site's own routes, so that a page added later is tried too."""
    names = get_resolver().reverse_dict
    routes = {forms[0][0] for name in names for forms, *_ in names.getlist(name)}
    at_a_table = [route for route in routes if route.startswith("t/%(token)s/")]
    return sorted("/" + route % {"token": table, "number": 1, "seat": 0} for route in at_a_table)


@pytest.mark.parametrize("finished", [True, False])
@pytest.mark.parametrize("has_played", [True, False])
def test_no_address_shows_a_stranger_anything_of_a_try(finished, has_played):
    owner = Visitor().deal().move()
    if finished:
        owner.let_normal_finish()
    stranger = Visitor().deal() if has_played else Visitor().look()
    fields = CAUGHT_UP_TO_NOTHING | {
        "csrfmiddlewaretoken": stranger.client.cookies["gofish_csrf"].value
    }
    addresses = every_address_at(owner.token)
    assert f"{owner.url}history/" in addresses
    for address in addresses:
        for send in (stranger.client.get, stranger.client.post):
            for headers in ({}, {"Accept": "application/json"}, {"HX-Request": "true"}):
                answer = send(address, fields, headers=headers, follow=True)
                assert answer.status_code in (403, 404, 405) or not answer.content, address
                assert "Wren" not in answer.text


def test_a_stranger_is_offered_the_deal_and_may_read_the_game_once_it_closes(clock):
    table = Visitor().deal().let_normal_finish().url
    stranger = Visitor().get(table)
    assert stranger.follow("#no-peeking .sun").url == f"/daily/{DAY}/"
    clock.move_to(CLOSING)
    assert "Wren" in stranger.get(f"{table}history/").text


@pytest.mark.django_db(transaction=True)
def test_only_its_players_socket_opens():
    owner = Visitor().deal()

    @async_to_sync
    async def opens(visitor):
        cookie = f"gofish_session={visitor.client.cookies['gofish_session'].value}".encode()
        headers = [(b"host", b"pond"), (b"origin", b"http://pond"), (b"cookie", cookie)]
        socket = WebsocketCommunicator(application, f"{owner.url}socket/", headers)
        connected, _ = await socket.connect(timeout=10)
        await socket.disconnect(timeout=10)
        return connected

    assert [opens(owner), opens(Visitor().deal())] == [True, False]
