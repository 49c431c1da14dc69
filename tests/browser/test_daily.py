import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.endings import skip_to_the_ending
from tests.browser.screens import DESKTOP, SIZES, SMALL_PHONE

FILL = """
from datetime import date
from tests.dailydeal.crowd import *
add_results(date.fromisoformat("{day}"), likely_books(999))
"""
SHARE_SHEET = "navigator.share = async ({text}) => { window.shared = text; }"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"
SMALL_TARGETS = """targets => targets.filter(target => {
  const box = target.getBoundingClientRect();
  return box.width && Math.min(box.width, box.height) < 44;
}).map(target => target.outerHTML)"""


def day_shown(person):
    return date.fromisoformat(person.page.get_attribute("h1 time", "datetime"))


def open_in_own_zone(person):
    """Until the page has been drawn again for the zone that its script told."""
    with person.page.expect_response(lambda answer: answer.request.resource_type == "xhr"):
        person.open("/daily/")
    expect(person.page.locator("#daily.htmx-request")).to_have_count(0)
    return person


def assert_fits_everyone(person, schemes):
    page = person.page
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        assert person.axe_findings() == []
    assert page.locator("#daily a, #daily button").evaluate_all(SMALL_TARGETS) == []
    devtools = person.context.new_cdp_session(page)
    for pixels in (32, 16):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        expect(page.locator("html")).to_have_css("font-size", f"{pixels * 9 // 8}px")
        assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]


def assert_first_screen_holds(person, *selectors):
    """At every size, with the one yellow button among them."""
    sun = person.page.locator(".sun:visible")
    for size in SIZES[::-1]:
        person.resize(size).page.evaluate("scrollTo(0, 0)")
        assert person.layout_faults(may_scroll=True) == []
        expect(sun).to_have_count(1)
        for part in (sun, *map(person.page.locator, selectors)):
            box = part.bounding_box()
            assert box["y"] + box["height"] <= size[1], (size, part)


@pytest.mark.slow
def test_from_the_home_page_to_the_shared_text(screen, server):
    person = screen(SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"]).open()
    page = person.page
    page.click("[data-door=daily]")
    assert_first_screen_holds(person)
    assert_fits_everyone(person, ["light"])
    day = day_shown(person)
    watcher = screen(DESKTOP)
    watcher.page.clock.install()
    open_in_own_zone(watcher).open(f"/daily/{day}/")
    finishers = int(watcher.page.inner_text("[data-finishers]"))
    watcher.page.focus("#day-before")

    skip_to_the_ending(server, person.tap("Deal the cards").at_table())
    books = int(person.finish().page.get_attribute("[data-seat][data-you]", "data-books"))
    page.click("#results")
    expect(page.locator("[data-counted-books]")).to_have_text(str(books))
    expect(page.locator("[data-creature]")).to_have_count(books)
    par, skill = (page.inner_text(f"#deal [data-{name}]") for name in ("par", "skill"))
    assert_first_screen_holds(person, ".creatures", ".stats", "#your-game")
    person.tap("Share")
    expect(page.locator("[data-copied]")).to_contain_text("Copied")
    expect(page.locator("[data-copied]")).to_be_in_viewport(ratio=0.9)
    text = page.evaluate("navigator.clipboard.readText()")
    assert re.match(r"Go Fish Daily Deal \d+\n", text)
    assert text.count("🐠") == books
    assert text.endswith(f"\nTarget {par} · Skill {skill} of 100\n{server.url}/daily/{day}/")

    watcher.page.clock.fast_forward(65_000)
    expect(watcher.page.locator("[data-finishers]")).to_have_text(str(finishers + 1))
    expect(watcher.page.locator("#day-before")).to_be_focused()

    server.run(FILL.format(day=day))
    page.add_init_script(NO_CLIPBOARD)
    page.reload()
    assert_fits_everyone(person, ["dark", "light"])
    person.tap("Share")
    selected = "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert page.locator("[data-share-text]").evaluate(selected) == text
    page.add_init_script(SHARE_SHEET)
    page.reload()
    page.click("[data-send]")
    assert page.evaluate("window.shared") == text


@pytest.mark.slow
def test_two_browsers_meet_the_same_game_across_a_restart(screen, server):
    def opening(person):
        person.open("/daily/").tap("Deal the cards").at_table()
        seen = []
        for _ in range(3):
            person.wait_for_phase("ask", "fish")
            seen.append(person.hand)
            person.move()
        history = person.context.request.get(person.page.url + "history/").text()
        person.page.close()
        return seen, re.findall(r"(?:Wren|Buck|Tess)[^<]*", history)

    first = opening(screen())
    server.restart()
    assert opening(screen()) == first
    assert first[1]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_a_first_visit_is_redrawn_for_the_browsers_own_date(screen, zone):
    person = open_in_own_zone(screen(timezone_id=zone))
    own_date = person.page.evaluate("new Date().toLocaleDateString('sv')")
    expect(person.page.locator("h1 time")).to_have_attribute("datetime", own_date)
    heading = person.page.inner_text("h1").split("\n")[0].strip()
    person.tap("Deal the cards").at_table()
    expect(person.page.locator(".strip-title")).to_have_text(heading)


def test_the_home_page_tells_the_zone_too(screen):
    cookies = screen(timezone_id="America/Los_Angeles").open().context.cookies()
    assert {each["name"]: each["value"] for each in cookies}["gofish_zone"] == "America/Los_Angeles"


def test_a_refresh_keeps_a_switch_that_was_just_turned_on(screen):
    person = open_in_own_zone(screen())
    person.page.get_by_role("switch").check()
    token = person.page.input_value("#daily [name=csrfmiddlewaretoken]")
    person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(person.page.locator("#daily [name=csrfmiddlewaretoken]")).not_to_have_value(token)
    person.tap("Deal the cards").at_table()
    expect(person.page.locator("#table.pictures")).to_be_visible()


@pytest.mark.slow
def test_a_page_left_open_keeps_nothing_of_another_days_result(screen, server):
    person = open_in_own_zone(screen())
    page = person.page
    person.tap("Deal the cards").at_table()
    skip_to_the_ending(server, person)
    person.finish()
    person.open("/daily/")
    link, copied = page.get_attribute("#your-game", "href"), page.locator("#share [data-copied]")
    page.locator("#share [data-copy]").evaluate("button => button.click()")
    expect(copied).not_to_be_empty()

    def refreshed(change):
        def answer(route):
            response = route.fetch()
            route.fulfill(response=response, body=change(response.text()))

        page.route("**/daily/", answer, times=1)
        with page.expect_response("**/daily/"):
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    refreshed(lambda html: html.replace("Leaderboard", "Same day"))
    expect(page.locator("#leaderboard-heading")).to_contain_text("Same day")
    expect(copied).not_to_be_empty()
    refreshed(lambda html: html.replace(link, "/t/another/games/1/"))
    expect(page.locator("#your-game")).to_have_attribute("href", "/t/another/games/1/")
    expect(copied).to_be_empty()
