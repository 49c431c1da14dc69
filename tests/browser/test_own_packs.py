import pytest
from playwright.sync_api import expect

from tests.browser.screens import SIZES, SMALL_PHONE

pytestmark = pytest.mark.slow

LONGEST = "\n".join(
    ["W" * 40 + ", a", "responsibility, 🍎🍎🍎🍎🍎🍎🍎", "مستشفى الأطفال, b", "图书馆" * 13 + ", c"]
)


def test_twelve_pasted_words_are_a_game_after_four_taps(screen):
    person = screen().open().unfold().tap("Your own cards")
    expect(person.page.locator("textarea")).to_be_focused()
    person.page.keyboard.insert_text("frog newt duck reed snail toad pike moth leaf mud rain lily")
    expect(person.page.locator("#preview .loose-card")).to_have_count(12)
    assert person.tap("Make the cards").tap("Play").at_table().hand


def test_the_other_reading_is_one_tap_and_lasts_while_typing_goes_on(screen):
    person = screen().open("/packs/")
    person.page.fill("textarea", "sun, soleil\nrain, pluie")
    person.tap("Make each word a card")
    expect(person.page.locator("#preview li")).to_have_count(4)
    person.page.fill("textarea", "sun, soleil\nrain, pluie\nfog, brume")
    expect(person.page.locator("#preview li")).to_have_count(6)
    assert person.axe_findings() == []
    expect(person.tap("Make the cards").page.locator("[data-set]")).to_have_count(6)


def test_a_list_too_big_to_send_is_refused_where_it_is(screen):
    person = screen().open("/packs/")
    text = "tadpole " * 9000
    person.page.fill("textarea", text)
    box = person.tap("Make the cards").page.locator("textarea")
    assert "more than a pack can hold" in box.evaluate("box => box.validationMessage")
    assert box.input_value() == text


def test_the_longest_cards_fit_every_screen_and_their_printed_cards(screen):
    person = screen(SMALL_PHONE).open("/packs/")
    person.page.fill("textarea", LONGEST)
    expect(person.tap("Make the cards").page.locator("[data-set]")).to_have_count(4)
    for size in SIZES:
        assert person.resize(size).page.evaluate("document.body.scrollWidth") <= size[0]
        expect(person.page.locator("#new-game button")).to_be_in_viewport()
    person.tap("Print").page.locator(".cut-outs").wait_for()
    person.page.emulate_media(media="print")
    spills = "c => c.scrollWidth > c.clientWidth || c.scrollHeight > c.clientHeight"
    cards = person.page.locator(".loose-card")
    assert cards.evaluate_all(f"cards => cards.map({spills})") == [False] * 16
