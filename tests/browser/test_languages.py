"""Changing language in a real browser."""

import pytest
from playwright.sync_api import expect

FIXED_WORDS = """() => [".bar nav", "#answering", "#skip", "#stock", "#reconnecting"].map(
  part => document.querySelector(part).innerHTML.replace(/<svg.*?<\\/svg>/g, ""))"""


def pick(page, language):
    # Opening the Menu adds to the history, which would pass for the navigation.
    page.wait_for_function("() => history.state?.panel")
    with page.expect_navigation():
        page.select_option("#language select", language)


def test_another_tab_changes_language_in_mid_game_without_a_page_load(screen):
    person = screen(locale="de-AT").play_computer()
    page = person.page
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.evaluate("window.unloaded = false")
    other = person.new_tab()
    other.goto(page.url)
    other.click("a[href$='/menu/']")
    pick(other, "ar")
    page.bring_to_front()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.evaluate("window.unloaded") is False
    assert page.evaluate(FIXED_WORDS) == other.evaluate(FIXED_WORDS)
    assert page.text_content("#prompt") == other.text_content("#prompt")


@pytest.mark.slow
def test_a_shared_device_changes_language_with_its_holder_without_a_page_load(screen):
    person = screen(locale="fr").open("/together/")
    page = person.page
    for number, name in enumerate(("Ann", "Bo")):
        page.locator("#together [name=name]").nth(number).fill(name)
    with page.expect_navigation():
        page.evaluate("document.querySelector('#together').submit()")
    page.click("a[href$='/menu/']")
    pick(page, "es")
    page.evaluate("window.unloaded = false")
    for language in ("es", "fr", "es"):
        person.wait_for_phase("pass")
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.wait_for_timeout(700)
        person.press("#raise")
        person.wait_for_phase("ask", "fish")
        while person.wait_for_phase("ask", "fish", "pass") != "pass":
            person.move()
    assert page.evaluate("window.unloaded") is False
