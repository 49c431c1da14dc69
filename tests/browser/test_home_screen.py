"""The site as an iOS home-screen app, which Chromium is made to imitate."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE

# The share sheet refuses the first file, as iOS does when the tap was too long ago.
AS_AN_APP = """{
  navigator.standalone = true;
  navigator.canShare = () => true;
  let calls = 0;
  navigator.share = async ({ files: [file] }) => {
    if (!calls++) throw new DOMException("", "NotAllowedError");
    window.shared = [file.name, await file.text()];
  };
}"""


def app(screen, *size, **options):
    person = screen(*size, **options)
    person.context.add_init_script(AS_AN_APP)
    return person


def test_a_stranger_is_shown_the_way_to_their_games_and_back(screen):
    person = app(screen, SMALL_PHONE).open().tap("Find my games")
    expect(person.page.locator("h1")).to_have_text("Your games are safe")
    person.page.wait_for_load_state()
    assert person.layout_faults(may_scroll=True) == []
    person.tap("Back").tap("Play").at_table()


@pytest.mark.slow
def test_an_ordinary_tab_has_none_of_it(screen):
    page = screen().open().open("/me/").page
    assert page.locator("[data-piece]").count() == 0


@pytest.mark.slow
def test_a_download_goes_to_the_share_sheet_and_the_app_stays(screen):
    person = app(screen).play_computer().open("/me/").tap("Download my data")
    expect(person.page.get_by_text("Tap again to save it")).to_be_visible()
    person.tap("Download my data").page.wait_for_function("() => window.shared")
    name, content = person.page.evaluate("window.shared")
    assert (name.endswith(".json"), json.loads(content)["format"]) == (True, 1)
    assert person.page.url.endswith("/me/")
