"""What a page asks of the server when the link is idle or slow."""

import pytest

from tests.browser.endings import skip_to_the_ending
from tests.browser.slow_link import SlowLink
from tests.browser.test_daily import open_in_own_zone
from tests.browser.test_friends import host_table, start_game

COUNT_UNANSWERED = """{
  window.unanswered = 0;
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    unanswered += 1;
    this.addEventListener("message", () => (unanswered -= 1), {once: true});
    send.call(this, text);
  };
}"""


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


def finished_game(person, server):
    skip_to_the_ending(server, person.play_computer())
    person.finish().page.locator("#skill-line *").first.wait_for()


def daily_page(person, server):
    """The day's first visitor looks a few more times, until par has been worked out."""
    while open_in_own_zone(person).page.locator("[data-par-to-come]").count():
        person.context.clear_cookies()


IDLE_PAGES = {
    "table": lambda person, server: person.play_computer(),
    "lobby": lambda person, server: host_table(person, "Nana"),
    "finished game": finished_game,
    "daily": daily_page,
    "your games": lambda person, server: person.play_computer().open("/me/"),
}


@pytest.mark.slow
@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("name", IDLE_PAGES)
def test_an_idle_page_makes_at_most_a_request_a_minute(screen, server, name, hidden):
    person, minutes = screen(), 2
    page = person.page
    page.clock.install()
    page.add_init_script(COUNT_UNANSWERED)
    IDLE_PAGES[name](person, server)
    page.wait_for_load_state("networkidle")
    if hidden:
        page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    requests = []
    page.on("request", lambda each: requests.append(each.url))
    page.on("websocket", lambda each: requests.append(each.url))
    # In steps too short for a socket's answer to seem overdue.
    for _ in range(minutes * 30):
        while page.evaluate("unanswered || Boolean(document.querySelector('.htmx-request'))"):
            page.wait_for_timeout(5)
        page.clock.fast_forward(2000)
    assert len(requests) <= (0 if hidden else minutes), requests
