"""Passing a tablet round, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import ALL_TIPS, PHONE, SIZES, TABLET, Screen
from tests.server import Server

LONG_NAMES = ("Wilhelmina Warmwater", "Grandma Marguerite-M", "Maximilian Mumblemow")
CARDS_IN_PAGE = """() => [...document.querySelectorAll("[data-card], .flier, [data-you]")].length
  + /You drew/.test(document.body.textContent)"""


def together(person, *names, computers=0):
    page = person.open("/together/").page
    for number, name in enumerate(names):
        if number > 1:
            person.tap("Add, and name another")
        page.locator("[name=name]").nth(1 if number == 1 else 0).fill(name)
    return person.choose(computers=computers).tap("Deal the cards").at_table()


def dealt(person, server):
    """Ann and Bo. Ann holds a king and Bo none, and the pond has a jack on top."""
    together(person, "Ann", "Bo").prefer(tips=ALL_TIPS)
    code = f"from tests.browser.staging import shared; print(shared({person.token!r}))"
    return person.open(server.run(code)).at_table()


def lift(person):
    assert person.page.evaluate(CARDS_IN_PAGE) == 0
    version = person.version
    # The curtain takes no tap while it falls.
    person.page.wait_for_timeout(700)
    person.page.click("#raise")
    person.wait_past(version)


def test_the_tablet_changes_hands_in_one_page_and_no_hasty_tap_lifts_the_curtain(screen, server):
    tablet = dealt(screen(TABLET, steps="watched"), server)
    page = tablet.page
    page.evaluate("window.samePage = true")
    lift(tablet)
    page.keyboard.type("k")
    page.keyboard.press("Enter")
    tablet.wait_for_phase("fish")
    pond = page.locator("#pond").bounding_box()
    tablet.press("#pond")
    expect(page.locator("#cheer")).to_contain_text("You drew the jack")
    # A finger drums where the face is about to be, and goes on a while after it has come.
    taps = 0
    while taps < 8:
        page.mouse.click(pond["x"] + pond["width"] / 2, TABLET[1] * 0.6)
        page.wait_for_timeout(120)
        taps += tablet.phase != "wait"
    assert page.evaluate(f"!!document.elementFromPoint(384, {TABLET[1] * 0.6}).closest('#raise')")
    assert (tablet.phase, page.evaluate(CARDS_IN_PAGE)) == ("pass", 0)
    expect(page.locator("#announcer")).to_have_text("Pass to Bo")
    assert tablet.axe_findings() == []

    page.keyboard.press("Enter")
    tablet.wait_for_phase("ask")
    expect(page.locator("[data-you] [data-name]")).to_have_text("Bo")
    expect(page.locator("#last-0")).to_contain_text("Ann asked you for kings")
    assert sorted(card[:-1] for card in tablet.hand) == list("556799Q")
    assert page.evaluate("window.samePage")


@pytest.mark.slow
@pytest.mark.parametrize(("people", "computers"), [(2, 0), (3, 0), (3, 3)])
def test_the_curtain_the_hand_and_the_ending_fit_every_screen(screen, server, people, computers):
    tablet = together(screen(), *LONG_NAMES[:people], computers=computers)
    faults = []

    def audit():
        for size in SIZES:
            found = tablet.resize(size).layout_faults()
            faults.extend(f"{tablet.phase} at {size}: {fault}" for fault in found)

    audit()
    tablet.tap("Menu").page.click("form:has([value=stand-in]) button")
    expect(tablet.page.locator("[data-phase=pass] #back")).to_be_visible()
    audit()
    lift(tablet)
    audit()
    server.run(
        "from games.tables.operations.commit import change_table;"
        "from games.tables.play.turns import played_out;"
        f"change_table({tablet.token!r}, played_out)"
    )
    tablet.page.reload()
    tablet.at_table().wait_for_phase("over")
    audit()
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_two_on_a_tablet_and_one_on_a_phone_play_to_the_end_through_a_restart(browser, tmp_path):
    with Server(tmp_path) as server:
        tablet, phone = (Screen(browser, server, size) for size in (TABLET, PHONE))
        tablet.open("/friends/").page.fill("#new-table [name=name]", "Ann")
        # A short game of books, since pairs have no skill score.
        tablet.choose(players=3, preset="classic").page.get_by_text("House rules").click()
        tablet.page.get_by_role("checkbox", name="Short game").check()
        tablet.tap("Get a link and code")
        tablet.page.click("#adding summary")
        tablet.page.fill("#add-seat [name=name]", "Bo")
        tablet.tap("Add them").page.locator("[data-you]").nth(1).wait_for()
        phone.open(tablet.page.url).page.fill("#sit [name=name]", "Gran")
        phone.tap("Sit down").page.locator("[data-you]").wait_for()
        tablet.page.get_by_text("Gran").wait_for()
        tablet.tap("Start the game").at_table().page.evaluate("window.samePage = true")
        phone.at_table()

        holders = []
        for _ in range(3000):
            if tablet.phase == phone.phase == "over":
                break
            if tablet.phase == "pass":
                if len(holders) == 2:
                    server.restart()
                lift(tablet)
                holders.append(tablet.page.text_content("[data-you] [data-name]"))
            elif mover := next((s for s in (tablet, phone) if s.phase in ("ask", "fish")), None):
                assert not set(tablet.hand) & set(phone.hand) or tablet.version != phone.version
                mover.move()
            else:
                tablet.page.wait_for_timeout(20)

        assert tablet.phase == phone.phase == "over"
        assert holders[:3] == ["Ann", "Bo", "Ann"]
        assert tablet.page.evaluate("window.samePage")
        scores = [
            [each.page.text_content(f"#seat-{seat} [data-score]") for seat in range(3)]
            for each in (tablet, phone)
        ]
        assert scores[0] == scores[1]
        expect(tablet.page.locator("#skill-line [data-skill]")).to_have_count(2)
        for each in (tablet, phone):
            assert [error for error in each.errors if "ERR_" not in error] == []
            each.context.close()
        assert "Traceback" not in server.log
