"""Sound, reading aloud, and answering for yourself. A stand-in voice takes down what is said."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import ALL_TIPS
from tests.browser.test_access import SPY
from tests.browser.test_friends import host_table, sit
from tests.browser.test_layout import staged

# As on iOS: nothing is heard until one sentence has been given inside a tap, every voice is the
# default, and what follows a cancel at once is lost.
SAFARI = """{
  const voices = Object.entries({Anna: "de", Albert: "en-US", Samantha: "en-US", Daniel: "en-GB"})
    .map(([name, lang]) => ({name, lang, voiceURI: name, default: true, localService: true}));
  let allowed = false, cancelledAt = -Infinity;
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", {value: {
    speaking: true,
    getVoices: () => window.voiceless ? [] : voices,
    cancel() { cancelledAt = performance.now(); },
    speak(words) {
      allowed ||= ["click", "keydown"].includes(window.event?.type);
      if (!allowed || window.voiceless || performance.now() - cancelledAt < 50) return;
      if (words.volume === 0) return;
      spoken.push(words.text);
      window.voice = words.voice.name;
      words.onstart();
      if (!window.stuck) setTimeout(() => words.onend());
    },
  }});
}"""
# Wren is left with 7s alone, and must ask for them.
WITH_HERS = (("7 4 A A 2 2 3", "7 7 7 9 9 9 9"), "K Q")
WITHOUT_HERS = (("4 4 A A 2 2 3", "7 7 7 9 9 9 9"), "K Q")


def with_voice(person, extra=""):
    person.context.add_init_script(SAFARI + extra)
    return person


def heard(person, pattern):
    person.page.wait_for_function(
        "pattern => new RegExp(pattern).test(spoken.join(' '))", arg=pattern
    )


@pytest.mark.parametrize(
    ("region", "voice"),
    [("en-GB", "Daniel"), pytest.param("en-US", "Samantha", marks=pytest.mark.slow)],
)
def test_any_first_tap_brings_the_opening_in_the_regions_own_voice(screen, server, region, voice):
    person = with_voice(screen(locale=region))
    [url] = staged(person, server, [(("3 3 3 3 2 4 5", WITH_HERS[0][1]), "K")], "dealt_as").values()
    person.prefer(pictures=1).open(url).at_table().page.wait_for_timeout(300)
    assert person.page.evaluate("spoken") == []
    person.page.mouse.click(100, 100)
    name = person.page.text_content("[data-you] [data-name]")
    heard(person, f"Hello, {name}!.*You are {name}.*You made a book of frogs.*Pick a card")
    assert person.page.evaluate("voice") == voice
    person.press("#rank-2")
    heard(person, "Wren, do you have any ducks")


@pytest.mark.slow
def test_a_voice_that_never_finishes_does_not_stall_play(screen):
    person = with_voice(screen(steps="watched"), "window.stuck = true")
    person.prefer(read_aloud=1, pace="fast").play_computer().move()
    assert len(person.page.evaluate("spoken")) >= 2


def test_a_device_without_a_voice_says_so(screen):
    person = with_voice(screen(), "window.voiceless = true")
    person.prefer(pictures=1).play_computer()
    expect(person.page.locator("#toast")).to_contain_text("no voice")


def test_muting_keeps_the_choices_of_sounds_and_voice(screen):
    person = screen().prefer(sound=0, read_aloud=1).play_computer()
    for muted in (True, False):
        with person.page.expect_response("**/settings/") as saved:
            person.tap("Sound")
        kept = saved.value.json()
        assert (kept["muted"], kept["sound"], kept["read_aloud"]) == (muted, False, True)
        person.page.reload()
        assert (
            person.at_table().page.get_attribute("#sound", "aria-pressed") == str(not muted).lower()
        )


def test_the_turn_chime_sounds_in_a_hidden_tab_and_past_the_silent_switch(screen, server):
    person = screen(steps="watched")
    person.context.add_init_script(SPY + "navigator.audioSession = {type: 'auto'}")
    [url] = staged(person, server, [WITHOUT_HERS], "dealt_as").values()
    person.prefer(auto_draw=1).open(url).at_table().press(".stack")
    person.page.wait_for_timeout(300)
    person.page.evaluate("notes = 0; Object.defineProperty(document, 'hidden', {value: true})")
    person.press(".ask")
    person.wait_past(1)
    assert person.page.evaluate("[notes, navigator.audioSession.type]") == [2, "playback"]


@pytest.mark.parametrize(
    ("deal", "wrong", "right"),
    [
        (WITH_HERS, "#answer", "#rank-7"),
        pytest.param(WITHOUT_HERS, "#rank-A", "#answer", marks=pytest.mark.slow),
    ],
)
def test_when_asked_you_answer_yourself_and_a_wrong_tap_points_to_the_right_one(
    screen, server, deal, wrong, right
):
    person = screen(steps="watched")
    [url] = staged(person, server, [deal], "dealt_as").values()
    page = person.prefer(answer_self=1, auto_draw=1, pace="fast").open(url).at_table().page
    person.press("#rank-3")
    person.press(".ask")
    page.locator("#table[data-answering]").wait_for()
    hand = person.hand
    assert person.layout_faults() == []
    assert not re.search("You handed|You said", page.text_content("#announcer"))
    expect(page.locator(".answer")).to_be_hidden()
    person.press(wrong)
    expect(page.locator(f"{right}.wanted")).to_be_visible()
    assert person.hand == hand
    person.press(right)
    expect(page.locator("#announcer")).to_contain_text(re.compile("You handed|You said"))


@pytest.mark.slow
def test_a_grandparent_waits_for_the_childs_answer(screen):
    nana, kit = with_voice(screen(steps="watched")), with_voice(screen(steps="watched"))
    kit.prefer(pictures=1, pace="fast")
    nana.prefer(tips=ALL_TIPS, pace="fast")
    sit(kit.open(host_table(nana, "Nana", players=2)), "Kit")
    nana.tap("Start the game").at_table()
    kit.at_table().page.mouse.click(100, 100)
    kits = {card[:-1] for card in kit.hand}
    rank = next((card[:-1] for card in nana.hand if card[:-1] in kits), nana.hand[0][:-1])
    nana.press(f"#rank-{rank}")
    nana.press(".ask")
    expect(nana.page.locator("#aside")).to_have_text("Waiting for Kit to answer…")
    nana.page.mouse.click(100, 100)
    kit.page.locator("[data-answering]").wait_for()
    heard(kit, r"Kit, do you have any (?!\d|aces|jacks|queens|kings)")
    expect(nana.page.locator(".answer")).to_be_hidden()
    assert nana.page.text_content(".question .bubble").strip() in kit.page.evaluate("spoken")
    heard(kit, "If not, tap the button to say Go fish!")
    kit.page.wait_for_timeout(800)
    kit.press(f"#rank-{rank}" if rank in kits else "#answer")
    expect(nana.page.locator("#announcer")).to_contain_text(
        re.compile("Kit (handed|said)"), timeout=5000
    )
    assert nana.page.evaluate("spoken") == []


@pytest.mark.slow
def test_nobody_waits_more_than_ten_seconds_for_an_answer(screen):
    nana, kit = screen(steps="watched"), screen(steps="watched")
    nana.page.clock.install()
    sit(kit.prefer(answer_self=1).open(host_table(nana, "Nana", players=2)), "Kit")
    nana.tap("Start the game").at_table().send_move()
    expect(nana.page.locator("#aside")).to_contain_text("Waiting for Kit")
    nana.page.clock.fast_forward(10_000)
    expect(nana.page.locator("#announcer")).to_contain_text(
        re.compile("Kit (handed|said)"), timeout=3000
    )
    expect(kit.page.locator("[data-answering]")).to_be_visible()
