"""What we learnt, and the demonstration game."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE, TABLET

pytestmark = pytest.mark.slow

CUT_OFF = """() => [...document.querySelectorAll("[data-card], .demo-said > p, .demo-bar > *")]
  .filter(each => {
    const box = each.getBoundingClientRect();
    const place = each.closest(".demo > *").getBoundingClientRect();
    return box.left < -1 || box.right > innerWidth + 1 || box.top < place.top - 12
      || box.bottom > Math.min(place.bottom + 12, innerHeight);
  }).map(each => each.textContent.trim() || each.dataset.card)"""


def open_class(screen, size=DESKTOP, pack="numbers", **choices):
    teacher = screen(size).open(f"/class/?pack={pack}")
    teacher.page.fill("[name=names]", "Ann\nBob")
    teacher.page.locator("summary").first.click()
    teacher.choose(**choices).page.click("#new-class .sun")
    teacher.page.wait_for_selector("[data-code]")
    return teacher


def step(teacher, key="ArrowRight"):
    before = teacher.page.url
    teacher.page.keyboard.press(key)
    teacher.page.wait_for_function("before => location.href !== before", arg=before)


def test_a_wrong_first_tap_outlasts_a_lost_request_and_a_reload_and_counts_once(screen):
    teacher = open_class(screen, answer_self="1")
    code = teacher.page.get_attribute("[data-code]", "data-code")
    ann, bob = (screen(TABLET, steps="watched").open(f"/{code}").tap(n) for n in ("Ann", "Bob"))
    expect(teacher.page.locator("[data-pupil]:not([data-absent])")).to_have_count(2)
    teacher.tap("Start")
    asker, asked = sorted((ann, bob), key=lambda each: each.at_table().phase != "ask")
    wanted = asker.page.locator("[name=rank]").first.get_attribute("value")
    asked.page.route("**/first-tap/", lambda route: route.fulfill(status=200, body="A proxy"))
    asker.send_move()
    asked.page.locator("[data-answering]").wait_for()
    wrong, other = asked.page.locator(f".stack:not(#rank-{wanted})").all()[:2]
    tapped = wrong.get_attribute("id").removeprefix("rank-")
    for stack in (wrong, other):
        stack.dispatch_event("click")
    asked.page.unroute("**/first-tap/")
    asked.page.reload()
    asked.page.wait_for_function("() => !sessionStorage.getItem('gofish-first-taps')")

    teacher.tap("New round").page.click("#overlay form .sun")
    teacher.page.locator("#overlay").wait_for(state="hidden")
    teacher.tap("What we learnt")
    expect(teacher.page.locator(".muddles .face-words")).to_have_text([wanted, tapped])
    expect(teacher.page.locator(".first-taps")).to_have_text("0 of 1")
    for view in ("Each pupil", "The whole class"):
        teacher.tap(view).page.wait_for_load_state()
        assert teacher.axe_findings() == []
    teacher.tap("Make a pack of these")
    expect(teacher.page.locator("h1")).to_contain_text("Muddled cards")


@pytest.mark.parametrize("pack", ["numbers", "happy-families.en"])
def test_the_demonstration_steps_by_tap_and_key_and_fits_the_screen(screen, pack):
    teacher = open_class(screen, pack=pack).tap("Show how to play")
    page = teacher.page
    page.wait_for_selector(".fitted")
    page.click("#demo-pond")
    expect(page.locator(".demo-bubble")).to_contain_text("Buck, do you have")
    assert teacher.axe_findings() == []
    for size in ((1024, 768), (1280, 720), PHONE):
        teacher.resize(size)
        for key in ("ArrowRight", "PageDown", " ", "Enter") * 3:
            step(teacher, key)
            page.evaluate("document.getAnimations().forEach(each => each.finish())")
            assert page.evaluate(CUT_OFF) == [], page.url
    step(teacher, "ArrowLeft")
    assert page.url.endswith("/36/")
