import pytest
from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("scripts", [True, False])
def test_a_pack_is_picked_by_its_picture_and_hides_the_rules_that_it_settles(screen, scripts):
    person = screen(SMALL_PHONE, java_script_enabled=scripts, reduced_motion="reduce")
    page = person.open().tap("Other games").page
    page.get_by_text("House rules").click()
    page.get_by_role("radio", name="Make ten").check()
    expect(page.get_by_role("radio", name="Classic")).to_have_count(0)
    expect(page.locator(".ticks label:visible")).to_have_count(2)
    page.get_by_role("combobox", name="Make ten").select_option(label="Español")
    person.tap("Deal a new game").page.locator("#table").wait_for()
    expect(person.open().page.locator("#will-deal")).to_contain_text("Make ten (Español)")


def test_leaving_little_ones_gives_back_the_level_and_the_cards(screen):
    person = screen()
    person.deal(level="sharp")
    little = person.deal(little_ones="1")
    for path in ("/new/", f"/new/?instead_of={little}"):
        person.open(path).choose(preset="little")
        expect(person.page.locator("[value=easy]:checked, #pack-creatures:checked")).to_have_count(
            2
        )
        person.choose(preset="classic")
        expect(person.page.locator("[value=sharp]:checked, #pack-numbers:checked")).to_have_count(2)
