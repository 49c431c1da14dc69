"""Whole games against the computer, through the real server."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from games.engine.record import Record
from tests.browser.endings import skip_to_the_ending
from tests.browser.screens import DESKTOP, PHONE, SMALL_PHONE, TABLET, Screen
from tests.server import MANAGE, Server

SLOW_ANIMATIONS = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...settings) {
    return Object.assign(animate.apply(this, settings), {playbackRate: 0.001});
  };
}"""
# The first steps to arrive were made for some other board, and leave out what this one needs.
MISFIT_STEPS = """{
  const parse = JSON.parse;
  JSON.parse = text => {
    const update = parse(text);
    if (!update.steps || window.misfit) return update;
    window.misfit = true;
    for (const step of update.steps) step.board.parts = {};
    return {...update, follows: "another"};
  };
}"""
POND_IS_ON_TOP = """() => {
  const {x, y, width, height} = document.querySelector("#pond").getBoundingClientRect();
  return !document.elementFromPoint(x + width / 2, y + height / 2).closest("#hand");
}"""


def books_made(person):
    seats = person.page.locator("[data-seat]")
    return seats.evaluate_all("seats => seats.reduce((sum, seat) => sum + +seat.dataset.books, 0)")


@pytest.mark.parametrize(
    ("players", "size"), [pytest.param(2, PHONE, marks=pytest.mark.slow), (4, DESKTOP)]
)
def test_a_whole_game_is_played_over_the_socket_and_can_be_played_again(
    screen, server, thorough, players, size
):
    person, sent = screen(size, steps="hurried"), []
    person.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text))
    )
    person.play_computer(players=players)
    if not thorough:
        for _ in range(3):
            person.move()
        skip_to_the_ending(server, person)
    person.finish()
    assert books_made(person) == 13
    assert any(json.loads(text)["do"] == "ask" for text in sent)
    expect(person.page.locator(".verdict h2")).to_contain_text("win")
    expect(person.page.locator(".verdict")).to_contain_text("Skill")

    record_url = person.page.get_attribute("a#record", "href")
    record = Record.parse(person.page.request.get(record_url).text())
    assert record.replay().over
    person.tap("Menu").tap("History")
    expect(person.page.locator(".history li", has_text="asked")).to_have_count(len(record.asks))
    person.tap("Close").tap("Play again").wait_for_phase("ask")
    assert person.hand


def test_a_whole_game_is_played_with_scripts_off(screen, server, thorough):
    person = screen(java_script_enabled=False, reduced_motion="reduce")
    page = person.open("/new/").choose(rule="short").tap("Deal a new game").page

    def move():
        with page.expect_navigation():
            if person.phase == "fish":
                page.click("#pond")
            else:
                page.locator("[name=rank]").nth(
                    person.version % page.locator(".stack").count()
                ).check()
                person.tap("Ask Wren")

    if not thorough:
        while person.wait_for_phase("ask", "fish", "over") == "ask":
            move()
        if person.phase == "fish":
            move()
        if person.phase != "over":
            skip_to_the_ending(server, person, scripts=False)
    person.finish(move)
    expect(page.locator(".recap")).to_contain_text("book")
    expect(page.locator("a#look-back")).to_be_visible()


def test_a_little_ones_game_on_a_tablet(screen, server):
    person = screen(TABLET, has_touch=True).open().tap("Little ones").at_table()
    expect(person.page.locator("#table.little-ones #strip")).to_contain_text("Little ones")
    person.move()
    skip_to_the_ending(server, person)
    assert books_made(person.finish()) == 14


def test_six_seats_and_every_house_rule_on_the_smallest_phone(screen):
    person = screen(SMALL_PHONE)
    person.play_computer(players=6, level="sharp", rule=["pairs", "short", "refill", "asked"])

    def move():
        assert person.layout_faults() == []
        person.move()

    assert books_made(person.finish(move)) == 14
    assert person.layout_faults() == []


def test_a_reload_a_second_tab_back_and_a_restart_all_give_the_present_table(browser, tmp_path):
    with Server(tmp_path) as server:
        person = Screen(browser, server).play_computer(rule=["refill", "asked"])
        url, first_tab = person.page.url, person.page
        person.page = second_tab = person.new_tab()
        person.open(url).at_table().move()
        present = (person.version, person.hand, person.phase)

        person.page = first_tab
        person.wait_past(1)
        assert (person.version, person.hand, person.phase) == present
        first_tab.goto("/how-to-play/")
        person.page = second_tab
        person.move()
        present = (person.version, person.hand, person.phase)
        second_tab.close()

        person.page = first_tab
        first_tab.go_back()
        assert (person.at_table().version, person.hand, person.phase) == present
        first_tab.goto("about:blank")
        server.restart()
        person.open().page.click(".carry-on a")
        assert (person.at_table().version, person.hand, person.phase) == present
        person.tap("Menu")
        expect(first_tab.get_by_role("dialog")).to_contain_text(
            re.compile("Five new cards.*goes next")
        )
        person.context.close()


@pytest.mark.slow
def test_an_open_page_goes_back_to_a_restored_backup(browser, tmp_path):
    with Server(tmp_path / "site") as server:
        person = Screen(browser, server).play_computer()
        backed_up = (person.version, person.hand)
        backup = [*MANAGE, "backup", tmp_path / "copy"]
        subprocess.run(backup, env=server.environment, check=True, capture_output=True)
        person.move()
    restored = Server(tmp_path / "copy")
    restored.port = server.port
    with restored:
        expect(person.page.locator("#table")).to_have_attribute("data-version", str(backed_up[0]))
        assert (person.at_table().version, person.hand) == backed_up
        person.move()
        person.context.close()


def test_a_double_tap_asks_once(screen):
    person = screen().play_computer()
    person.press(".stack")
    person.page.evaluate("const ask = document.querySelector('.ask'); ask.click(); ask.click()")
    person.wait_past(1)
    person.page.reload()
    assert person.version == 2


def test_back_closes_a_panel_and_otherwise_leaves_the_table(screen):
    person = screen().open().play_computer().tap("Menu").tap("History")
    dialog, url = person.page.get_by_role("dialog"), person.page.url
    dialog.wait_for()
    person.page.go_back()
    expect(dialog).to_have_count(0)
    assert person.page.url == url
    person.tap("Menu").tap("Close").page.evaluate("history.back()")
    expect(person.page.locator("#new-game")).to_be_visible()


def test_a_tap_on_a_card_when_the_pond_is_due_keeps_pointing_at_the_pond(screen):
    person = screen().play_computer(players=4)
    while person.phase != "fish":
        person.move()
    person.press(".stack")
    assert person.page.locator("[name=rank]:checked").count() == 0
    expect(person.page.locator("#table[data-tip=fish] .pointer")).to_be_visible()


def test_the_player_switch_asks_before_leaving_a_game(screen):
    person = screen(DESKTOP).play_computer()
    person.move()
    url = person.page.url
    person.tap("3 players").tap("Keep playing")
    assert person.page.url == url
    person.tap("4 players").tap("Deal a new game")
    expect(person.page.locator("[data-seat]")).to_have_count(4)


def test_steps_are_shown_one_at_a_time_and_give_nothing_away(screen):
    person = screen(steps="watched").prefer(pace="step", tips="pick target fish watch book")
    page = person.play_computer(players=4).page
    while person.wait_for_phase("ask", "fish"):
        version = person.version
        person.send_move()
        page.locator(f"[data-beat=paused], #table:not([data-version='{version}'])").first.wait_for()
        if page.is_visible("#next-step"):
            break
    told = page.locator("#announcer").text_content()
    assert (person.phase, page.title()) == ("wait", "Go Fish")
    person.tap("Menu").tap("History")
    expect(page.locator(".history li", has_text="asked")).to_have_count(told.count("asked"))
    person.tap("Close").tap("Next")
    expect(page.locator("#announcer")).to_contain_text("Wren asked")


def test_someone_who_is_out_can_skip_to_the_end(screen, server):
    person = screen(steps="watched").prefer(tips="pick target fish watch book")
    code = f"from tests.browser.staging import last_card; print(last_card({person.deal()!r}))"
    person.open(server.run(code)).at_table().send_move()
    expect(person.page.locator("#skip")).to_be_visible()
    assert person.phase == "wait"
    person.tap("Skip to the end").wait_for_phase("over")
    assert books_made(person) == 13


def test_a_game_is_played_by_following_hints_and_then_looked_back_on(screen, server, thorough):
    person = screen(TABLET).play_computer(players=3, level="sharp", rule="short")
    page = person.page

    def move():
        if words := person.follow_the_hint():
            assert re.match(r"Ask (Wren|Buck) for \w+\. \w", words)

    if not thorough:
        move()
        if person.phase != "over":
            skip_to_the_ending(server, person, hinted=True)
    person.finish(move).tap("How you played")
    expect(page.locator(".highlight-skill")).to_contain_text("With Hint")
    expect(page.locator(".skill-ring")).to_have_text("100")
    person.tap("Step through")
    questions = int(page.get_attribute("#scrub", "max"))
    for step in range(questions) if thorough else (0, 1, questions - 1):
        if step > 1 and not thorough:
            expect(page.locator("#question-number")).to_contain_text("Question 3 ")
            page.locator("#scrub").fill(str(step))
        expect(page.locator("#question-number")).to_have_text(f"Question {step + 1} of {questions}")
        assert page.locator(".face-up .card").count()
        person.press("#later")
    expect(page.locator("#question-number")).to_contain_text("The end")
    expect(page.locator(".face-up-catch .art")).to_have_count(7)
    page.locator("#scrub").fill("2")
    page.wait_for_url("**/?step=2")
    page.reload()
    expect(page.locator("#question-number")).to_contain_text("Question 3")


def test_a_first_visit_is_light_and_asks_no_other_host(screen, server):
    sizes = screen().first_visit()
    assert all(address.startswith(server.url) for address in sizes)
    assert 50_000 < sum(sizes.values()) <= 150_000


def test_a_move_made_during_the_deal_leaves_no_card_over_the_pond(screen):
    person = screen()
    person.context.add_init_script(SLOW_ANIMATIONS)
    person.play_computer().move()
    assert person.page.evaluate(POND_IS_ON_TOP)


def test_steps_that_follow_another_board_are_asked_for_again(screen):
    person = screen()
    person.context.add_init_script(MISFIT_STEPS)
    person.play_computer().move()
    assert person.page.evaluate("misfit")
    assert "do you have any" in person.page.text_content("#talk")
