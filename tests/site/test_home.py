"""The one bright thing on the home page, and what recedes."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from games.tables.models import Game, Table
from games.tables.play.state import Setup
from tests.browser.home_staging import finish, finish_daily, leave_at_their_turn
from tests.people import Person
from tests.site.test_pond import device_of, new_player

pytestmark = pytest.mark.django_db


def bright(person):
    [only] = person.get("/").page.select("#page .sun")
    doors = sorted(each["data-door"] for each in person.page.select("[data-door]"))
    assert [door for door in doors if door != "code"] == ["computer", "daily", "friends"]
    assert len(person.page.select("a[href='/friends/join/']")) == 1
    return only


def words_of(element):
    return " ".join(element.text.split())


def test_a_newcomer_meets_eight_controls_and_play_is_the_bright_one():
    person = Person()
    assert bright(person)["data-door"] == "computer"
    page = person.page.select_one("#page")
    assert page.select_one(".the-rest a[href='/together/']")
    page.select_one(".the-rest > div").decompose()
    assert len(page.select("a, button, summary, select, input:not([type=hidden])")) == 8


def test_whoever_waits_for_your_turn_sits_on_the_bank_and_is_named_in_the_tab():
    table = leave_at_their_turn(player := new_player())
    person = device_of(player)
    link = bright(person)
    assert (link["href"], link.has_attr("data-your-turn")) == (f"/t/{table.token}/", True)
    assert words_of(link) == "Play with Leo Your turn"
    assert person.page.title.text == "Your turn · Go Fish"
    assert person.page.select(".calling [href$='#body-koala']")
    assert not person.page.select(".carry-on")


@pytest.mark.parametrize("why", ["their turn", "long ago"])
def test_a_game_that_does_not_wait_for_you_is_only_under_carry_on(why):
    leave_at_their_turn(player := new_player())
    if why == "their turn":
        Game.objects.update(turn=1)
    else:
        Table.objects.update(changed_at=timezone.now() - timedelta(days=15))
    person = device_of(player)
    assert bright(person)["data-door"] == "computer"
    title = "Leo’s turn · Go Fish" if why == "their turn" else "Go Fish"
    assert (words_of(person.page.title), len(person.page.select(".carry-on a"))) == (title, 1)
    assert bool(person.page.select(".carry-on [data-your-turn]")) == (why == "long ago")


def test_a_game_against_the_computer_never_calls():
    assert not Person().play_computer().get("/").page.select("[data-your-turn]")


def test_a_child_who_plays_little_ones_is_offered_it():
    person = Person().play_computer(little_ones=1)
    assert "Little ones" in bright(person).text
    assert person.submit("form#new-game").state.setup.little_ones


def test_an_adults_usual_game_outlasts_little_ones():
    person = Person().play_computer(level="sharp").play_computer(little_ones=1)
    assert "Sharp · Classic" in bright(person).text
    person.play_computer(little_ones=1)
    button = bright(person)
    assert "Little ones" in button.text
    person.submit("form#new-game", **{button["name"]: button["value"]})
    assert person.get("/new/").submit("form#new-game").state.setup == Setup(level="sharp")
    assert "Sharp · Classic" in bright(person).text


def test_the_computer_door_also_leaves_the_usual_game_alone():
    person = Person().play_computer(level="sharp")
    for _ in range(2):
        person.play_computer(little_ones=1)
    leave_at_their_turn(person.player)
    assert bright(person).get("data-door") != "computer"
    door = person.page.select_one("[data-door=computer]")
    person.submit("form#new-game", **{door["name"]: door["value"]})
    assert person.state.setup.little_ones
    assert person.get("/new/").submit("form#new-game").state.setup == Setup(level="sharp")


def test_little_ones_with_a_child_on_one_device_is_not_the_adults_usual_game():
    person = Person().play_computer().get("/players/").submit("form#add-player", name="Mum")
    person.play_computer(level="sharp")
    for _ in range(5):
        person.get("/together/").submit("form#together", preset="little")
        assert person.state.setup.little_ones
        assert person.state.seat_of_player(person.player.pk)
    assert "Sharp · Classic" in bright(person).text
    assert person.page.select(".little-game")


def test_a_daily_player_is_offered_the_deal_until_it_is_played_and_then_sees_the_result():
    person = device_of(player := new_player())
    finish_daily(player, 1)
    assert words_of(bright(person)) == "Daily Deal Streak 1 day"
    finish_daily(player, 0)
    assert bright(person)["data-door"] == "computer"
    door, books = person.page.select_one("[data-door=daily]"), player.attempts.latest("deal").books
    assert door.select_one("[data-today-books]")["data-today-books"] == str(books)
    assert door.select_one("[data-streak]")["data-streak"] == "2"


def test_ways_in_that_a_regular_never_takes_recede():
    person = device_of(player := new_player())
    finish_daily(player, 5)
    assert len(person.get("/").page.select("#doors .door")) == 4
    for seed in range(5):
        finish(player, seed=seed)
    doors = person.get("/").page.select("#doors .door")
    assert [each["data-door"] for each in doors] == ["friends", "daily"]
    assert "Code" in [link.text for link in person.page.select(".the-rest a")]


def helps(person):
    """What the table on show does for someone who cannot read."""
    obeyed = json.loads(person.page.select_one("#start-at").text)["preferences"]
    return [obeyed[name] for name in ("pictures", "read_aloud", "answer_self")]


@pytest.mark.parametrize("way_in", [{"little_ones": 1}, {"preset": "little"}])
def test_little_ones_alone_brings_pictures_voice_and_answering_to_that_game_only(way_in):
    person = Person()
    assert not person.get("/settings/").page.select("[name=little_help]")
    assert helps(person.play_computer(**way_in)) == [True] * 3
    assert helps(person.play_computer(preset="classic")) == [False] * 3


def test_help_in_little_ones_stays_off_once_it_is_turned_off():
    person = Person().play_computer(little_ones=1)
    person.get("/settings/").submit("form#settings", little_help=0)
    assert helps(person.play_computer(little_ones=1)) == [False] * 3
