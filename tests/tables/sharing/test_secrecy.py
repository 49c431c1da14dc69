"""Two deals that differ only in what the holder may not know look the same on a shared device."""

import json
import re
from datetime import UTC, datetime
from random import Random

import pytest
import time_machine
from asgiref.sync import async_to_sync, sync_to_async
from django.core.cache import cache

from games.tables.models import Game
from games.tables.play import journal
from tests.people import Person
from tests.positions import twin_deck
from tests.tables.helpers import act_as_script, news
from tests.tables.operations.asking import YES
from tests.tables.sharing.devices import miss, tablet_and_phone
from tests.tables.views.test_socket import Line, close

pytestmark = pytest.mark.django_db(transaction=True)

PAGES = ("", "history/", "history/?step=2", "books/", "menu/", "hint/", "leave/", "add/")
FINISHED = ("games/1/", "games/1/seats/0/?step=1", "games/1/seats/1/", "games/1/record/")


async def heard_on_socket(device, claims):
    line = await Line(device).open()
    answers = [await line.send("sync", **claim) for claim in claims]
    await close(line)
    return answers


def everything_served(device):
    """Also to a page that claims to be from any earlier step, and from anyone's side."""
    cache.clear()
    url = device.reload().url
    pages = [device.client.get(url + path, follow=True).text for path in PAGES + FINISHED]
    claims = [{"step": step, "look": f"0.{side}"} for step in (0, "") for side in (0, 1, "all")]
    polled = [news(device, **claim) for claim in claims]
    refused = [act_as_script(device, "ask", rank="Z", target=2, **claim) for claim in claims[:2]]
    heard = async_to_sync(heard_on_socket)(device, claims)
    # A form's tokens are new on every page.
    served = json.dumps([pages, polled, refused, heard])
    return re.sub(r'[A-Za-z0-9]{64}|once\\" value=\\"[\w-]+', "", served)


def looks_the_same_in_a_twin_for(seat, device):
    state = device.state
    moves = [journal.move_in(entry) for entry in state.moves]
    twin = twin_deck(state.deck, 3, state.setup.rules, moves, seat, Random(1), tries=150)
    assert twin != state.deck
    served = []
    for deck in (twin, state.deck):
        Game.objects.update(deck=" ".join(deck), snapshot={})
        served.append(everything_served(device))
    return served[0] == served[1]


@time_machine.travel(datetime(2026, 6, 1, tzinfo=UTC), tick=False)
def test_pages_panels_polling_and_the_socket_hold_only_the_holders_cards():
    tablet, phone = tablet_and_phone()
    miss(miss(tablet, "K", 1), "9", 0)
    assert looks_the_same_in_a_twin_for(None, tablet)
    phone.reload().submit("form#ask", rank="8", target=0).submit("form#fish")
    for seat, rank in enumerate(["K", "9"]):
        assert tablet.reload().phase == "pass"
        assert looks_the_same_in_a_twin_for(None, tablet)
        tablet.submit("form#reveal")
        assert looks_the_same_in_a_twin_for(seat, tablet)
        if seat == 1:
            assert not looks_the_same_in_a_twin_for(0, tablet), "the comparison can fail"
        tablet.submit("form#ask", rank=rank, target=2).submit("form#fish")


def test_a_draw_goes_down_the_socket_that_made_it_and_no_other():
    tablet, _phone = tablet_and_phone()
    tablet.submit("form#reveal").submit("form#ask", rank="K", target=1)

    async def draw_and_pass():
        lines = [await Line(tablet).open() for _ in range(2)]
        await lines[0].send("fish", version=tablet.version)
        await lines[1].reach(2)
        drew = [line.cards() for line in lines]
        lines[0].received.clear()
        await lines[0].send("reveal", version=tablet.version + 1)
        await close(*lines)
        return drew, lines[0].cards()

    drew, revealed = async_to_sync(draw_and_pass)()
    ann, bo, _gran = tablet.state.game.hands
    assert (drew, revealed) == ([set(ann), set()], set(bo))


def test_a_socket_from_before_someone_joined_its_browser_is_closed():
    ann = Person().host(name="Ann", players=2).submit("form#start")

    def bo_takes_over():
        ann.get(ann.url + "add/").submit("form#add-seat", name="Bo", target=1).submit(YES)

    async def listen():
        line = await Line(ann).open()
        await sync_to_async(bo_takes_over)()
        heard = [await line.socket.receive_output(timeout=10)]
        while "notices" in heard[-1].get("text", ""):
            heard.append(await line.socket.receive_output(timeout=10))
        await close(line)
        return heard[-1]

    assert async_to_sync(listen)()["type"] == "websocket.close"
