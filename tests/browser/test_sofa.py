"""What the others on the sofa hear, and what a tab shows when it comes back into sight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import TABLET
from tests.browser.test_players import add
from tests.browser.test_together import dealt, lift
from tests.browser.test_voice import heard, with_voice

SHOW_TAB = """shown => {
  Object.defineProperty(document, "hidden", {value: !shown, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
  const cards = [...document.querySelectorAll("#hand [data-card]")];
  return cards.filter(card => getComputedStyle(card).visibility === "visible").length;
}"""


def cards_in_sight(page, *, shown):
    """In the very moment that the tab is hidden or shown, before the server can answer."""
    return page.evaluate(SHOW_TAB, shown)


def test_the_voice_names_no_card_that_is_lifted_hinted_at_or_drawn(screen, server):
    tablet = dealt(with_voice(screen(TABLET, steps="watched")), server)
    page = tablet.prefer(read_aloud=1, pace="fast").open(tablet.page.url).at_table().page
    lift(tablet)
    heard(tablet, "Pick a card")
    page.click("#hint")
    expect(page.locator("#advice-words")).to_contain_text("7s")
    for rank in "23k":
        page.keyboard.type(rank)
    heard(tablet, "tap a face to ask")
    page.keyboard.press("Enter")
    tablet.wait_for_phase("fish")
    tablet.press("#pond")
    expect(page.locator("#cheer")).to_contain_text("You drew the jack")
    tablet.wait_for_phase("pass")
    heard(tablet, "Keep it secret")
    ranks = re.findall(r"\d+|\b(?:ace|jack|queen|king)", " ".join(page.evaluate("spoken")))
    assert ranks == ["king"]


def test_a_hidden_tab_shows_its_hand_again_only_once_the_server_agrees(screen, server):
    tablet = dealt(screen(TABLET), server)
    page = tablet.page
    page.keyboard.press("Tab")
    page.focus("#raise")
    page.wait_for_timeout(700)
    page.keyboard.press("Enter")
    expect(page.locator("[name=rank]").first).to_be_focused()
    assert cards_in_sight(page, shown=True) == 7
    assert cards_in_sight(page, shown=False) == cards_in_sight(page, shown=True) == 0
    expect(page.locator("#hand [data-card]").first).to_be_visible()


@pytest.mark.slow
def test_a_tab_left_at_one_players_game_never_shows_it_to_the_next(screen):
    tablet = add(screen(TABLET), "Ben", "Ann").play_computer()
    page, hand = tablet.page, tablet.hand
    cards_in_sight(page, shown=False)
    other = tablet.new_tab()
    other.goto("/players/")
    other.get_by_role("button", name="Ben").click()
    expect(other.locator(".who")).to_contain_text("Ben")
    assert cards_in_sight(page, shown=True) == 0
    expect(page.locator("#whose")).to_contain_text("This game is for Ann")
    assert tablet.axe_findings() == []
    assert tablet.tap("Ann").at_table().hand == hand
    assert all("403" in error for error in tablet.errors)
    tablet.errors.clear()


@pytest.mark.slow
def test_the_last_curtain_is_spoken_and_fits_a_small_phone(screen, server):
    tablet = dealt(with_voice(screen((320, 480))), server).prefer(read_aloud=1)
    tablet.tap("Menu").tap("Leave this table").tap("Bo leaves")
    tablet.page.locator(".last-curtain").wait_for()
    assert (tablet.layout_faults(), tablet.axe_findings()) == ([], [])
    tablet.page.mouse.click(300, 460)
    heard(tablet, "Pass to Ann. Tap your face")
    assert len(tablet.tap("Pass to Ann").at_table().hand) == 7
