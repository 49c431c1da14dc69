"""While the site is away, a tunnel answers in its place. No open page believes it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sleepy_tunnel import SleepyTunnel
from tests.browser.test_daily import open_in_own_zone
from tests.browser.test_friends import host_table, sit, start_game

NOT_FOUND = (404,)
WELCOME_PAGE = (200,)
PLAUSIBLE_JSON = (200, "application/json", '{"stage": "other", "who": "other", "pace": "fast"}')
NETWORK_NOISE = re.compile("Failed to load resource|WebSocket connection")
WAKE_PAGE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def tunnel(server):
    with SleepyTunnel(server.port) as running:
        yield running


@pytest.fixture
def visitor(screen, tunnel):
    person = screen()
    yield person
    person.page.close()
    person.errors[:] = [each for each in person.errors if not NETWORK_NOISE.search(each)]


def through(tunnel, person):
    """The same page, by way of the tunnel. Cookies take no notice of the port."""
    person.open(tunnel.url + "/" + person.page.url.split("/", 3)[3])
    person.page.evaluate("window.samePage = true")
    return person.page


def assert_waits_for_the_site(page):
    expect(page.locator("#reconnecting")).to_be_visible(timeout=5000)
    page.wait_for_timeout(300)
    assert page.evaluate("window.samePage")
    assert "Tunnel" not in page.content()


@pytest.mark.parametrize(
    "answer",
    [
        NOT_FOUND,
        PLAUSIBLE_JSON,
        pytest.param((403,), marks=pytest.mark.slow),
        pytest.param((502, "application/json", "{}"), marks=pytest.mark.slow),
        pytest.param(WELCOME_PAGE, marks=pytest.mark.slow),
    ],
)
def test_a_table_waits_for_the_site_and_then_makes_the_move(visitor, tunnel, answer):
    page = through(tunnel, visitor.play_computer())
    version = visitor.at_table().version
    tunnel.sleep(*answer)
    visitor.send_move()
    assert_waits_for_the_site(page)
    tunnel.wake()
    visitor.wait_past(version)
    expect(page.locator("#reconnecting")).to_be_hidden()
    assert page.evaluate("window.samePage")


@pytest.mark.slow
@pytest.mark.parametrize("answer", [NOT_FOUND, WELCOME_PAGE])
def test_a_panel_says_that_the_site_is_away(visitor, tunnel, answer):
    page = through(tunnel, visitor.play_computer())
    tunnel.sleep(*answer)
    visitor.at_table().tap("Menu")
    expect(page.get_by_role("dialog")).to_contain_text("cannot reach", timeout=5000)
    assert_waits_for_the_site(page)
    tunnel.wake()
    visitor.tap("Try again")
    page.get_by_role("dialog").get_by_role("link", name="New game").click()
    page.locator("#overlay #new-game").wait_for()
    tunnel.sleep(*answer)
    assert_waits_for_the_site(page)
    page.locator("#new-game .sun").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot reach")


def test_a_setting_does_not_look_saved(visitor, tunnel):
    page = through(tunnel, visitor.open())
    switch = visitor.unfold().tap("Settings").page.get_by_role("switch", name="Bigger")
    switch.wait_for()
    tunnel.sleep(*PLAUSIBLE_JSON)
    switch.click()
    alert = page.get_by_role("dialog").get_by_role("alert")
    expect(alert).to_contain_text("could not be saved", timeout=5000)
    expect(switch).not_to_be_checked()


@pytest.mark.slow
def test_a_lobby_waits_for_the_site_and_then_shows_who_came(visitor, tunnel, screen):
    link = host_table(visitor, "Nana")
    page = through(tunnel, visitor)
    tunnel.sleep()
    assert_waits_for_the_site(page)
    visitor.tap("Start the game")
    sit(screen().open(link), "Kit")
    assert_waits_for_the_site(page)
    tunnel.wake()
    expect(page.locator("#room")).to_contain_text("Kit")


@pytest.mark.parametrize(("path", "answer"), [("/daily/", WELCOME_PAGE), ("/me/", PLAUSIBLE_JSON)])
def test_a_page_that_refreshes_itself_keeps_what_it_shows(visitor, tunnel, path, answer):
    page = through(tunnel, open_in_own_zone(visitor).open(path))
    tunnel.sleep(*answer)
    page.evaluate(WAKE_PAGE)
    assert_waits_for_the_site(page)
    tunnel.wake()
    page.evaluate(WAKE_PAGE)
    expect(page.locator("#reconnecting")).to_be_hidden()


def test_a_page_that_comes_out_of_memory_is_reloaded_only_from_the_site(visitor, tunnel):
    page = through(tunnel, visitor.open("/privacy/"))
    back = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
    tunnel.sleep()
    with page.expect_response(lambda answer: answer.status == 404):
        page.evaluate(back)
    page.wait_for_timeout(300)
    assert page.evaluate("window.samePage")
    tunnel.wake()
    with page.expect_navigation():
        page.evaluate(back)


@pytest.mark.slow
def test_the_next_game_is_not_loaded_until_the_site_is_back(visitor, tunnel, screen, server):
    host = screen()
    start_game(host, visitor, players=2)
    server.run(
        "from games.tables.operations.commit import change_table;"
        "from games.tables.play.turns import played_out;"
        f"change_table({host.token!r}, played_out)"
    )
    host.page.reload()
    page = through(tunnel, visitor)
    host.at_table().page.click("#again")
    expect(page.locator("#toast")).to_contain_text("about to start")
    tunnel.sleep()
    page.wait_for_timeout(7500)
    assert_waits_for_the_site(page)
    tunnel.wake()
    visitor.wait_for_phase("ask", "wait")
