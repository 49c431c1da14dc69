"""Your own pond, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.endings import skip_to_the_ending
from tests.browser.screens import PHONE, SIZES, manner_of
from tests.browser.screenshots import send
from tests.browser.test_home import faults_at_every_size

pytestmark = pytest.mark.slow
LISTENING = """
window.said = []; window.notes = 0;
speechSynthesis.getVoices = () => [];
speechSynthesis.speak = ({text}) => said.push(text);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
"""
TAP_EACH = """async () => {
  const unanswered = [];
  for (const each of document.querySelectorAll("[data-keepsake]")) {
    const before = notes;
    each.click();
    const moves = each.querySelector(".art").getAnimations().length;
    await new Promise(done => setTimeout(done));
    const named = [said.pop(), document.querySelector(".name-tag").textContent];
    if (!moves || notes === before || named.some(words => words !== each.dataset.called)) {
      unanswered.push(each.dataset.keepsake);
    }
  }
  return unanswered;
}"""


def regular(screen, server, who, day, **options):
    person = screen(locale="en-GB", **options)
    person.context.add_init_script(LISTENING)
    send(person.open("/settings/name/"), "main form", name="Mia")
    server.run(f"from tests.browser.home_staging import *; live_until({who!r}, 1, {day})")
    return person.open()


def test_everything_answers_a_tap_or_a_key_and_a_full_pond_hides_no_way_in(screen, server):
    person = regular(screen, server, "child", 60, reduced_motion="reduce")
    page = person.page
    expect(page.locator("[data-keepsake]")).to_have_count(48)
    assert faults_at_every_size(person, "[data-door], .change", ("light", "dark")) == []
    assert person.axe_findings() == []
    page.click("[data-keepsake=moon]")
    expect(page.locator("body")).to_have_attribute("data-sky", "moon")
    page.wait_for_function("() => notes > 0")
    assert page.evaluate(TAP_EACH) == []

    page.focus(".resident[tabindex='0']")
    first = page.evaluate("document.activeElement.dataset.called")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert (
        first
        != page.evaluate("document.activeElement.dataset.called")
        == page.evaluate("said.pop()")
    )
    page.keyboard.press("Tab")
    expect(page.locator(".resident:focus")).to_have_count(0)

    back, onward = page.locator("[data-way='-1']"), page.locator("[data-way='1']")
    person.resize(PHONE).open()
    expect(back).to_be_hidden()
    onward.click()
    back.click()
    expect(back).to_be_hidden()


def test_a_tap_on_whoever_waits_seats_you(screen, server):
    person = regular(screen, server, "grandparent", 10)
    assert faults_at_every_size(person, "[data-door], [data-your-turn]") == []
    person.press(".calling .figure")
    assert person.at_table().wait_for_phase("ask")


def test_an_open_home_learns_that_it_is_your_turn_and_keeps_its_pond(screen, server):
    person = regular(screen, server, "grandparent", 10)
    latest = "from games.tables.models import Game; g = Game.objects.latest('pk')"
    server.run(f"{latest}; g.turn = 1; g.save()")
    page = person.open().page
    expect(page).to_have_title(re.compile("Leo.*’s turn"))
    server.run(f"{latest}; g.turn = 0; g.save()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title("Your turn · Go Fish")
    expect(page.locator("[data-your-turn]")).to_be_visible()
    page.locator(".newest").click()
    expect(page.locator(".name-tag")).to_be_visible()
    expect(page.locator("[data-keepsake]")).to_have_count(9)


def test_a_child_hears_and_answers_little_ones_and_sees_a_creature_arrive(screen, server):
    child = screen(locale="en-GB", steps="watched", reduced_motion="reduce")
    child.context.add_init_script(LISTENING)
    page = child.open().tap("Little ones").at_table().page
    # Saving any setting sends back all of them, as they are stored.
    for _ in ("off", "on"):
        with page.expect_response("**/settings/"):
            child.press("#sound")
    due = page.locator("#table[data-answering], #table[data-phase=ask], #table[data-phase=fish]")
    while due.get_attribute("data-answering") is None:
        version = child.version
        child.send_move()
        page.locator(f"#table[data-answering], #table:not([data-version='{version}'])").wait_for()
    assert any("have" in words for words in page.evaluate("said"))

    child.context.add_init_script(manner_of("skipped"))
    skip_to_the_ending(server, child, moves_left=1)
    child.finish()
    arrived = page.get_attribute(".arrival", "data-arrival")
    page.wait_for_function("() => said.some(words => words.includes('New in your pond'))")
    for size in SIZES:
        assert child.resize(size).layout_faults() == [], size
    expect(child.open().page.locator(".newest")).to_have_attribute("data-keepsake", arrived)
