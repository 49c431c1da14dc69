import pytest

from games.tables.render import history as pages
from tests.tables.helpers import ended, friends_playing, known_game
from tests.tables.operations.asking import YES, ask_for_seat

pytestmark = pytest.mark.django_db


def history(person):
    rows = person.another_tab().get(person.url + "history/").page.select(".history li")
    return [row.text for row in reversed(rows)]


def test_what_a_computer_did_is_not_told_of_the_person_who_took_its_seat():
    hands = ("7 7 7 K 2 3 4", "9 9 9 5 5 6 Q")
    [ann] = friends_playing("Ann", players=2, hands=hands, pond="J 10 8 A")
    ann.submit("form#ask", rank="K", target=1).submit("form#fish")
    earlier = [row.replace("Wren", "Computer") for row in history(ann)]
    assert earlier[1].startswith("Computer asked you")
    late = ask_for_seat(ann.url, 1, name="Bo")
    ann.reload().submit(YES).submit("form#ask", rank="7", target=1)
    assert history(ann) == [*earlier, "You asked Bo for 7s. Bo said “Go fish!”"]
    assert history(late)[1].startswith("Computer asked Ann")
    assert history(late)[-1].startswith("Ann asked you")


def test_what_a_stand_in_did_is_not_told_of_the_person():
    person = ended(known_game().submit("form#ask", rank="7", target=1))
    rows = history(person)
    assert [row.startswith("You asked") for row in rows].count(True) == 1
    assert rows[1].startswith(f"{person.player.name}’s stand-in asked Wren")


def test_what_a_person_did_is_not_told_of_the_computer_that_took_their_seat():
    hands = ("7 7 7 K 2 3 4", "9 9 9 5 5 6 Q")
    ann, bo = friends_playing("Ann", "Bo", hands=hands, pond="J 10 8 A")
    ann.submit("form#ask", rank="K", target=1).submit("form#fish")
    ann.get(ann.url + "leave/").submit("form:has([value=leave])")
    assert history(bo)[0].startswith("Someone asked you for kings.")


def test_a_long_history_comes_in_pages_and_any_question_can_be_opened(monkeypatch):
    person = ended(known_game())
    url, questions = person.url + "history/", len(person.state.game.view(0).questions)
    monkeypatch.setattr(pages, "QUESTIONS_A_PAGE", questions)
    whole = history(person)
    monkeypatch.setattr(pages, "QUESTIONS_A_PAGE", 10)
    rows, page = [], person.get(url).page
    assert not page.select("#newer")
    while page:
        assert len(page.select("li[id^=question-]")) <= 10
        rows += [row.text for row in page.select(".history li")]
        older = page.select_one("#older")
        page = older and person.get(older["href"]).page
    assert rows[::-1] == whole
    for asked, top in (("0", 0), ("17", 17), ("9999", questions - 1), ("x", questions - 1)):
        assert person.get(url, question=asked).page.select_one("li[id]")["id"] == f"question-{top}"
    newer = person.get(url, question=5).page.select_one("#newer")
    assert person.get(newer["href"]).page.select_one("li[id]")["id"] == "question-15"
