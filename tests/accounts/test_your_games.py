from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from dailydeal import attempts
from games.tables.links import table_url
from games.tables.models import Seat
from games.tables.play.presets import LITTLE_ONES
from games.tables.storage import skills
from gofish_site.accounts import results
from tests.accounts.members import Member, finished, lobby, now, playing, rematch, sealed, solo
from tests.dailydeal.results import DAY, NOON, play_out, touched
from tests.people import Person


@pytest.fixture
def robin():
    return Member().arrive("Robin")


def words(element):
    return " ".join(element.get_text(" ").split())


def test_unfinished_games_come_first_and_say_whose_turn_it_is(robin, clock):
    done = finished(solo(robin))
    again = rematch(done)
    clock.shift(timedelta(minutes=1))
    theirs = playing(Member().arrive(), robin)
    assert robin.games == [table_url(theirs), table_url(again), f"{table_url(done)}games/1/"]
    links = robin.page.select("a[data-game]")
    assert ["Your turn" in link.text for link in links] == [False, True, False]


def test_a_sealed_game_opens_its_ending_until_there_is_a_look_back(robin, clock):
    game = finished(sealed(solo(robin), NOON + timedelta(hours=1)))
    assert robin.games == [table_url(game)]
    clock.shift(timedelta(hours=1))
    assert robin.games == [f"{table_url(game)}games/1/"]


def test_paging_shows_each_game_once_latest_first(robin, monkeypatch):
    monkeypatch.setattr(results, "GAMES_A_PAGE", 2)
    expected = [f"{table_url(finished(solo(robin, rules=LITTLE_ONES)))}games/1/" for _ in range(5)]
    expected.append(table_url(lobby(robin)))
    shown = robin.games
    while older := robin.page.select_one("a[rel=next]"):
        shown += [
            each["href"] for each in robin.get(f"/me/{older['href']}").page.select(".finished a")
        ]
    assert shown == expected[::-1]
    assert {robin.get("/me/", page=page).status for page in ("0", "-1", "x", "9" * 30)} == {200}


def test_wins_and_average_books_are_by_level_table_size_and_rules(robin):
    for game, books, won in [
        (solo(robin, level="normal"), 3, False),
        (solo(robin), 8, True),
        (solo(robin), 5, False),
        (solo(robin, seats=4), 4, True),
        (solo(robin, rules=LITTLE_ONES), 9, True),
        (playing(robin, Member().arrive()), 2, False),
    ]:
        seat = Seat.objects.filter(game=finished(game).game_id, number=0)
        seat.update(books=books, won=won)
    solo(robin, level="sharp")
    assert [words(row) for row in robin.get("/me/").page.select(".scores tbody tr")] == [
        "Easy 2 players 1 of 2 6.5",
        "Easy 2 players Little ones 1 of 1 9.0",
        "Easy 4 players 1 of 1 4.0",
        "Normal 2 players 0 of 1 3.0",
        "Friends 3 players 0 of 1 2.0",
    ]


def test_practice_is_no_part_of_how_you_have_done(robin):
    play_out(attempts.claim(robin.player, DAY))
    play_out(attempts.practise(robin.player, DAY))
    assert len(robin.games) == 2
    assert [score.games for score in results.scores(robin.player)] == [1]


def test_a_game_is_dated_in_the_players_own_time_zone(robin):
    finished(solo(robin))
    robin.client.cookies["gofish_zone"] = "Pacific/Kiritimati"
    assert robin.get("/me/").page.select_one(".result time")["datetime"] == "2026-06-11"


def test_more_games_cost_no_more_queries(robin):
    counts = []
    for _ in range(3):
        rematch(finished(solo(robin, rules=LITTLE_ONES)))
        with CaptureQueriesContext(connection) as queries:
            robin.get("/me/")
        counts.append(len(queries))
    assert counts[0] == counts[2]


def test_a_new_name_and_animal_reach_games_under_way_and_stay_text(robin):
    game = solo(robin)
    robin.get("/me/").submit("form#your-name", name="<b>Jo</b>", animal="owl")
    assert "Hello, <b>Jo</b>!" in robin.text
    assert (now(game).seats[0].name, now(game).seats[0].face) == ("<b>Jo</b>", "owl")


def test_a_name_and_animal_changed_between_games_reach_the_rematch(robin):
    first = finished(solo(robin))
    robin.get("/me/").submit("form#your-name", name="Jo", animal="owl")
    seat = now(rematch(first)).seats[0]
    assert (now(first).seats[0].name, seat.name, seat.face) == ("Robin", "Jo", "owl")


def test_a_name_that_is_too_long_is_explained_and_left_in_its_box(robin):
    robin.submit("form#your-name", name="x" * 21)
    assert (robin.status, robin.player.name) == (400, "Robin")
    assert "too long" in robin.text
    assert robin.page.select_one("[name=name]")["value"] == "x" * 21


def test_settings_are_changed_here(robin):
    assert robin.submit("form#settings", pace="fast").url == "/me/"
    assert robin.player.preferences["pace"] == "fast"


def test_skill_is_shown_and_downloaded_and_practice_is_no_part_of_its_course(robin):
    game = solo(robin)
    robin.get(table_url(game)).move()
    skill = skills.skill_of(finished(game).game_id, 0).skill
    play_out(attempts.claim(robin.player, DAY))
    play_out(touched(attempts.practise(robin.player, DAY)))
    assert f"Last game: {skill} out of 100." in robin.get("/me/").text
    assert not robin.page.select(".skill-chart")
    assert f"Skill {skill}" in robin.page.select_one(f"a[href^='{table_url(game)}']").text
    assert robin.download()["games"][0]["your_skill"]["skill"] == skill


def test_an_open_page_learns_that_the_day_has_changed():
    person = Person().play_computer()
    with time_machine.travel(timezone.now(), tick=False) as clock:
        drawn_for = person.get("/me/").page.select_one("[data-who]")["data-who"]
        assert person.client.get("/me/who/").json()["who"] == drawn_for
        clock.shift(timedelta(days=1))
        assert person.client.get("/me/who/").json()["who"] != drawn_for
