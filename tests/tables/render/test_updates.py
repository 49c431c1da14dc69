"""What a screen is told it has not seen."""

import pytest
from bs4 import BeautifulSoup

from tests.people import Person
from tests.tables.helpers import act_as_script, known_game, news, start_of

pytestmark = pytest.mark.django_db


def test_a_screen_that_is_up_to_date_is_sent_no_markup():
    assert not {"steps", "board"} & news(known_game()).keys()


def test_each_question_and_draw_is_a_step_and_only_the_last_offers_a_move():
    person = known_game().submit("form#ask", rank="K", target=1)
    steps = act_as_script(person, "fish")["steps"]
    assert [step["number"] for step in steps] == list(range(2, len(person.state.moves) + 1))
    assert steps[0]["sentences"] == ["You drew the jack of clubs."]
    assert [step["board"]["phase"] for step in steps] == ["wait"] * (len(steps) - 1) + ["ask"]


def test_the_steps_add_up_to_the_page_all_through_a_game():
    person = Person().play_computer(players=3, preset="little")
    while person.phase != "over":
        seen = start_of(person)
        person.move()
        parts = {}
        for step in news(person, **seen)["steps"]:
            parts.update(step["board"]["parts"])
        assert len(parts) == 14
        for name, html in parts.items():
            assert str(BeautifulSoup(html, "html.parser")) == str(person.page.find(id=name))


def test_after_a_long_absence_there_is_the_present_table_and_a_short_recap():
    person = Person().play_computer()
    seen = start_of(person)
    for _ in range(10):
        person.move()
    update = news(person, **seen, absent=1)
    assert ("steps" in update, update["board"]["phase"]) == (False, person.phase)
    assert 1 <= len(update["recap"]) <= 4


@pytest.mark.parametrize("step", ["", "999", "x"])
def test_a_screen_in_doubt_gets_the_present_table(step):
    assert news(known_game(), step=step)["board"]["phase"] == "ask"


def test_a_change_of_settings_redraws_the_board_without_a_new_version():
    person = known_game()
    url, seen = person.url, start_of(person)
    update = news(person.post("/settings/", pictures=1).get(url), **seen)
    assert (update["version"], "seahorses" in update["board"]["parts"]["hand"]) == (1, True)


def test_history_and_books_stop_at_the_step_on_show():
    person = known_game().submit("form#ask", rank="7", target=1)
    url = person.submit("form#ask", rank="K", target=1).submit("form#fish").url
    assert "Nobody has asked anything yet" in person.get(url + "history/", step=0).text
    assert "1 book" not in person.get(url + "books/", step=0).text
    assert "1 book" in person.get(url + "books/", step=1).text
    lines = [line.text for line in person.get(url + "history/", step=3).page.select(".history li")]
    assert lines == [
        "You asked Wren for kings. Wren said “Go fish!” You drew the jack of clubs.",
        "You asked Wren for 7s. Wren handed over 1 card. You made a book of 7s!",
    ]
