"""Changing language in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import TABLET
from tests.browser.test_together import CARDS_IN_PAGE, dealt, lift
from tests.browser.test_upgrades import mark_page, stays, wait_for_reload

FIXED_WORDS = """() => [".bar nav", "#answering", "#skip", "#stock", "#reconnecting"].map(
  part => document.querySelector(part).innerHTML.replace(/<svg.*?<\\/svg>/g, ""))"""
# Plays the part of a socket that disagrees with every page about the reader's language.
ALWAYS_GERMAN = """{
  const parse = JSON.parse;
  JSON.parse = text => (update => update.reply ? {...update, language: "de"} : update)(parse(text));
}"""
NEVER_QUIET = "setInterval(() => dispatchEvent(new Event('input')), 200)"
# What is said outlasts a page load, and as on iOS, a new page is silent until it is tapped.
VOICES = """{
  const voices = ["en", "fr"].map(lang => ({name: lang, lang, localService: true}));
  let allowed = false;
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => voices,
    speak(words) {
      allowed ||= ["click", "keydown"].includes(window.event?.type);
      if (!allowed || words.volume === 0) return;
      words.onstart();
      setTimeout(() => {
        sessionStorage.spoken += `\\n${words.voice.lang}: ${words.text}`;
        words.onend();
      }, 300);
    },
  }});
}"""


def pick(page, language):
    # Opening the Menu adds to the history, which would pass for the navigation.
    page.wait_for_function("() => history.state?.panel")
    with page.expect_navigation():
        page.select_option("#language select", language)


def test_another_tab_changes_language_in_mid_game(screen):
    person = screen(locale="de-AT").play_computer()
    page = person.page
    expect(page.locator("html")).to_have_attribute("lang", "de")
    other = person.new_tab()
    other.goto(page.url)
    other.click("a[href$='/menu/']")
    pick(other, "ar")
    page.bring_to_front()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    person.at_table()
    assert page.evaluate(FIXED_WORDS) == other.evaluate(FIXED_WORDS)
    assert page.text_content("#prompt") == other.text_content("#prompt")


@pytest.mark.slow
def test_a_reload_that_does_not_bring_the_language_is_not_repeated(screen):
    person = screen().play_computer()
    person.context.add_init_script(ALWAYS_GERMAN)
    mark_page(person)
    person.page.evaluate(ALWAYS_GERMAN + "dispatchEvent(new Event('online'))")
    wait_for_reload(person)
    mark_page(person)
    assert stays(person)


def ann_and_french_bo(tablet, server, **preferences):
    dealt(tablet, server)
    for number, language in enumerate(("en", "fr")):
        server.run(
            "from games.players.forms import save_preferences;"
            "from games.players.models import Player;"
            "from games.tables.storage import store;"
            f"key = store.load({tablet.token!r}).seats[{number}].player_id;"
            f"save_preferences(Player.objects.get(pk=key), {preferences | {'language': language}})"
        )
    return tablet.open(tablet.page.url).at_table()


def end_anns_turn(tablet):
    lift(tablet)
    tablet.page.keyboard.type("k")
    tablet.page.keyboard.press("Enter")
    tablet.wait_for_phase("fish")
    mark_page(tablet)
    tablet.press("#pond")
    expect(tablet.page.locator("#cheer")).to_contain_text("You drew the jack")


@pytest.mark.slow
def test_a_shared_device_changes_language_once_the_curtain_is_down_and_announced(screen, server):
    tablet = screen(TABLET, steps="watched")
    tablet.context.add_init_script(VOICES)
    page = ann_and_french_bo(tablet, server, read_aloud="1", pace="fast").page
    end_anns_turn(tablet)
    tablet.wait_for_phase("pass")
    assert page.evaluate("window.unreloaded")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert (tablet.at_table().phase, page.evaluate(CARDS_IN_PAGE)) == ("pass", 0)
    last_said = page.evaluate("sessionStorage.spoken").splitlines()[-1]
    assert last_said.startswith("fr: ")
    assert "Bo" in last_said

    lift(tablet)
    expect(page.locator("[data-you] [data-name]")).to_have_text("Bo")
    expect(page.locator("#last-0")).to_contain_text("Ann")
    prompt = " ".join(page.text_content("#prompt .line").split())
    page.wait_for_function("words => sessionStorage.spoken.endsWith(words)", arg=f"fr: {prompt}")


def test_a_curtain_lifted_before_the_reload_shows_no_hand_on_the_old_page(screen, server):
    tablet = ann_and_french_bo(screen(TABLET, steps="watched"), server, pace="fast")
    end_anns_turn(tablet)
    tablet.page.evaluate(NEVER_QUIET)
    tablet.wait_for_phase("pass")
    lift(tablet)
    assert tablet.page.evaluate("[document.documentElement.lang, window.unreloaded]") == [
        "fr",
        None,
    ]


@pytest.mark.slow
def test_a_drumming_finger_cannot_lift_the_curtain_of_a_reloaded_page(screen, server):
    tablet = ann_and_french_bo(screen(TABLET, steps="watched"), server)
    end_anns_turn(tablet)
    taps = 0
    while taps < 25:
        tablet.page.mouse.click(TABLET[0] / 2, TABLET[1] * 0.6)
        tablet.page.wait_for_timeout(120)
        taps += tablet.phase != "wait"
    wait_for_reload(tablet)
    assert (tablet.at_table().phase, tablet.page.evaluate(CARDS_IN_PAGE)) == ("pass", 0)


@pytest.mark.slow
def test_a_shared_device_follows_its_holders_languages_turn_after_turn(screen, server):
    tablet = ann_and_french_bo(screen(TABLET), server)
    for language in ("en", "fr", "en", "fr"):
        expect(tablet.page.locator("html")).to_have_attribute("lang", language)
        lift(tablet.at_table())
        while tablet.wait_for_phase("ask", "fish", "pass") != "pass":
            tablet.move()
