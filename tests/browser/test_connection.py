"""What a page asks of the server when the link is idle or slow."""

import pytest

from tests.browser.slow_link import SlowLink
from tests.browser.test_friends import host_table, start_game


def traffic_of(page):
    """Its sockets, what it sends over them, and the requests that it makes in their place."""
    sockets, frames, requests = [], [], []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: frames.append(text)))
    page.on("request", lambda each: "/act/" in each.url and requests.append(each.url))
    return sockets, frames, requests


def test_an_idle_page_sends_only_its_heartbeats(screen):
    nana = screen()
    _, frames, _ = traffic_of(nana.page)
    host_table(nana, "Nana")
    while not frames:
        nana.page.wait_for_timeout(50)
    nana.page.wait_for_timeout(1000)
    assert len(frames) <= 3


@pytest.mark.slow
def test_a_game_over_a_slow_link_keeps_one_socket(screen, server):
    nana, kit = screen(), screen()
    address = start_game(nana, kit, players=2).removeprefix(server.url)
    with SlowLink(server.port) as link:
        sockets, frames, requests = traffic_of(nana.page)
        nana.open(link.url + address).at_table()
        while not frames:
            nana.page.wait_for_timeout(50)
        link.delay, own_moves = 1.5, 0
        while own_moves < 5:
            mover = nana if kit.phase == "wait" else kit
            mover.wait_for_phase("ask", "fish")
            version = mover.version
            mover.move()
            kit.wait_past(version)
            own_moves += mover is nana
        assert [socket.is_closed() for socket in sockets] == [False]
        # Only until it has learnt how slow the link is.
        assert len(requests) <= 1
