"""Retakes the README's and docs' pictures from a real server: `make screenshots`."""

import tempfile

from playwright.sync_api import sync_playwright

from tests import programs
from tests.browser.screens import ALL_TIPS, CHROMIUM_FLAGS, DESKTOP, PHONE, WIDE_TABLET, Screen
from tests.browser.test_friends import host_table, sit
from tests.server import ROOT, Server

FOLDER = ROOT / "docs" / "screenshots"


def take(person, name):
    person.page.mouse.move(0, 0)
    person.page.wait_for_timeout(600)
    person.page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def into_the_middle(person, books, **choices):
    """Play until it is time to ask, with some books down and a hand worth looking at."""
    while True:
        person.open().prefer(tips=ALL_TIPS).play_computer(**choices)
        while person.wait_for_phase("ask", "fish", "over") != "over":
            made, stacks = (
                person.page.locator(".chip").count(),
                person.page.locator(".stack").count(),
            )
            if person.phase == "ask" and made >= books and 5 <= stacks <= 8:
                person.press(".stack", 2)
                return person
            person.follow_the_hint()


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tools:
        browser = tools.chromium.launch(executable_path=programs.chromium(), args=CHROMIUM_FLAGS)
        take(into_the_middle(Screen(browser, server, DESKTOP), 3, players=4), "desktop")
        child = Screen(browser, server, WIDE_TABLET)
        take(into_the_middle(child, 3, players=2, rule="pairs", pictures=1), "tablet")

        phone = Screen(browser, server, PHONE, device_scale_factor=1.5, reduced_motion="reduce")
        take(phone.open(), "phone-home")
        take(into_the_middle(phone, 2, players=3), "phone-table")
        while not phone.finish(phone.follow_the_hint).page.is_visible(".won"):
            phone.tap("Play again").wait_for_phase("ask")
        take(phone, "phone-end")

        host = Screen(browser, server, WIDE_TABLET)
        sit(phone.open(host_table(host, "", players=4)), "Grandpa")
        host.page.get_by_text("Grandpa").wait_for()
        take(host, "lobby")


if __name__ == "__main__":
    main()
