"""Speed, skipping and hurrying."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE
from tests.browser.test_layout import staged

# Nobody holds a rank of anyone else's, so every question misses and the round is three long.
ALL_MISS = (("A A 2 2 3", "4 4 5 5 6", "7 7 8 8 9", "10 10 J J Q"), "K K K K")
SECONDS_OF_A_RUN = 1.5


@pytest.fixture
def watching(screen, server):
    """A person whose miss and draw have just set three computers' turns going."""

    def begin(size=PHONE, **preferences):
        person = screen(size, steps="watched")
        [url] = staged(person, server, [ALL_MISS], "dealt_as").values()
        person.prefer(auto_draw=1, **preferences).open(url).at_table().send_move()
        person.page.locator(".seat.turn, [data-beat=paused]").first.wait_for()
        return person

    return begin


def test_the_speed_control_applies_to_steps_already_queued_and_is_kept(watching):
    person = watching(pace="step")
    person.page.locator("[data-beat=paused]").wait_for()
    for pace in ("normal", "fast"):
        with person.page.expect_response("**/settings/"):
            person.page.click("#pace")
        assert person.page.get_attribute("#pace", "data-pace") == pace
    person.wait_for_phase("ask")
    person.page.reload()
    expect(person.page.get_by_role("button", name="Speed: Fast")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, pytest.param(DESKTOP, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_the_round_can_be_read_after_a_skip_and_after_a_reload(watching, size):
    person = watching(size, pace="slow").tap("Skip to my turn")
    for _ in range(2):
        person.wait_for_phase("ask")
        questions = person.page.locator(".last:visible")
        expect(questions).to_contain_text(["Wren asked", "Buck asked", "Tess asked"])
        person.page.reload()


def test_enter_pressed_to_hurry_never_goes_on_to_ask(watching):
    person = watching()
    keys = person.page.keyboard
    while person.phase == "wait":
        keys.press("Enter")
    version = person.version
    for _ in range(6):
        keys.press("Enter")
    assert person.page.locator("[name=rank]:checked").count() == 0
    person.page.wait_for_timeout(SECONDS_OF_A_RUN * 1000)
    assert person.version == version
    keys.press("Enter")
    assert person.page.locator("[name=rank]:checked").count() == 1


@pytest.mark.slow
def test_a_tap_made_to_hurry_never_lands_on_play_again(screen, server):
    person = screen(steps="watched")
    tables = staged(person, server, [()], "last_card")
    page = person.open(tables[()]).at_table().page
    person.send_move()
    person.wait_for_phase("wait")
    page.locator("#skip").wait_for()
    where = (PHONE[0] * 0.35, PHONE[1] - 50)
    page.mouse.click(*where)
    page.evaluate("document.querySelector('#skip').click()")
    while person.phase != "over":
        page.mouse.click(*where)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", where) == "again"
    for _ in range(4):
        page.mouse.click(*where)
    page.wait_for_timeout(1600)
    assert (person.phase, page.reload() and person.phase) == ("over", "over")
    page.mouse.click(*where)
    person.wait_for_phase("ask")
