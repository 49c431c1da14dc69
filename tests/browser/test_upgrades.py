"""Tabs that are left open while the site is upgraded."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Screen
from tests.server import ROOT, Server

RELEASE = "b8ab798"
# Plays the part of a newer server, by changing the mark in what sockets bring.
ANOTHER_VERSION = """{
  const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
  Object.defineProperty(MessageEvent.prototype, "data", { get() {
    const text = data.call(this);
    if (!sessionStorage.upgraded) return text;
    window.heardOfUpgrade = true;
    return text.replace(/"look": ?"/, '$&new');
  }});
}"""


def mark_page(person):
    person.page.evaluate("window.unreloaded = true")


def wait_for_reload(person):
    person.page.locator("#start-at").wait_for(state="attached")
    person.page.wait_for_function("() => !window.unreloaded && document.readyState == 'complete'")


def upgradable(screen, **options):
    person = screen(**options)
    person.context.add_init_script(ANOTHER_VERSION)
    return person


def hear_of_upgrade(person):
    mark_page(person)
    person.page.evaluate("sessionStorage.upgraded = 1")
    person.page.wait_for_function(
        "() => window.heardOfUpgrade || !dispatchEvent(new Event('online'))", polling=200
    )


def stays(person):
    """For longer than a page waits after a tap."""
    person.page.wait_for_timeout(2600)
    return person.page.evaluate("window.unreloaded")


@pytest.mark.slow
def test_a_table_reloads_once_a_card_is_played_and_not_again(screen):
    person = upgradable(screen).play_computer()
    person.press(".stack")
    hear_of_upgrade(person)
    assert stays(person)
    person.press(".one .ask")
    wait_for_reload(person)
    assert person.version == 2

    # The reload has brought the same scripts back, as it may where two versions serve one site.
    hear_of_upgrade(person)
    assert stays(person)


@pytest.mark.slow
def test_a_lobby_waits_for_typing(screen):
    host = screen().open("/friends/")
    host.page.locator("#new-table button.sun").click()
    host.page.wait_for_url("**/t/*/")
    guest = upgradable(screen).open(host.page.url)
    name = guest.page.locator("#sit [name=name]")
    before = name.input_value()
    name.fill("Grandm")
    name.blur()
    hear_of_upgrade(guest)
    assert stays(guest)
    name.fill(before)
    name.blur()
    wait_for_reload(guest)


@pytest.mark.slow
def test_a_table_waits_for_its_steps_and_for_an_open_panel(screen):
    person = upgradable(screen, steps="watched").play_computer(players=4)
    person.prefer(pace="step").page.reload()
    paused = person.at_table().page.locator("#table[data-beat=paused]")
    while not paused.count():
        if person.phase in ("ask", "fish"):
            person.send_move()
        person.page.wait_for_timeout(200)
    hear_of_upgrade(person)
    assert stays(person)
    person.tap("Menu").page.locator(".panel").wait_for()
    person.page.evaluate("document.getElementById('skip').click()")
    assert stays(person)
    person.tap("Close")
    wait_for_reload(person)


@pytest.fixture
def released(tmp_path):
    """The command of the last release, from this repository's history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy does not have the release in its history")
    (folder := tmp_path / "released").mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    # That release needed uvloop, which is no longer installed.
    (folder / "uvloop.py").write_text(
        "from asyncio import DefaultEventLoopPolicy as EventLoopPolicy"
    )
    return sys.executable, str(folder / "manage.py")


@pytest.mark.slow
def test_tabs_of_the_release_come_through_the_upgrade(browser, released, tmp_path):
    with Server(tmp_path / "site", command=released) as old:
        idle, mover = (Screen(browser, old).play_computer() for _ in "ab")
        host = Screen(browser, old).open("/friends/")
        host.page.locator("#new-table button.sun").click()
        host.page.locator("form#start").wait_for()
        idle.move()
        idle.wait_for_phase("ask", "fish")
        before = idle.version, idle.hand
        for person in (idle, mover, host):
            mark_page(person)
    mover.send_move()

    new = Server(tmp_path / "site")
    new.port = old.port
    with new:
        for person in (idle, mover, host):
            wait_for_reload(person)
            mark_page(person)
        assert (idle.at_table().version, idle.hand) == before
        assert mover.at_table().version == 2, "the move that was tapped meanwhile"
        assert all(stays(person) for person in (idle, mover, host))
        idle.move()
        guest = Screen(browser, new).open(host.page.url)
        guest.page.fill("#sit [name=name]", "Grandma")
        guest.tap("Sit down")
        expect(host.page.locator("#room")).to_contain_text("Grandma")
        for person in (idle, mover, host, guest):
            person.context.close()
            assert [each for each in person.errors if not re.search("ERR_|WebSocket", each)] == []
    assert "Traceback" not in new.log
