"""Playing with each kind of pack: by touch, by keyboard and without scripts."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, TABLET
from tests.browser.test_layout import staged

pytestmark = pytest.mark.slow

FAMILIES = ("happy-families", 2, ("AC AH 2C 3C 4C", "AD 2D 2H 5C 6C"), "7C 7D")
MAKE_TEN = ("make-ten", 2, ("4C AC 2D 3D 5C", "4D 2H 3H AS 5S"), "6C")


def at(person, server, game, **preferences):
    (url,) = staged(person, server, [game], "pack_game").values()
    return person.prefer(**preferences).open(url)


@pytest.mark.parametrize(
    "name", ["make-ten", "happy-families", "partners-40", "emoji", "arabic-40", "one-creature"]
)
def test_each_kind_is_played_to_its_end_without_scrolling(screen, server, name):
    person = at(screen(SMALL_PHONE, steps="hurried"), server, (name, 3), memory_helper=1).at_table()

    def move():
        assert person.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        return person.follow_the_hint() if person.version % 2 else person.move()

    person.finish(move)
    expect(person.page.locator(".parade > *").first).to_be_visible()
    assert person.layout_faults() == []


def test_holding_three_asks_for_seven_and_the_pair_shows_both(screen, server):
    person = at(screen(steps="watched"), server, MAKE_TEN).at_table()
    person.page.get_by_role("radio", name="3", exact=True).click()
    expect(person.page.locator(".ask [data-spoken]")).to_contain_text("do you have 7?")
    assert person.axe_findings() == []
    person.press(".ask")
    expect(person.page.locator(".laid .face-words")).to_have_text(["3", "7"])


def test_a_family_asks_which_card_and_a_second_tap_asks_again(screen, server):
    person = at(screen(), server, FAMILIES).at_table()
    page, choices = person.page, person.page.locator(".need:visible > span > * > .face-words")
    for chosen in ("horse", "sheep"):
        person.press("#rank-A")
        expect(page.get_by_role("radiogroup", name="Which card do you need?")).to_be_visible()
        expect(choices).to_have_count(2)
        assert person.axe_findings() == []
        page.get_by_role("radio", name=chosen).click()
        expect(page.locator(".ask [data-spoken]")).to_contain_text(f"do you have “{chosen}”?")
    person.press(".ask")
    expect(page.locator("#hand [data-card=AD]")).to_be_visible()


def test_a_family_is_asked_for_by_keyboard(screen, server):
    page = at(screen(), server, FAMILIES).at_table().page
    for key in ("c", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[name=rank]:checked")).to_have_value("AD")
    page.keyboard.press("Enter")
    expect(page.locator("#hand [data-card=AD]")).to_be_visible()


@pytest.mark.parametrize(("game", "face"), [(FAMILIES, "AD"), (MAKE_TEN, "4D")])
def test_a_pack_is_played_without_scripts(screen, server, game, face):
    page = at(screen(java_script_enabled=False), server, game).page
    page.locator(f"[name=rank][value='{face}']").check()
    page.locator(".ask").click()
    expect(page.locator("[data-card=AD], .own-place [data-catch='4']")).to_have_count(1)


def test_without_scripts_no_word_is_broken_in_a_hand_or_among_the_cards_to_ask_for(screen, server):
    page = at(screen(SMALL_PHONE, java_script_enabled=False), server, FAMILIES).page
    boxes = [words.bounding_box() for words in page.locator("form .pack-card > .face-words").all()]
    assert len(boxes) == 16
    assert max(box["height"] for box in boxes) < 1.5 * min(box["height"] for box in boxes)


def test_five_cards_on_a_phone_lie_three_and_two(screen, server):
    person = at(screen(), server, MAKE_TEN).at_table()
    assert person.layout_faults() == []
    tops = person.page.locator(".stack").evaluate_all("all => all.map(each => each.offsetTop)")
    assert list(Counter(tops).values()) == [3, 2]


def test_the_right_card_is_lit_only_after_a_wrong_one_is_tried(screen, server):
    # The computer lacks every card of the one family that it holds.
    game = ("happy-families", 2, ("AD AH AS 2D 2H", "AC 2C 2S 3C 3D"), "7C 7D")
    person = at(screen(TABLET, steps="watched"), server, game, answer_self=1, pace="fast")
    page = person.at_table().page
    while True:
        page.locator("[data-answering], [data-phase=ask], [data-phase=fish]").wait_for()
        if not page.locator("[data-answering]").count():
            version = person.version
            person.send_move()
            page.locator(f"[data-answering], #table:not([data-version='{version}'])").wait_for()
            page.wait_for_timeout(800)
            continue
        asked = page.text_content(".question .called")
        right = page.locator(".held", has=page.get_by_text(asked, exact=True))
        if right.count():
            break
        page.locator("#answer").evaluate("button => button.click()")
        expect(page.locator("[data-beat=question][data-answering]")).to_have_count(0)
    assert page.locator(".wanted").count() == 0
    page.locator("#answer").click()
    expect(page.get_by_text("Not quite. Tap here!").first).to_be_visible()
    expect(page.locator(".wanted")).to_contain_text(asked)
    right.click()
    expect(page.locator("[data-tried]")).to_have_count(0)
    expect(right).to_have_count(0)
