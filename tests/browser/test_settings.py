"""Settings and panels, with two places to change them and a connection that comes and goes."""

from playwright.sync_api import expect


def switch(within, name):
    return within.get_by_role("switch", name=name)


def test_play_keeps_pictures_that_were_turned_on_in_settings(screen):
    person = screen().open().unfold().tap("Settings")
    switch(person.page.get_by_role("dialog"), "Pictures and voice").check()
    expect(switch(person.page, "Speak each move")).to_be_checked()
    person.tap("Done")
    expect(person.page.get_by_role("dialog")).to_have_count(0)
    expect(person.page.locator(".the-rest:not([open]) summary")).to_be_focused()
    person.tap("Play").at_table()
    expect(person.page.locator("#table.pictures")).to_have_count(1)


def test_offline_nothing_looks_saved_and_no_panel_is_silent_or_loses_the_table(screen):
    person = screen().play_computer().tap("Menu").tap("Settings")
    page, dialog = person.page, person.page.get_by_role("dialog")
    page.locator("#settings").wait_for()
    person.context.set_offline(True)
    switch(page, "Bigger").click()
    expect(dialog.get_by_role("alert")).to_contain_text("could not be saved")
    expect(switch(page, "Bigger")).not_to_be_checked()
    page.evaluate("document.addEventListener('panelclosed', () => (window.told = true))")
    person.tap("Done")
    expect(dialog).to_have_count(0)
    assert page.evaluate("window.told")

    person.tap("Menu")
    expect(dialog).to_contain_text("cannot reach")
    person.context.set_offline(False)
    person.tap("Try again")
    dialog.get_by_role("link", name="New game").click()
    page.locator("#overlay #new-game").wait_for()
    person.context.set_offline(True)
    page.locator("#new-game .sun").click()
    expect(dialog.get_by_role("alert")).to_contain_text("cannot reach")
    expect(page.locator("#table")).to_be_visible()
    person.errors.clear()
