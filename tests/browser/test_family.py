import pytest
from playwright.sync_api import expect

from tests.browser.screens import SIZES, play_together

NAMES = ("Ann", "Bo", "Cy")
A_WEEK_PASSES = """
from datetime import timedelta
from django.apps import apps
from django.db.models import DateField, F
for model in apps.get_models():
    for field in model._meta.concrete_fields:
        if isinstance(field, DateField) and not field.primary_key and not field.is_relation:
            model._base_manager.update(**{field.name: F(field.name) - timedelta(days=7)})
"""


def play_a_game(screens):
    """Each one's wins in it, read from the books on their own screen."""
    for each in screens:
        each.at_table()
    play_together(screens, lambda: all(each.phase == "over" for each in screens))
    books = [int(each.page.get_attribute("[data-you]", "data-books")) for each in screens]
    return [int(count == max(books)) for count in books]


def score_on(screen):
    screen.open().page.locator("[data-family] a").click()
    rows = screen.page.locator("[data-member]")
    return [int(rows.filter(has_text=name).get_attribute("data-wins")) for name in NAMES]


def opens_nothing(screen, *addresses):
    return {screen.page.request.get(address).status for address in addresses} == {404}


@pytest.mark.slow
def test_three_devices_make_a_family_and_a_week_later_are_dealt_in_two_taps(screen, server):
    ann, bo, cy = everyone = [screen() for _ in NAMES]
    ann.open("/friends/").page.fill("#new-table [name=name]", "Ann")
    ann.choose(players="3", preset="little").tap("Get a link and code")
    ann.page.locator("#start").wait_for()
    table = ann.page.url
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        guest.open(table).page.fill("#sit [name=name]", name)
        guest.tap("Sit down").page.locator("#patience").wait_for()
    ann.tap("Start the game")
    first = play_a_game(everyone)
    ann.open(table).tap("Keep this table").page.fill("[name=title]", "Sundays")
    ann.tap("Make our table").page.locator("#family-play").wait_for()
    link = ann.page.url
    expect(bo.page.locator("#keep")).to_have_text("Our score")

    for each in everyone:
        each.page.close()
    server.kill()
    server.run(A_WEEK_PASSES)
    server.start()
    for each in everyone:
        each.page = each.new_tab()
        each.open()

    cy.tap("Sit down")
    expect(ann.page.locator("[data-family]")).to_contain_text("Cy is waiting at the table")
    for each in (ann, bo):
        each.page.click("#calling-family button")
        each.page.locator("#patience").wait_for()
    cy.tap("Start the game")
    second = play_a_game(everyone)
    assert score_on(bo) == [a + b for a, b in zip(first, second, strict=True)]

    look_back = bo.page.locator("a[href*='/games/']").first.get_attribute("href")
    ann.open(link).tap("Members").page.locator("#members li", has_text="Cy").get_by_text(
        "Remove"
    ).click()
    ann.page.locator("#remove-member [role=switch]").uncheck()
    with ann.page.expect_navigation():
        ann.page.locator("#remove-member button").click()
    # The table that Cy still has open is taken away too.
    expect(cy.page.locator("h1")).to_have_text("This table is closed", timeout=40_000)
    assert opens_nothing(cy, link, table, f"{table}games/1/", look_back)
    ann.tap("Replace our link").page.locator("#new-link button").click()
    ann.page.locator("#invite-link").wait_for()
    bo.page.wait_for_url(ann.page.input_value("#invite-link"))
    assert opens_nothing(screen(), link, table, look_back)
    cy.errors[:] = [error for error in cy.errors if "404" not in error and "403" not in error]


@pytest.mark.slow
def test_a_familys_way_to_play_is_in_the_first_screen_at_every_size(screen):
    ann = screen().open("/family/")
    ann.page.fill("[name=title]", "The Fitzwilliam-Montgomery Sunday Otters")
    ann.tap("Make our table").page.locator("#family-play").wait_for()
    for address, button in ((ann.page.url, "#family-play button"), ("/", "[data-family] button")):
        ann.open(address)
        assert ann.axe_findings() == []
        for size in SIZES:
            assert ann.resize(size).layout_faults(may_scroll=True) == [], size
            expect(ann.page.locator(button)).to_be_in_viewport(ratio=1)
