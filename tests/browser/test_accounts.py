import json
from secrets import token_hex

import pytest
from playwright.sync_api import expect

from tests.browser.endings import skip_to_the_ending
from tests.browser.screens import DESKTOP, SMALL_PHONE

PASSWORD = "three green frogs"
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def sign_up(person):
    username = f"Robin{token_hex(4)}"
    person.open("/me/").tap("Make an account")
    person.page.get_by_label("Username").fill(username)
    for box in person.page.locator("[type=password]").all():
        box.fill(PASSWORD)
    person.tap("Make my account")
    expect(person.page.locator("[data-recovery-code]")).to_be_visible()
    return username


def sign_in(person, username, *, has_played=False):
    person.open("/me/").tap("Sign in")
    person.page.get_by_label("Username").fill(username.upper())
    person.page.get_by_label("Password").fill(PASSWORD)
    person.tap("Sign in")
    if has_played:
        person.tap("Yes, the same person")
    expect(person.page.locator("#logout")).to_be_visible()


@pytest.mark.slow
def test_a_game_begun_without_an_account_is_finished_on_another_device(screen, server):
    phone = screen().play_computer(preset="little")
    phone.wait_for_phase("ask")
    phone.move()
    phone.wait_for_phase("ask", "fish")
    hand = phone.hand
    username = sign_up(phone)
    phone.tap("I have written it down")

    laptop = screen(DESKTOP)
    sign_in(laptop, username)
    laptop.page.locator("a[data-game]", has_text="Your turn").click()
    assert laptop.at_table().hand == hand
    skip_to_the_ending(server, laptop)
    laptop.finish()

    expect(phone.open("/me/").page.locator(".finished [data-game]")).to_have_count(1)
    with phone.page.expect_download() as download:
        phone.tap("Download my data")
    assert json.loads(download.value.path().read_text())["games"][0]["record"]["players"] == 2


@pytest.mark.slow
def test_a_table_open_in_another_tab_follows_a_sign_in_and_is_lost_by_a_sign_out(screen):
    laptop = screen(DESKTOP)
    username = sign_up(laptop)
    phone = screen().play_computer()
    table, phone.page = phone.page, phone.new_tab()
    sign_in(phone, username, has_played=True)
    laptop.open(table.url).at_table().wait_for_phase("ask")
    table.bring_to_front()
    # If it looked before the question was answered, someone else was playing, so it hid the hand.
    table.locator("#reveal button, #table.scripted").first.wait_for()
    for button in table.locator("#reveal button").all():
        button.click()
    phone.errors[:] = [each for each in phone.errors if "403" not in each]
    expect(table.locator("#table.scripted[data-phase=ask]")).to_be_visible()

    phone.tap("Sign out")
    # Sooner than any heartbeat.
    expect(table.locator("#hand [data-card]")).to_have_count(0, timeout=5000)
    laptop.move()
    assert laptop.hand


@pytest.mark.slow
def test_an_open_your_games_tab_does_not_outlive_a_sign_out(screen):
    phone = screen().play_computer()
    sign_up(phone)
    left_open, phone.page = phone.open("/me/").page, phone.new_tab()
    expect(left_open.locator("a[data-game]")).to_have_count(1)
    phone.open("/me/").tap("Sign out").page.wait_for_url(lambda url: not url.endswith("/me/"))
    left_open.evaluate("dispatchEvent(new Event('focus'))")
    expect(left_open.get_by_text("No games yet")).to_be_visible()
    expect(left_open.locator("a[data-game], #logout")).to_have_count(0)


@pytest.mark.slow
def test_the_pages_are_accessible_and_fit_a_small_phone_at_twice_the_text_size(screen):
    phone = screen(SMALL_PHONE, bypass_csp=True).play_computer()

    def check(scheme):
        phone.page.emulate_media(color_scheme=scheme)
        assert phone.axe_findings() == [], phone.page.url
        phone.page.add_style_tag(content=":root { font-size: 225% }")
        assert not phone.page.evaluate(TOO_WIDE), phone.page.url

    sign_up(phone)
    check("light")
    for path, scheme in [
        ("/me/", "light"),
        ("/privacy/", "dark"),
        ("/me/erase/", "dark"),
        ("/account/recover/", "light"),
    ]:
        phone.open(path)
        check(scheme)
