"""The table's own buttons, and settings that are changed in the middle of a round."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import ALL_TIPS
from tests.browser.test_friends import host_table, sit
from tests.browser.test_layout import WORDS_AND_CARD, staged
from tests.browser.test_voice import WITH_HERS, WITHOUT_HERS, heard, with_voice


def after_asking_for_threes(person, server, deal, **preferences):
    [url] = staged(person, server, [deal], "dealt_as").values()
    person.prefer(**{"pace": "fast"} | preferences).open(url).at_table()
    person.press("#rank-3")
    person.press(".ask")
    return person.page


def test_every_tool_has_a_word_and_bigger_is_one_switch_in_the_menu(screen):
    person = screen().play_computer()
    page = person.page
    words = [tool.split()[-1] for tool in page.locator(".bar nav .tool").all_inner_texts()]
    assert words == ["Speed", "Sound", "Hint", "Menu"]
    usual = page.evaluate(WORDS_AND_CARD)
    with page.expect_response("**/settings/"):
        person.tap("Menu").page.get_by_role("switch", name="Bigger").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    bigger = page.evaluate(WORDS_AND_CARD)
    assert (bigger[0] > usual[0] * 1.7, bigger[1] > usual[1] * 1.2) == (True, True)
    assert person.layout_faults() == []
    page.reload()
    assert person.at_table().page.evaluate(WORDS_AND_CARD) == bigger
    expect(person.tap("Menu").page.get_by_role("switch", name="Bigger")).to_be_checked()


@pytest.mark.slow
def test_a_reload_in_mid_answer_comes_back_to_the_question_until_it_is_answered(screen, server):
    person = screen(steps="watched")
    page = after_asking_for_threes(person, server, WITH_HERS, answer_self=1, auto_draw=1)
    page.locator("#table[data-answering]").wait_for()
    hand, asked = person.hand, page.url
    page.reload()
    page.locator("#table[data-answering]").wait_for()
    assert (person.hand, "7" in [card[0] for card in hand]) == (hand, True)
    person.press("#rank-7")
    expect(page.locator("#announcer")).to_contain_text("You handed")
    assert page.url != asked


@pytest.mark.slow
def test_the_voice_says_what_to_do_when_you_have_none(screen, server):
    person = with_voice(screen(steps="watched"))
    after_asking_for_threes(person, server, WITHOUT_HERS, pictures=1, auto_draw=1)
    heard(person, "If not, tap the button to say Go fish!")


@pytest.mark.slow
def test_settings_apply_to_the_rest_of_the_round(screen, server):
    person = screen(steps="watched")
    page = after_asking_for_threes(person, server, WITH_HERS, pace="step", auto_draw=1)
    page.locator("#next-step").wait_for()
    person.tap("Menu").tap("Settings")
    page.get_by_role("switch", name="Memory helper").check()
    expect(page.locator("[data-beat=paused] .known")).to_have_count(1)
    page.get_by_role("switch", name="Pictures and voice").check()
    expect(page.locator("[data-beat=paused] #hand .unnumbered").first).to_be_visible()
    person.tap("Done")
    while not page.locator("[data-answering]").count():
        page.evaluate("document.querySelector('[data-beat=paused] #next-step')?.click()")
    expect(page.locator(".question .bubble")).not_to_contain_text("7")
    person.tap("Menu").tap("Settings")
    page.get_by_role("switch", name="Answer for yourself").uncheck()
    expect(page.locator("#announcer")).to_contain_text("You handed")


@pytest.mark.slow
def test_the_last_speed_chosen_offline_is_saved_when_the_site_is_back(screen):
    person = screen().play_computer()
    person.context.set_offline(True)
    person.page.click("#pace")
    person.page.click("#pace")
    with person.page.expect_response("**/settings/"):
        person.page.wait_for_timeout(300)
        person.context.set_offline(False)
    person.page.wait_for_timeout(2500)
    person.page.reload()
    assert person.at_table().page.get_attribute("#pace", "data-pace") == "slow"
    person.errors.clear()


@pytest.mark.slow
def test_enter_after_a_tap_on_speed_fishes(screen, server):
    person = screen()
    page = after_asking_for_threes(person, server, WITHOUT_HERS, pace="normal")
    person.wait_for_phase("fish")
    version = person.version
    page.click("#pace")
    page.keyboard.press("Enter")
    person.wait_past(version)
    assert page.get_attribute("#pace", "data-pace") == "fast"


@pytest.mark.slow
def test_skip_is_offered_only_while_there_are_steps_to_skip(screen):
    nana, kit = screen(), screen(steps="watched").prefer(tips=ALL_TIPS, pace="slow")
    sit(kit.open(host_table(nana, "Nana", players=2)), "Kit")
    nana.tap("Start the game").at_table()
    assert kit.at_table().phase == "wait"
    expect(kit.page.locator("#skip")).to_be_hidden()
    nana.send_move()
    expect(kit.page.locator("#skip")).to_be_visible()
    # As the server draws it while a computer stands in.
    kit.page.evaluate("document.getElementById('prompt').classList.add('stood-in')")
    assert not kit.page.locator("#skip").is_visible()
