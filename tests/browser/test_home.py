"""The ways in, and setting up a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SIZES, SMALL_PHONE

OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)].filter(element => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return !inView || !element.contains(onTop);
}).map(element => element.outerHTML.slice(0, 80))"""
A_VOICE = "speechSynthesis.getVoices = () => [{name: 'Ann', lang: 'en-GB', localService: true}]"


def faults_at_every_size(person, wanted, schemes=("light",)):
    faults = []
    for scheme in schemes:
        person.page.emulate_media(color_scheme=scheme)
        for size in SIZES:
            found = person.resize(size).layout_faults(may_scroll=True)
            found += person.page.evaluate(OUT_OF_REACH, wanted)
            faults += [f"{size}, {scheme}: {fault}" for fault in found]
    return faults


@pytest.mark.parametrize("returning", [pytest.param(False, marks=pytest.mark.slow), True])
def test_every_way_in_is_in_the_first_screen(screen, returning):
    person = screen().open()
    if returning:
        person.page.locator(".who").click()
        person.page.get_by_role("textbox", name="Your name").fill("W" * 20)
        person.tap("That’s me").page.get_by_text("W" * 20).wait_for()
        for _ in range(2):
            person.play_computer(players=6, preset="little").move()
    expect(person.open().page.locator("[data-door]")).to_have_count(4)
    expect(person.page.locator(".carry-on")).to_have_count(int(returning))
    wanted = "[data-door], .little-game, .change, .who, .carry-on a"
    assert faults_at_every_size(person, wanted, ("light", "dark")) == []
    assert person.axe_findings() == []


@pytest.mark.slow
def test_a_message_on_the_home_page_pushes_no_door_away(screen):
    person = screen().open("/friends/").tap("Get a link and code").tap("Leave")
    person.page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    person.page.locator(".home .messages").wait_for()
    assert faults_at_every_size(person, "[data-door]") == []


def test_the_next_step_is_in_the_first_screen_of_the_other_pages(screen):
    person = screen()
    for path in ("/friends/", "/new/", "/settings/", "/settings/name/", "/how-to-play/", "/a/b/"):
        expect(person.open(path).page.locator("main .sun")).to_have_count(1)
        assert faults_at_every_size(person, "main .sun") == [], path
    person.errors.clear()


@pytest.mark.parametrize("scripts", [True, False])
def test_faces_and_a_preset_with_one_more_rule_are_dealt(screen, scripts):
    person = screen(SMALL_PHONE, java_script_enabled=scripts, reduced_motion="reduce")
    page = person.open().tap("Other games").page
    page.get_by_role("checkbox", name="June").check()
    page.get_by_role("checkbox", name="Wren").uncheck()
    page.get_by_text("House rules").click()
    expect(page.get_by_role("checkbox", name="Pairs")).not_to_be_checked()
    page.get_by_role("radio", name="Little ones").check()
    page.get_by_role("checkbox", name="Five new cards").check()
    for kept in ("Pairs", "Short game"):
        expect(page.get_by_role("checkbox", name=kept)).to_be_checked()
    person.tap("Deal a new game")
    expect(page.locator("[data-seat='1']")).to_contain_text("June")
    person.open("/new/")
    ticks = page.get_by_role("group", name="Rules", exact=True).get_by_role(
        "checkbox", checked=True
    )
    expect(ticks).to_have_count(3)


@pytest.mark.slow
def test_a_sixth_face_takes_the_place_of_another(screen):
    page = screen().open("/new/").page
    for face in page.locator("[name=opponent]").all():
        face.check()
    expect(page.locator("[name=opponent]:checked")).to_have_count(5)


def test_no_reading_is_promised_only_where_there_is_a_voice(screen):
    person = screen()
    person.context.add_init_script("speechSynthesis.getVoices = () => []")
    page = person.open("/settings/").page
    expect(page.get_by_role("switch", name="no voice")).to_have_count(2)
    expect(page.get_by_text("No reading needed")).to_be_hidden()
    page.evaluate(A_VOICE + "; speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(page.get_by_text("No reading needed")).to_be_visible()
    expect(page.get_by_role("switch", name="no voice")).to_have_count(0)


@pytest.mark.slow
def test_going_back_from_little_ones_to_classic_brings_back_the_usual_level(screen):
    person = screen()
    level = person.page.locator("[name=level]:checked")
    person.deal(level="sharp")
    person.open("/new/").choose(preset="little")
    expect(level).to_have_value("easy")
    person.choose(preset="classic")
    expect(level).to_have_value("sharp")

    person.play_computer(little_ones="1").tap("Menu").tap("New game: players, level, rules")
    expect(level).to_have_value("easy")
    person.choose(preset="classic")
    expect(level).to_have_value("sharp")

    person.deal(preset="little", level="easy", pack="creatures")
    person.open("/new/").choose(preset="classic")
    expect(level).to_have_value("normal")


@pytest.mark.slow
def test_without_scripts_easy_is_not_left_ticked_on_going_from_little_ones_to_classic(screen):
    person = screen(java_script_enabled=False)
    person.deal(preset="little", level="easy", pack="creatures")
    person.open("/new/").choose(preset="classic")
    expect(person.page.locator("[name=level][value=easy]")).not_to_be_checked()
    person.tap("Deal a new game").open("/new/")
    expect(person.page.locator("[name=level]:checked")).to_have_value("normal")
