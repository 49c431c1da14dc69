"""The coach and a lesson, by tapping."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import ALL_TIPS, SIZES

pytestmark = pytest.mark.slow


def assert_sound_at_every_size(person):
    assert person.axe_findings() == []
    for size in SIZES:
        assert person.resize(size).layout_faults(may_scroll=True) == [], size


@pytest.mark.parametrize("choices", [{"players": 4}, {"players": 3, "pack": "make-ten"}])
def test_a_question_opens_its_table_and_can_be_tried_again(screen, choices):
    person = screen().prefer(tips=ALL_TIPS).play_computer(**choices)
    hand = person.hand if person.wait_for_phase("ask", "fish") == "ask" else None
    person.finish().tap("How you played")
    question = person.page.locator("[data-question]").first
    question.locator("summary").click()
    expect(question.locator(".known-table")).to_be_visible()
    assert_sound_at_every_size(person)
    person.tap("Try again from here").at_table()
    assert person.phase == "ask"
    assert hand in (None, person.hand)


def test_a_lesson_explains_a_slip_and_then_moves_on(screen):
    person = screen().open("/lessons/").tap("Listen and remember")
    assert_sound_at_every_size(person)
    person.choose(rank="7").tap("Wren")
    expect(person.page.locator("[data-slip]")).to_contain_text("could have known")
    person.choose(rank="7").tap("Buck")
    expect(person.page.locator("#verdict")).to_contain_text("Best question")
    assert_sound_at_every_size(person)
