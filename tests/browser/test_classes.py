import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, TABLET

pytestmark = pytest.mark.slow


def test_a_refused_join_and_start_retry_and_a_pause_holds_the_keyboard_too(screen):
    teacher = screen(DESKTOP).open("/class/")
    teacher.page.fill("[name=names]", "Ann\nBob")
    code = teacher.tap("Get a code").page.get_attribute("[data-code]", "data-code")
    ann, bob = (screen(TABLET).open(f"/{code}") for _ in range(2))
    refused = []

    def busy_at_first(route):
        if route.request.method != "POST" or route.request.url in refused:
            return route.fallback()
        refused.append(route.request.url)
        return route.fulfill(status=503, headers={"Go-Fish": "1"})

    for each in (teacher, ann):
        each.page.route("**/lesson/*/", busy_at_first)
        each.page.route("**/start/", busy_at_first)
    ann.tap("Ann")
    bob.tap("Bob")
    expect(teacher.page.locator("[data-pupil]:not([data-absent])")).to_have_count(2)
    teacher.tap("Start")
    version = ann.at_table().version
    assert len(refused) == 2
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
