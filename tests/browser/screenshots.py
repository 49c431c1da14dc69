"""Retakes the README's and docs' pictures from a real server: `make screenshots [WEBKIT=1]`."""

import sys
import tempfile
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from tests import programs
from tests.browser.screens import ALL_TIPS, CHROMIUM_FLAGS, DESKTOP, PHONE, WIDE_TABLET, Screen
from tests.browser.webkit import WebKitScreen
from tests.server import ROOT, Server

FOLDER = ROOT / "docs" / "screenshots"
WORDS = "🐶 dog, perro\n🐱 cat, gato\n🐟 fish, pez\n🐮 cow, vaca\n🐴 horse, caballo\n🐸 frog, rana"
PUPILS = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Finn", "Gia", "Hugo", "Isla", "Jun", "Kit", "Leo")
SEND = """([selector, fields]) => {
  const form = document.querySelector(selector);
  for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
  form.submit();
}"""


def take(person, name):
    person.page.mouse.move(0, 0)
    person.page.wait_for_timeout(1500)
    person.page.screenshot(path=FOLDER / f"{name}.png")


def send(person, selector, **fields):
    with person.page.expect_navigation():
        person.page.evaluate(SEND, [selector, fields])


def books(person, seats="[data-seat]"):
    return person.page.locator(seats).evaluate_all("all => all.map(seat => +seat.dataset.books)")


def has_won(person):
    return books(person, "[data-seat][data-you]")[0] > sorted(books(person))[-2]


def into_the_middle(person, made, **choices):
    """Play until it is time to ask, with some books down and a hand worth looking at."""
    while True:
        person.open().prefer(tips=ALL_TIPS).play_computer(**choices)
        while person.wait_for_phase("ask", "fish", "over") != "over":
            stacks = person.page.locator(".stack").count()
            if person.phase == "ask" and sum(books(person)) >= made and 5 <= stacks <= 8:
                person.press(".stack", 2)
                return person
            person.move()


def take_all(screen, phone_scale):
    take(into_the_middle(screen(DESKTOP), 2, players=4), "desktop")
    take(into_the_middle(screen(WIDE_TABLET), 3, players=2, rule="pairs", pictures=1), "tablet")

    phone = screen(PHONE, device_scale_factor=phone_scale, reduced_motion="reduce")
    take(phone.open(), "phone-home")
    take(into_the_middle(phone, 2, players=3, level="easy"), "phone-table")
    while not has_won(phone.finish()):
        phone.press("#again")
        phone.wait_for_phase("ask", "fish")
    take(phone, "phone-end")

    regular = screen(WIDE_TABLET, reduced_motion="reduce")
    send(regular.open("/settings/name/"), "main form", name="Mia", animal="rabbit")
    regular.server.run("from tests.browser.home_staging import *; live_until('child', 1, 61)")
    take(regular.open(), "pond")

    host = screen(WIDE_TABLET)
    send(host.open("/friends/"), "#new-table", players=4)
    send(phone.open(host.page.url), "#sit", name="Grandpa")
    host.page.wait_for_function("() => document.body.innerText.includes('Grandpa')")
    take(host, "lobby")

    send(host.open("/together/"), "#together", name="Mia", computers=1)
    take(host.at_table(), "curtain")

    take_family(screen(WIDE_TABLET), [screen(PHONE) for _ in range(3)])
    take_packs(screen(WIDE_TABLET))
    take_class(screen(DESKTOP), screen(PHONE))
    take_coach(screen(WIDE_TABLET))


def take_family(maker, others):
    send(maker.open("/family/"), "#new-family", title="The Sunday Otters", name="Mia", animal="fox")
    link = maker.page.url
    people = (("Granny", "owl"), ("Grandpa", "bear"), ("Bo", "rabbit"))
    for person, (name, animal) in zip(others, people, strict=True):
        send(person.open(link), "#join-family", name=name, animal=animal)
    send(others[0], "#family-play")
    take(maker.open(link), "family")


def take_packs(person):
    person.open("/packs/").page.fill("textarea", WORDS)
    take(person, "pack-editor")
    person.prefer(tips=ALL_TIPS).play_computer(players=3, pack="happy-families")
    while person.wait_for_phase("ask", "fish") != "ask":
        person.move()
    take(person, "pack-table")


def take_class(teacher, tablet):
    send(teacher.open("/class/"), "#new-class", pack="make-ten")
    code = teacher.page.get_attribute("[data-code]", "data-code")
    for name in PUPILS:
        tablet.context.clear_cookies()
        send(tablet.open(f"/{code}"), "#join-class", name=name)
    take(teacher, "class")


def take_coach(person):
    person.prefer(tips=ALL_TIPS).play_computer(players=4).finish().tap("How you played")
    question = person.page.locator("[data-question]").nth(3)
    question.locator("summary").click()
    question.locator(".known-table").wait_for()
    question.evaluate("question => question.scrollIntoView({ block: 'center' })")
    take(person, "coach")


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server, ExitStack() as stack:

        def in_webkit(size, **options):
            return stack.enter_context(WebKitScreen(server, size, **options))

        if "--webkit" in sys.argv:
            take_all(in_webkit, phone_scale=2)
        else:
            tools = stack.enter_context(sync_playwright())
            path = programs.chromium()
            browser = tools.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
            take_all(lambda size, **options: Screen(browser, server, size, **options), 1.5)


if __name__ == "__main__":
    main()
