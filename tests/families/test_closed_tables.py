"""A table that the family has closed plays out its game, and then leads to the next."""

import pytest

from tests.families.relatives import Relative, deal, family_of, play_out
from tests.tables.operations.asking import ask_for_seat, notice

pytestmark = pytest.mark.django_db

CLOSED = "This table is closed. The next game is at a new one."


def close_tables(maker):
    tab = maker.another_tab()
    tab.get(maker.link + "new-link/").submit("form#new-link")


@pytest.mark.parametrize("do", ["again", "again-keeping", "again-without", "rearrange"])
def test_nothing_deals_another_game(do):
    ann, bo = family_of("Ann", "Bo")
    play_out(deal(ann, bo))
    close_tables(ann)
    assert CLOSED in ann.reload().act(do).page.select_one("#toast").text
    assert (ann.state.number, ann.state.over) == (1, True)


def test_a_question_about_the_rematch_is_withdrawn():
    ann, bo = family_of("Ann", "Bo")
    play_out(deal(ann, bo))
    bo.close_page()
    assert "Bo is not here" in notice(ann.reload().act("again"))
    close_tables(ann)
    assert notice(ann) == ""


def test_nobody_is_promised_a_seat_in_the_next_game():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    url = deal(ann).url
    ask_for_seat(url, "next", bo)
    close_tables(ann)
    assert notice(bo) == CLOSED
    assert CLOSED in ask_for_seat(url, "next", cy).page.select_one("[role=alert]").text


@pytest.mark.parametrize("dealt", [False, True])
def test_no_code_or_link_is_offered(dealt):
    [ann] = family_of("Ann")
    url = (deal(ann) if dealt else ann.sit_down()).url
    assert ann.page.select("[data-code]")
    close_tables(ann)
    for page in (url, url + "invite/"):
        assert ann.get(page).page.select("[data-code], #invite-link, .by-camera") == []
    assert "let nobody new in" in ann.text


def test_the_ending_says_where_the_next_game_is():
    [ann] = family_of("Ann")
    url = ann.sit_down().url
    guest = Relative().sit(url, name="Gus")
    play_out(ann.reload().submit("form#start"))
    close_tables(ann)
    for person in (ann, guest):
        assert CLOSED in person.get(url).page.select_one("#ending").text
        person.get(person.page.find("a", string="Go to the next game")["href"])
    assert ann.submit("form#family-play").page.select("[data-code]")
    assert CLOSED in guest.text
