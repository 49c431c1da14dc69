"""A grandparent and a child who are never at the table together."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, SIZES

pytestmark = pytest.mark.slow
GRAN = "Grandma Wilhelmina"
HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def at_a_friends_table(gran, kit):
    gran.open("/friends/").page.fill("#new-table [name=name]", GRAN)
    gran.choose(players="2").tap("Get a link and code").page.locator("#start").wait_for()
    kit.open(gran.page.url).page.fill("#sit [name=name]", "Kit")
    kit.tap("Sit down")


def in_a_family(gran, kit):
    gran.open("/family/").page.fill("#new-family [name=name]", GRAN)
    gran.tap("Make our table").page.locator("#family-play").wait_for()
    kit.open(gran.page.url).page.fill("#join-family [name=name]", "Kit")
    kit.tap("Join this family").page.locator("#family-play").wait_for()
    gran.tap("Sit down").page.locator("#start").wait_for()
    kit.tap("Sit down")


def dealt(gran, kit, gather):
    gather(gran, kit)
    kit.page.locator("#patience").wait_for()
    gran.tap("Start the game").at_table()
    expect(kit.at_table().page.locator("[data-seat]")).to_have_count(2)


def wait_to_hear(person, words):
    expect(person.page.locator("#announcer")).to_contain_text(words)


def take_a_turn(person):
    person.wait_for_phase("ask", "fish")
    while person.phase != "wait":
        person.move()


@pytest.mark.parametrize("gather", [at_a_friends_table, in_a_family])
def test_a_turn_and_a_greeting_wait_through_a_restart(screen, server, gather):
    gran, kit = screen(permissions=["clipboard-read", "clipboard-write"]), screen()
    dealt(gran, kit, gather)
    table = gran.page.url
    expect(kit.page).to_have_title(f"{GRAN}’s turn · Go Fish")
    kit.page.close()
    take_a_turn(gran)
    expect(gran.page).to_have_title("Kit’s turn · Go Fish")
    gran.tap("Menu").page.locator("#overlay").get_by_text("We’ll finish later").click()
    gran.tap("Copy")
    expect(gran.page.get_by_text("Copied!")).to_be_visible()
    message = gran.page.evaluate("navigator.clipboard.readText()")
    assert message == f"Kit, it’s your turn in Go Fish! {table}"
    assert gran.axe_findings() == []
    wait_to_hear(gran.tap("Leave a greeting").tap("Nice one!"), "Nice one!")
    gran.page.close()
    server.kill()
    server.start()

    kit.page = kit.new_tab()
    expect(kit.open().page).to_have_title("Your turn · Go Fish")
    kit.page.click("[data-your-turn]")
    missed = kit.at_table().page.locator("#missed")
    expect(missed).to_contain_text(f"{GRAN} says “Nice one!”")
    expect(missed).to_contain_text(f"{GRAN} asked you for")
    assert kit.axe_findings() == []
    # However much was missed, the bar stays clear.
    missed.locator("ul").evaluate("list => list.innerHTML = list.innerHTML.repeat(5)")
    for size in (*SIZES, PHONE):
        assert [each for each in kit.resize(size).layout_faults() if "overlap" in each] == [], size
    kit.tap("OK")
    expect(missed).to_have_count(0)
    take_a_turn(kit)
    expect(kit.open().page).to_have_title(f"{GRAN}’s turn · Go Fish")


def test_a_hidden_page_is_told_when_it_is_looked_at_but_nothing_is_told_twice(screen):
    gran, kit = screen(), screen()
    dealt(gran, kit, at_a_friends_table)
    gran.tap("Say something").tap("Splash!")
    wait_to_hear(kit, "Splash!")
    kit.page.evaluate(HIDDEN, True)
    take_a_turn(gran)
    wait_to_hear(gran.tap("Say something").tap("Thank you!"), "Thank you!")
    kit.wait_for_phase("ask", "fish")
    kit.page.evaluate(HIDDEN, False)
    missed = kit.page.locator("#missed")
    expect(missed).to_contain_text(f"{GRAN} says “Thank you!”")
    expect(missed).to_contain_text(f"{GRAN} asked you for")
    kit.move()
    expect(missed).to_have_count(0)
