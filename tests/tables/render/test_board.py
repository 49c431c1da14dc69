"""What the board says, and the beats that lead to it."""

from dataclasses import replace

import pytest

from games.engine.rules import Rules
from games.tables.operations.commit import change_table
from games.tables.render.figures import hats_for
from games.tables.render.nameplates import name_breaks
from tests.people import Person
from tests.positions import position
from tests.tables.helpers import HANDS, act_as_script, ended, friends_playing, known_game, news

pytestmark = pytest.mark.django_db

ALL_MISS = ("A A 2 2 3 3 K", "4 4 5 5 6 6 4", "7 7 8 8 9 9 7")


def texts(person, selector):
    return [" ".join(each.text.split()) for each in person.page.select(selector)]


def test_a_step_has_a_beat_for_each_sentence_and_names_the_cards_that_move():
    [step] = act_as_script(known_game(), "ask", rank="7", target=1)["steps"]
    question, answer, book = step["beats"]
    assert len(step["sentences"]) == 3
    assert question == {"kind": "question", "seat": 0, "to": 1}
    assert (answer["seat"], answer["to"], answer["cards"]) == (1, 0, ["7S"])
    assert (book["rank"], book["cards"]) == ("7", ["7C", "7D", "7H", "7S"])


def test_only_your_own_draw_names_its_card():
    person = known_game(*ALL_MISS, pond="Q J 10").submit("form#ask", rank="K", target=1)
    steps = act_as_script(person, "fish")["steps"]
    draws = [beat for step in steps for beat in step["beats"] if beat["kind"] == "draw"]
    assert [(beat["count"], beat["cards"]) for beat in draws] == [(1, ["QC"]), (1, []), (1, [])]


def test_the_score_counts_books_whatever_their_rank():
    person = known_game().submit("form#ask", rank="7", target=1)
    assert texts(person, "[data-seat] [data-score]") == ["0", "1"]
    assert [each["data-catch"] for each in person.page.select("[data-catch]")] == ["7"]


def test_a_lucky_catch_takes_the_place_of_go_fish():
    person = known_game(pond="K").submit("form#ask", rank="K", target=1)
    assert "fish" in texts(person, ".answer")[0]
    assert texts(person.submit("form#fish"), ".said")[1:] == ["Lucky catch!"]


def test_nobody_says_go_fish_over_an_empty_pond():
    ann, _bo = friends_playing("Ann", "Bo", hands=HANDS)
    last_card = position("2 3", "4 4", pond="5")
    change_table(ann.token, lambda state: replace(state, game=last_card, secret="staged"))
    assert texts(ann.reload().submit("form#ask", rank="2", target=1), ".answer") == ["Go fish!"]
    assert texts(ann.submit("form#fish"), ".answer") == ["Sorry, I have none."]


def test_each_last_question_stays_through_your_own_turn():
    person = known_game(*ALL_MISS, pond="Q J 10").submit("form#ask", rank="K", target=1)
    assert texts(person, ".last-words") == []
    round_ = texts(person.submit("form#fish"), ".last-words")
    assert [words.split()[0] for words in round_] == ["Wren", "Buck"]
    assert texts(person.submit("form#ask", rank="A", target=1), ".last-words") == round_


@pytest.mark.parametrize(
    ("names", "second_lines"),
    [
        (("Wren", "Merry Panda"), ["Wren", "Panda"]),
        (("李小龙", "蹦蹦猫头鹰"), ["李小龙", "猫头鹰"]),
        (("Grandma Margaret", "Grandma Marguerite"), ["Margaret", "Marguerite"]),
        (("Grandma Jo", "Grandma Sue", "Grandpa"), ["Jo", "Sue", "Grandpa"]),
        (("Wilhelmina Warmwater", "Wilhelmina Warmwat 2"), ["Warmwater", "2"]),
        (("Grandma Wilhelmina", "Grandpa Wilhelm", "Mary-Jo"), ["Wilhelmina", "Wilhelm", "Jo"]),
        (("Great Aunt Jo", "Great Aunt Sue"), ["Jo", "Sue"]),
        (("عبدالكريم", "عبدالعزيز"), ["عبدالكريم", "عبدالعزيز"]),
    ],
)
def test_a_name_breaks_only_between_words_and_before_the_one_that_differs(names, second_lines):
    assert [name[at:] for name, at in zip(names, name_breaks(names), strict=True)] == second_lines


def test_seats_with_one_animal_wear_different_hats():
    assert hats_for(("fox", "owl", "fox", "fox")) == (0, 0, 1, 2)


def test_others_wait_only_for_someone_who_answers_for_themselves():
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    url = bo.url
    ann.submit("form#ask", rank="K", target=1)
    assert "awaited" not in news(ann, step=0)["steps"][0]["beats"][1]
    bo.post("/settings/", pictures=1).get(url)
    assert "Bo" in news(ann, step=0)["steps"][0]["beats"][1]["awaited"]
    assert "awaited" not in news(bo, step=0)["steps"][0]["beats"][1]


def test_history_files_each_dealt_pair_under_its_own_face():
    person = known_game("2 2 3 4 5 6 7", "8 8 9 9 10 J Q", rules=Rules(book_size=2))
    assert texts(person.get(person.url + "history/"), ".history li") == [
        "Wren made a pair of 8s. Wren made a pair of 9s.",
        "You made a pair of 2s!",
    ]


def test_a_page_translator_is_kept_off_ranks_and_names():
    person = known_game().submit("form#ask", rank="7", target=1)
    marks = person.page.select(".index, .catch-rank, [data-name], [data-score], .name")
    assert len(marks) > 8
    assert [m for m in marks if not (m.get("translate") or m.find_parent(translate="no"))] == []


@pytest.mark.parametrize(
    ("books", "words", "parade"),
    [
        (("A 2 3 4", "5 6 7", ""), "You win! What a catch: 4 books!", 4),
        (("A 2 3", "4 5 6", "7"), "You share the win with Wren! Neck and neck: 3 books each!", 3),
        (("A", "2 3 4", "5 6 7"), "Wren and Buck share the win! Well played! You made 1 book.", 6),
        (("A", "2 3 4 5 6", "7"), "Wren wins! Well played! You made 1 book.", 5),
    ],
)
def test_winning_sharing_and_losing_have_their_own_words(books, words, parade):
    person = ended(Person().play_computer(players=3, preset="ours", rule="short"))
    end = replace(position("", "", "", books=books, rules=Rules(ranks=7)), turn=None)
    change_table(person.token, lambda state: replace(state, game=end))
    assert texts(person.reload(), "#ending [data-spoken]") == [words]
    assert len(person.page.select(".parade .art")) == parade
    assert len(person.page.select(".parade .art, .catch")) == 7


def test_every_pair_parades_and_play_again_has_a_picture():
    person = ended(Person().play_computer(preset="little"))
    books = ("A A 2 2 3 4 5 6", "3 4 5 6 7 7")
    end = replace(position("", "", books=books, rules=Rules(book_size=2, ranks=7)), turn=None)
    change_table(person.token, lambda state: replace(state, game=end))
    assert len(person.reload().page.select(".parade .art")) == 8
    assert person.page.select_one("#again use")["href"].endswith("#icon-again")


def test_the_go_fish_button_carries_no_cards_creature():
    pictures = Person().play_computer().page.select("#answer use")
    assert [each["href"].split("#")[1] for each in pictures] == ["icon-rod", "icon-close"]


def test_a_page_asked_for_at_a_question_shows_the_table_before_it_and_offers_no_move():
    person = known_game(*ALL_MISS, pond="Q J 10")
    url, dealt = person.url, person.hand
    person.submit("form#ask", rank="K", target=1).submit("form#fish")
    present = person.hand
    assert present != dealt
    assert (person.get(f"{url}?asked=1-0_2").hand, person.page.select("form#ask")) == (dealt, [])
    for stale in ("2-0_2", "1-1_2", "1-0_0", "1-0_999", "1-0_-1", "1-0_²", "_", "x"):
        assert person.get(f"{url}?asked={stale}").hand == present
