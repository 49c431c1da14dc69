"""Who's playing, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_home import faults_at_every_size


def add(person, *names):
    for name in names:
        page = person.open("/players/").page
        if not page.locator("#add-player").is_visible():
            page.get_by_text("Add someone").click()
        page.get_by_label("Name", exact=True).fill(name)
        person.tap("Add").page.get_by_role("button", name=name).wait_for()
    return person


@pytest.mark.slow
def test_every_face_and_every_way_in_is_in_the_first_screen(screen):
    person = add(screen(), "Ann", "W" * 20)
    assert faults_at_every_size(person, "[data-player]") == []
    wanted = "[data-door], .little-game, .change, .who, .carry-on a"
    assert faults_at_every_size(person.open(), wanted) == []
    person.play_computer(players=6, preset="little").move()
    assert faults_at_every_size(person.open(), wanted) == []
    assert person.axe_findings() == []
    add(person, "Cy", "Grandma")
    assert faults_at_every_size(person, "[data-player]", ("light", "dark")) == []
    assert person.axe_findings() == []


@pytest.mark.slow
def test_a_switch_on_a_page_left_open_is_saved_for_the_face_on_that_page(screen):
    person = add(screen(), "Ann", "Ben").open().unfold().tap("Settings")
    switch = person.page.get_by_role("switch", name="Pictures and voice")
    switch.wait_for()
    other_tab = person.new_tab()
    other_tab.goto("/players/")
    other_tab.get_by_role("button", name="Ann").click()
    expect(other_tab.locator(".who")).to_contain_text("Ann")
    with person.page.expect_response("**/settings/"):
        switch.check()
    other_tab.goto("/settings/")
    expect(other_tab.get_by_role("switch", name="Pictures and voice")).not_to_be_checked()

    person.tap("Done").tap("Play").tap("Ben").at_table()
    expect(person.page.locator("#table.pictures")).to_be_visible()
    assert all("409" in error for error in person.errors)
    person.errors.clear()


@pytest.mark.slow
def test_the_chooser_shows_either_a_ticked_face_or_a_new_name_and_never_both(screen):
    table = screen().open("/friends/").tap("Get a link and code").page
    table.locator("#start").wait_for()
    tablet = add(screen(), "Ann", "Ben").open(table.url)
    assert faults_at_every_size(tablet, "#sit .sun") == []
    assert tablet.axe_findings() == []
    box, ticked = (
        tablet.page.get_by_label("Someone new"),
        tablet.page.locator("#sit [name=player]:checked"),
    )
    box.fill("Cy")
    expect(ticked).to_have_count(0)
    tablet.page.get_by_label("Ann").check()
    expect(box).to_have_value("")
    expect(tablet.tap("Sit down").page.locator("[data-you] [data-name]")).to_have_text("Ann")
