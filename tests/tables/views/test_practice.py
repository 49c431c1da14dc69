"""Trying again from a question, and the lessons. Neither counts towards anything."""

from datetime import timedelta

import pytest
import time_machine

from games.computers.habits import Habit
from games.engine.rules import CLASSIC, Rules
from games.players.models import Player
from games.tables.models import Table
from gofish_site.home.habits import Habits
from gofish_site.keepsakes.collecting import collect, owned_by
from tests.computers.games import mixed_game
from tests.people import Person
from tests.tables.helpers import ended, friends_playing
from tests.tables.views.test_look_back import finished, tomorrow, words

pytestmark = pytest.mark.django_db


def looking_back(rules=CLASSIC, **options):
    """The person, the numbers of their questions, and the game before each question."""
    deck, moves, games = mixed_game(4, rules, 0)
    person = Person().play_computer()
    person.get(finished(person, deck, moves, rules, **options))
    own = [int(each["data-question"]) for each in person.page.select("[data-question]")]
    return person, own, [game for game in games if not game.over and not game.draw_due]


@pytest.mark.parametrize("rules", [CLASSIC, Rules(ranks=7, named=True, turn_to_asked=True)])
def test_trying_again_deals_the_very_position(rules):
    person, own, games = looking_back(rules)
    assert own == [number for number, game in enumerate(games) if game.turn == 0]
    person.submit("form#try-again", question=own[3])
    assert (person.phase, person.state.game) == ("ask", games[own[3]])


def test_a_double_tap_makes_one_table_and_another_question_makes_another():
    person, own, _ = looking_back()
    tables = Table.objects.count()
    for question in (own[1], own[1], own[2]):
        person.another_tab().post(person.url + "try-again/", question=question, once="x")
    assert Table.objects.count() == tables + 2


@pytest.mark.parametrize("question", ["", "x", "-1", "3", "999", "9" * 5000])
def test_only_a_question_of_your_own_can_be_tried_again(question):
    person, own, _ = looking_back()
    tables = Table.objects.count()
    assert 3 not in own
    assert "only from one of your own" in person.submit("form#try-again", question=question).text
    assert Table.objects.count() == tables


def test_a_stranger_cannot_try_again_from_a_game():
    person, own, _ = looking_back()
    stranger = Person().play_computer().post(person.url + "try-again/", question=own[0])
    assert stranger.response.status_code == 403


def test_practice_is_in_no_list_and_counts_towards_nothing():
    person, own, _ = looking_back()
    player, tab = person.player, person.another_tab()

    def standing():
        collect(player.pk)
        links = [each["href"] for each in tab.get("/").page.select("a[href^='/t/']")]
        return tab.get("/me/").text, links, Habits.of(player), owned_by(player.pk)

    before = standing()
    person.submit("form#try-again", question=own[-2]).move()
    assert standing() == before
    assert ended(person).phase == "over"
    assert person.client.get(person.url + "games/1/skill/").status_code == 204
    assert not person.get(person.url + "games/1/").page.select("[data-skill]")
    assert standing() == before


def test_practice_on_a_sealed_deal_is_sealed_for_as_long():
    opens = tomorrow()
    person, own, _ = looking_back(sealed_until=opens)
    url = person.submit("form#try-again", question=own[0]).url
    assert not person.state.options.hints
    assert not Person().get(url).page.select("#table")
    ended(person)
    assert person.client.get(url + "games/1/record/").status_code == 403
    assert len(person.get(url + "games/1/?step=0").page.select(".face-down")) == 3
    with time_machine.travel(opens + timedelta(seconds=1)):
        assert person.client.get(url + "games/1/record/").status_code == 200


def test_computers_take_the_seats_of_friends_and_you_keep_yours():
    ann, bo = friends_playing("Ann", "Bo")
    while bo.reload().phase != "ask":
        ann.reload().move()
    hand = bo.hand
    ended(bo.move()).get(bo.url + "games/1/")
    bo.submit("form#try-again", question=bo.page.select_one("[data-question]")["data-question"])
    assert [seat.player_id for seat in bo.state.seats] == [None, bo.player.pk]
    assert bo.hand == hand
    assert "Ann" not in bo.text


def test_a_childs_look_back_has_no_slips_or_odds():
    person, own, _ = looking_back()
    assert all(word in person.text for word in ("A slip", "% chance", "would have helped most"))
    Player.objects.filter(pk=person.player.pk).update(preferences={"pictures": True})
    assert len(person.reload().page.select("[data-question]")) == len(own)
    assert not any(word in person.text for word in ("slip", "%", "esson", "Next time"))


def test_a_long_list_of_questions_is_paged(monkeypatch):
    person, own, _ = looking_back()
    monkeypatch.setattr("games.tables.views.finished.NOTES_A_PAGE", 3)
    opened = person.get(person.url, question=own[4]).page
    assert [int(each["data-question"]) for each in opened.select("[data-question]")] == own[3:6]
    assert opened.select_one("[open]")["id"] == f"question-{own[4]}"


@pytest.mark.parametrize("habit", Habit)
def test_a_lesson_is_played_by_trying_questions_and_stores_nothing(habit):
    person = Person().get(f"/lessons/{habit}/")
    for _step in range(3):
        url, page = person.url, person.page
        ranks, targets = (page.select(f"#ask [name={name}]") for name in ("rank", "target"))
        for rank, target in ((r["value"], t["value"]) for r in ranks for t in targets):
            if onward := person.get(url, rank=rank, target=target).page.select_one("#next"):
                break
            assert "Next time" in words(person, "[data-slip]")[0]
        person.get(onward["href"])
    assert habit not in person.url
    assert (Player.objects.count(), Table.objects.count()) == (0, 0)


def test_a_lesson_can_be_played_on_as_practice():
    person = Person().get("/lessons/listen/", rank="7", target=2).submit("form#play-on")
    assert (person.phase, len(person.hand)) == ("ask", 5)
    assert not person.get("/me/").page.select("[data-game], a[href^='/t/']")


def test_a_lesson_ignores_a_question_that_cannot_be_asked():
    person = Person()
    assert not person.get("/lessons/listen/", rank="9", target="x").page.select("#verdict")
    for url in ("/lessons/none/", "/lessons/wait/0/", "/lessons/wait/4/"):
        assert person.get(url).response.status_code == 404
