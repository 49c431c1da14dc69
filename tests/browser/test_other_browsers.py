"""The table in WebKit, which every iPhone and iPad uses, and in Firefox."""

import pytest

from tests import programs
from tests.browser.firefox import FirefoxScreen
from tests.browser.screens import PHONE, SIZES, SMALL_PHONE
from tests.browser.test_layout import TABLES, assert_fits, staged
from tests.browser.webkit import WebKitScreen

BROWSERS = {
    "WebKit": (WebKitScreen, ["webkit2gtk-driver", "xvfb"]),
    "Firefox": (FirefoxScreen, ["firefox-esr"]),
}


@pytest.fixture(params=["WebKit", pytest.param("Firefox", marks=pytest.mark.slow)])
def person(request, server):
    """Any error in a page's scripts, or in the server, fails the test."""
    screen_class, packages = BROWSERS[request.param]
    programs.need(*packages)
    logged = len(server.log)
    with screen_class(server) as screen:
        yield screen
        assert screen.errors == []
    assert "Traceback" not in server.log[logged:]


def test_a_game_is_played_to_its_end_and_another_begins(person):
    person.play_computer(players=3, rule="short").finish()
    seats = person.page.locator("[data-seat]")
    assert sum(seats.evaluate_all("seats => seats.map(seat => +seat.dataset.books)")) == 7
    assert person.layout_faults() == []
    person.press("#again")
    person.wait_for_phase("ask", "fish")
    assert person.hand


@pytest.mark.slow
def test_the_worst_tables_fit_every_screen(person, server):
    assert_fits(person, staged(person, server, TABLES), SIZES, every=1)


def test_a_wrong_size_a_layout_fault_and_a_script_error_would_be_noticed(person):
    person.open()
    for size in (SMALL_PHONE, PHONE):
        assert person.resize(size).screenshot().size == size
        assert person.evaluate("[innerWidth, innerHeight]") == list(size)
    person.evaluate("document.body.style.minWidth = '500px'")
    assert "scrolls sideways" in " ".join(person.layout_faults(may_scroll=True))

    person.evaluate("() => { setTimeout(() => { throw Error('planted'); }); }")
    person.page.wait_for_function("sessionStorage.errors")
    assert person.open().errors == ["Error: planted"]
    person.evaluate("sessionStorage.clear()")
