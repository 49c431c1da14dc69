"""For people who use a keyboard, a screen reader, pictures and voice, or want less motion."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, SMALL_PHONE, play_together
from tests.browser.test_friends import host_table, sit
from tests.browser.test_layout import staged

# Headless Chromium has no voices, so this one takes down what it is given.
VOICE = """{
  window.spoken = [];
  speechSynthesis.speak = (words) => {
    spoken.push(words.text);
    if (!window.stuck) setTimeout(() => words.onend());
  };
}"""
EARS = """addEventListener("DOMContentLoaded", () => {
  window.heard = [];
  const log = document.getElementById("announcer");
  const listen = (changes) => changes.forEach(each => each.addedNodes.forEach(
    line => heard.push(line.textContent)));
  if (log) new MutationObserver(listen).observe(log, {childList: true});
})"""
SPY = """{
  window.animated = new Set();
  window.notes = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    for (const frame of frames) Object.keys(frame).forEach(key => animated.add(key));
    if (new Set(frames.map(frame => frame.transform)).size > 1) animated.add("flight");
    return animate.call(this, frames, timing);
  };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
}"""


def test_a_game_by_keyboard_alone_in_which_each_step_is_heard_once_and_in_order(screen):
    person = screen(DESKTOP)
    person.context.add_init_script(EARS)
    page = person.open().choose(players=3, rule="short").page
    keys = page.keyboard
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    person.at_table()
    expect(page).to_have_title("Your turn · Go Fish")
    hand = page.get_by_role("radiogroup", name="Your hand").aria_snapshot()
    assert len(re.findall(r"the \w+ of \w+s", hand)) == len(person.hand)

    def move():
        version, turn = person.version, next(person.turns)
        if person.phase == "ask":
            keys.press(person.hand[turn % len(person.hand)][0].lower())
            if turn % 3 == 0:
                keys.press("ArrowRight")
            if page.locator(".seat[aria-disabled=false]").count() > 1:
                keys.press("Enter")
                keys.press("ArrowLeft" if turn % 4 < 2 else "Shift")
        keys.press("Enter")
        person.wait_past(version)
        assert page.evaluate("Boolean(document.activeElement.closest('.board'))")

    person.finish(move)
    expect(page.locator("#again")).to_be_focused()
    prompts = re.compile("Pick a card|Tap the pond|Well played|were shy")
    heard = " ".join(line for line in page.evaluate("heard") if not prompts.search(line))
    page.get_by_role("link", name="History").press("Enter")
    expect(page.get_by_role("dialog")).to_be_focused()
    history = page.locator(".history li").all_text_contents()[::-1]
    # A book in the dealt hand is in History, and was never a step.
    assert heard == " ".join(line for line in history if "asked" in line)
    for _ in range(3):
        keys.press("Tab")
        assert page.evaluate("Boolean(document.activeElement.closest('.panel'))")
    keys.press("Escape")
    expect(page.get_by_role("link", name="History")).to_be_focused()


def test_a_child_with_pictures_and_voice_plays_a_grandparent_with_ordinary_cards(screen):
    nana, kit = screen(), screen(steps="hurried")
    for person in (nana, kit):
        person.context.add_init_script(VOICE)
    kit.open(host_table(nana, "Nana", players=2, rule="short"))
    sit(kit.choose(pictures=1), "Kit")
    nana.tap("Start the game").at_table()
    kit.at_table().press("#strip")
    play_together([nana, kit], lambda: kit.phase == "ask")
    glow = "getComputedStyle(document.querySelector('.lift'), '::before').animationName"
    assert kit.page.evaluate(glow) == "glow"
    play_together([nana, kit], lambda: nana.phase == kit.phase == "over")
    spoken = " ".join(kit.page.evaluate("spoken"))
    assert re.search(
        r"Kit, do you have any (goldfish|ducks|frogs|turtles|starfish|crabs|seah)", spoken
    )
    assert "Pick a card" in spoken
    assert "win" in spoken
    assert not re.search(r"\ds\b|aces", spoken)
    assert nana.page.evaluate("spoken") == []
    assert re.search(r"any (\ds|aces)\?", nana.page.text_content("#talk"))


def test_a_voice_that_never_answers_does_not_stall_play(screen):
    person = screen(steps="watched")
    person.context.add_init_script(VOICE + "window.stuck = true")
    person.open().prefer(read_aloud=1, pace="fast").play_computer().move()
    assert len(person.page.evaluate("spoken")) >= 3


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_only_transform_and_opacity_move_and_with_reduced_motion_nothing_flies(screen, motion):
    person = screen(steps="hurried", reduced_motion=motion)
    person.context.add_init_script(SPY)
    person.play_computer(preset="little")
    assert person.page.evaluate("notes") == 0
    person.finish()
    animated = set(person.page.evaluate("[...animated]")) - {"easing", "offset"}
    assert animated == {"transform", "opacity"} | ({"flight"} if motion != "reduce" else set())
    assert person.page.evaluate("notes") > 0


def test_settings_change_the_game_in_hand_and_are_kept(screen):
    person = screen(steps="hurried")
    person.context.add_init_script(SPY)
    page = person.play_computer().page
    person.tap("Menu").tap("Settings")
    for name in ("Pictures and voice", "Larger cards", "Automatic draws", "Memory helper"):
        page.get_by_role("switch", name=name).check()
    expect(page.locator("#table.pictures.large-cards .known")).to_have_count(1)
    person.tap("Done")
    with page.expect_response("**/settings/"):
        person.tap("Sound")
    page.reload()
    expect(page.locator("#table.pictures.large-cards #sound")).to_have_attribute(
        "aria-pressed", "false"
    )
    for _ in range(5):
        person.at_table().move()
        assert person.phase == "ask"
    assert page.evaluate("notes") == 0


def test_a_tap_on_a_card_answers_without_the_server(screen):
    person = screen().play_computer()
    person.context.set_offline(True)
    person.press(".stack")
    expect(person.page.locator(".ask")).to_contain_text("Wren, do you have any")
    person.errors.clear()


def test_a_first_game_points_at_each_new_kind_of_step_once(screen):
    person = screen(steps="hurried")
    person.context.add_init_script("""window.tips = [];
      new MutationObserver(changes => changes.forEach(each => each.addedNodes.forEach(
        node => node.dataset?.tip && tips.push(node.dataset.tip)
      ))).observe(document, {childList: true, subtree: true});""")
    person.play_computer().page.locator(".pointer").wait_for()
    while len(person.page.evaluate("tips")) < 5 and person.phase != "over":
        person.move()
    assert sorted(person.page.evaluate("tips")) == ["book", "fish", "pick", "target", "watch"]
    person.play_computer().move()
    assert person.page.evaluate("tips") == []


def test_axe_and_the_audit_find_nothing_on_any_page_or_panel(screen, server):
    person, guest = screen(SMALL_PHONE), screen(SMALL_PHONE)
    faults = []

    def check(someone, label):
        for scheme, size in (("light", SMALL_PHONE), ("dark", DESKTOP)):
            someone.resize(size).page.emulate_media(color_scheme=scheme)
            found = someone.axe_findings() + someone.layout_faults(may_scroll=True)
            faults.extend(f"{label}, {scheme}: {fault}" for fault in found)

    def check_panel(someone, *taps):
        for name in taps:
            with someone.page.expect_response(lambda response: "/static/" not in response.url):
                someone.tap(name)
        someone.page.get_by_role("dialog").wait_for()
        check(someone, taps[-1])
        someone.page.keyboard.press("Escape")

    tables = staged(person, server, [("early", 4), ("fish", 2), ("over", 3)])
    for path in (
        "/friends/",
        "/how-to-play/",
        "/settings/",
        "/new/",
        "/BBBC",
        "/t/gone/",
        *tables.values(),
    ):
        check(person.open(path), path)
    person.errors.clear()
    person.open().page.click("summary")
    check(person, "home")

    link = host_table(person, "Nana", players=3, preset="little")
    check(guest.open(link), "invitation")
    check(person, "lobby")
    check_panel(person, "Seats and rules")
    check_panel(person, "Leave")
    person.tap("Start the game").at_table().tap("Hint").page.locator("#advice").wait_for()
    check(person, "hint")
    person.move()
    for taps in (
        ["History"],
        ["Menu"],
        ["Menu", "Settings"],
        ["Menu", "Everyone’s pairs"],
        ["Menu", "Link and code"],
        ["Say something"],
    ):
        check_panel(person, *taps)
    check(guest.at_table(), "watching")
    check_panel(guest, "Ask for a seat")
    guest.tap("Ask for a seat").tap("Take over from Wren")
    person.page.get_by_role("button", name="Yes, let them in").wait_for()
    check(person, "request")
    person.tap("No").finish().tap("Look back").page.locator("#position").wait_for()
    check(person, "look back")
    assert not faults, "\n".join(faults)
