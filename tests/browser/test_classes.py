import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE, TABLET, WIDE_TABLET

pytestmark = pytest.mark.slow
AWAY = re.compile("ERR_CONNECTION|ERR_EMPTY|WebSocket|htmx:(sendError|afterRequest)")


def get_a_code(teacher, names):
    teacher.page.fill("[name=names]", names)
    return teacher.tap("Get a code").page.get_attribute("[data-code]", "data-code")


def ask_to_come_in(tablet, name, teacher):
    tablet.page.fill("[name=name]", name)
    tablet.tap("Join")
    expect(teacher.page.locator("[data-asker]")).to_contain_text(f"{name} is asking")
    teacher.tap("Yes, let them in")
    return tablet.at_table()


def test_a_lesson_with_a_shared_tablet_a_latecomer_a_dead_tablet_a_pause_and_a_restart(
    screen, server
):
    # Three taps of the teacher's, and at most two of a pupil's, deal to every table.
    teacher = screen(DESKTOP).open("/packs/make-ten/").tap("With a class")
    code = get_a_code(teacher, "Ann\nBob\nCy\nDi\nEve")
    shared, cy, di = (screen(WIDE_TABLET).open(f"/{code}") for _ in range(3))
    shared.tap("Ann").page.click(".one-more > summary")
    for tablet, name in ((shared, "Bob"), (cy, "Cy"), (di, "Di")):
        tablet.tap(name)
    expect(teacher.page.locator("[data-pupil]:not([data-absent])")).to_have_count(4)
    teacher.tap("Start")
    tables = teacher.page.locator("[data-class-table]")
    expect(tables.locator("bdi")).to_have_text(["Ann", "Bob", "Cy", "Di"])
    assert cy.at_table().token == di.at_table().token != shared.at_table().token
    assert (shared.phase, shared.hand) == ("pass", [])

    eve = ask_to_come_in(screen(PHONE).open(f"/{code}"), "Eve", teacher)
    expect(tables.nth(2)).to_contain_text("Eve")

    cy.wait_for_phase("ask", "wait")
    hand = cy.hand
    cy.page.close()
    cy = ask_to_come_in(screen(TABLET).open(f"/{code}"), "Cy", teacher)
    assert (cy.token, cy.hand) == (di.token, hand)

    tablets = shared, cy, di, eve
    eve.tap("Menu").tap("How to play")
    teacher.tap("Eyes on me")
    for tablet in tablets:
        expect(tablet.page.locator("[data-paused]")).to_be_visible()
    server.restart()
    teacher.tap("Carry on")
    for tablet in tablets:
        expect(tablet.page.locator("[data-paused]")).to_have_count(0)
    assert cy.hand == hand
    mover, other = (cy, di) if cy.phase in ("ask", "fish") else (di, cy)
    version = other.version
    mover.move()
    other.wait_past(version)

    old_table = di.token
    teacher.tap("New round").tap("The same tables")
    di.page.wait_for_url(lambda url: "/t/" in url and old_table not in url)
    eve.at_table()
    teacher.tap("End the lesson").page.click("#end-lesson button")
    for tablet in tablets:
        expect(tablet.page.locator("#lesson-over")).to_be_visible()
    for each in (teacher, *tablets):
        each.errors[:] = [error for error in each.errors if not AWAY.search(error)]


def test_a_class_is_run_and_joined_by_keyboard(screen):
    def press(person, name):
        for _ in range(40):
            person.page.keyboard.press("Tab")
            if person.page.evaluate("document.activeElement.textContent").strip() == name:
                return person.page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {name}")

    teacher = screen(DESKTOP).open("/class/")
    teacher.page.fill("[name=names]", "Ann\nBob")
    press(teacher, "Get a code")
    ann = screen(TABLET).open(f"/{teacher.page.get_attribute('[data-code]', 'data-code')}")
    assert ann.axe_findings() == []
    press(ann, "Ann")
    ann.page.wait_for_selector("#class-waiting")
    expect(teacher.page.locator("[data-absent]")).to_have_count(1)
    assert ann.axe_findings() == teacher.axe_findings() == []
    press(teacher, "Start")
    teacher.page.wait_for_selector("[data-class-table]")
    assert teacher.axe_findings() == []
    press(teacher, "Eyes on me")
    expect(ann.page.locator("[data-paused]")).to_be_visible()


def test_a_refused_class_join_and_start_retry_and_a_pause_holds_the_keyboard_too(screen):
    teacher = screen(DESKTOP).open("/class/")
    refused = []

    def busy_at_first(route):
        if route.request.method != "POST" or route.request.url in refused:
            return route.fallback()
        refused.append(route.request.url)
        return route.fulfill(status=503, headers={"Go-Fish": "1"})

    for address in ("**/class/", "**/start/"):
        teacher.page.route(address, busy_at_first)
    code = get_a_code(teacher, "Ann\nBob")
    ann, bob = (screen(TABLET).open(f"/{code}") for _ in range(2))
    ann.page.route("**/lesson/*/", busy_at_first)
    ann.tap("Ann")
    bob.tap("Bob")
    expect(teacher.page.locator("[data-pupil]:not([data-absent])")).to_have_count(2)
    teacher.tap("Start")
    version = ann.at_table().version
    assert len(refused) == 3
    for each in (teacher, ann):
        each.errors[:] = [error for error in each.errors if "503" not in error]

    teacher.tap("Eyes on me")
    expect(ann.page.locator("[data-paused]")).to_be_visible()
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator("[name=rank]:checked")).to_have_count(0)
    teacher.tap("Carry on")
    expect(ann.page.locator("[data-paused]")).to_have_count(0)
    assert ann.version == version
    ann.move()


def test_bigger_and_speed_last_through_a_reload_on_a_shared_tablet(screen):
    teacher = screen(DESKTOP).open("/packs/make-ten/").tap("With a class")
    tablet = screen(TABLET).open("/" + get_a_code(teacher, "Ann\nBob"))
    tablet.tap("Ann").page.click(".one-more > summary")
    tablet.tap("Bob")
    expect(teacher.page.locator("[data-pupil]:not([data-absent])")).to_have_count(2)
    teacher.tap("Start")
    with tablet.at_table().page.expect_response("**/settings/") as saving:
        tablet.tap("Menu").page.click("#bigger [role=switch]")
    assert saving.value.ok
    with tablet.page.expect_response("**/settings/"):
        tablet.tap("Menu").page.check("#speed [value=slow]")
    tablet.page.reload()
    expect(tablet.at_table().tap("Menu").page.locator("#speed :checked")).to_have_value("slow")
    expect(tablet.at_table().page.locator("link[href*=bigger]")).to_have_attribute("media", "all")


def test_a_new_pupil_is_shown_where_to_tap_and_answers_as_soon_as_the_teacher_says_so(screen):
    teacher = screen(DESKTOP).open("/class/")
    code = get_a_code(teacher, "Ann\nBob")
    ann, bob = (screen(TABLET, steps="watched").open(f"/{code}").tap(n) for n in ("Ann", "Bob"))
    expect(teacher.page.locator("[data-pupil]:not([data-absent])")).to_have_count(2)
    with bob.page.expect_websocket(
        lambda socket: "/lesson/" in socket.url and "/t/" in bob.page.url
    ):
        teacher.tap("Start")
    expect(ann.page.locator("#table[data-tip=pick] .pointer")).to_be_visible()
    teacher.tap("Settings").page.check("[name=answer_self][role=switch]")
    with bob.page.expect_navigation():
        teacher.tap("Save")
    bob.at_table()
    ann.at_table().send_move()
    expect(bob.page.locator("#table[data-answering]")).to_be_visible()
