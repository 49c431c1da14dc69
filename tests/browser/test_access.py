"""For people who use a keyboard, a screen reader, pictures and voice, or want less motion."""

import re
from itertools import cycle, dropwhile

import pytest
from playwright.sync_api import expect

from tests.browser.endings import skip_to_the_ending
from tests.browser.screens import DESKTOP, SMALL_PHONE
from tests.browser.test_friends import host_table
from tests.browser.test_layout import staged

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
    page = person.play_computer(players=3, rule="short").page
    keys = page.keyboard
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
    prompts = re.compile(
        "Pick a card|Tap the pond|Well played|were shy|What a catch|Neck and neck|New in your pond"
    )
    heard = " ".join(line for line in page.evaluate("heard") if not prompts.search(line))
    page.get_by_role("link", name="Menu").press("Enter")
    page.get_by_role("link", name="History").press("Enter")
    page.locator(".history").wait_for()
    expect(page.get_by_role("dialog")).to_be_focused()
    history = page.locator(".history li").all_text_contents()[::-1]
    # A book in the dealt hand is in History, and was never a step.
    assert heard == " ".join(dropwhile(lambda line: "asked" not in line, history))
    for _ in range(3):
        keys.press("Tab")
        assert page.evaluate("Boolean(document.activeElement.closest('.panel'))")
    keys.press("Escape")
    expect(page.get_by_role("link", name="Menu")).to_be_focused()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_only_transform_and_opacity_move_and_with_reduced_motion_nothing_flies(screen, motion):
    person = screen(steps="hurried", reduced_motion=motion)
    person.context.add_init_script(SPY)
    person.play_computer(preset="little")
    assert person.page.evaluate("notes") == 0
    for _ in range(6):
        if person.phase != "over":
            person.move()
    animated = set(person.page.evaluate("[...animated]")) - {"easing", "offset"}
    assert animated == {"transform", "opacity"} | ({"flight"} if motion != "reduce" else set())
    assert person.page.evaluate("notes") > 0


@pytest.mark.slow
def test_settings_change_the_game_in_hand_and_are_kept(screen):
    person = screen(steps="hurried")
    person.context.add_init_script(SPY)
    page = person.play_computer().page
    person.tap("Menu").tap("Settings")
    page.locator("#settings").wait_for()
    for name in ("Pictures and voice", "Bigger", "Fish for me", "Memory helper"):
        page.get_by_role("switch", name=name).check()
    expect(page.get_by_role("switch", name="Answer for yourself")).to_be_checked()
    with page.expect_response("**/settings/"):
        page.get_by_role("switch", name="Answer for yourself").uncheck()
    expect(page.locator("#table.pictures .known")).to_have_count(1)
    person.tap("Done")
    with page.expect_response("**/settings/"):
        person.tap("Sound")
    page.reload()
    expect(page.locator("#table.pictures #sound")).to_have_attribute("aria-pressed", "false")
    for _ in range(5):
        person.at_table().move()
        assert person.phase == "ask"
    assert page.evaluate("notes") == 0


def test_rank_keys_work_on_any_keyboard_and_after_menu_closes(screen, server):
    person = screen(DESKTOP)
    [url] = staged(person, server, [(("A 2 3 4 5 6 Q", "7 7 8 8 9 9 K"), "J")], "dealt_as").values()
    page = person.open(url).at_table().page
    press = "([key, code]) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, code, bubbles: true}))"  # noqa: E501
    # Russian, French, and French again, where the A key is in Q's place.
    for key, code, rank in (("ф", "KeyA", "A"), ("é", "Digit2", "2"), ("a", "KeyQ", "A")):
        page.evaluate(press, [key, code])
        assert page.input_value("[name=rank]:checked") == rank
    person.tap("Menu").tap("Close").page.keyboard.press("q")
    assert page.input_value("[name=rank]:checked") == "Q"
    person.tap("Menu").tap("Close").page.keyboard.press("Enter")
    person.wait_for_phase("fish")


def test_a_tap_on_a_card_answers_without_the_server(screen):
    person = screen().play_computer()
    person.context.set_offline(True)
    person.press(".stack")
    expect(person.page.locator(".ask")).to_contain_text("Wren, do you have any")
    person.errors.clear()


@pytest.mark.slow
def test_a_first_game_points_at_each_new_kind_of_step_once(screen):
    person = screen(steps="hurried")
    person.context.add_init_script("""window.tips = [];
      new MutationObserver(([{target}]) => target.dataset.tip && tips.push(target.dataset.tip))
        .observe(document, {attributeFilter: ["data-tip"], subtree: true});""")
    person.play_computer().page.locator(".pointer").wait_for()
    while len(person.page.evaluate("tips")) < 5 and person.phase != "over":
        person.move()
    assert sorted(person.page.evaluate("tips")) == ["book", "fish", "pick", "target", "watch"]
    person.play_computer().move()
    assert person.page.evaluate("tips") == []


def test_axe_and_the_audit_find_nothing_on_any_page_or_panel(screen, server, thorough):
    person, guest = screen(SMALL_PHONE), screen(SMALL_PHONE)
    faults, ways = [], (("light", SMALL_PHONE), ("dark", DESKTOP))
    # The sample is every third page, in the two ways by turns.
    by_turns, sampled = cycle(ways), cycle((True, False, False))

    def check(someone, label):
        for scheme, size in ways if thorough else [next(by_turns)] if next(sampled) else []:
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
    check(person.open(), "home")
    check_panel(person, "Other games")

    link = host_table(person, "Nana", players=3, preset="little")
    check(guest.open(link), "invitation")
    check(person, "lobby")
    check_panel(person, "Seats and rules")
    check_panel(person, "Leave")
    person.tap("Start the game").at_table().tap("Hint").page.locator("#advice").wait_for()
    check(person, "hint")
    person.move()
    for taps in (
        ["Menu", "History"],
        ["Menu"],
        ["Menu", "Settings"],
        ["Menu", "Everyone’s pairs"],
        ["Menu", "Link and code"],
        ["Say something"],
    ):
        check_panel(person, *taps)
    check(guest.at_table(), "watching")
    check_panel(guest, "Ask for a seat")
    guest.tap("Ask for a seat").page.get_by_label("Take over from Wren").check()
    guest.tap("Ask the players")
    person.page.get_by_role("button", name="Yes, let them in").wait_for()
    check(person, "request")
    skip_to_the_ending(server, person.tap("No"))
    person.finish().tap("How you played").page.locator(".story").wait_for()
    check(person, "look back")
    person.tap("Step through").page.locator("#position").wait_for()
    check(person, "step through")
    assert not faults, "\n".join(faults)
