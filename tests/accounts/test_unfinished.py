from datetime import timedelta

import pytest

from dailydeal import attempts
from games.tables.links import table_url
from games.tables.models import Game, Table
from games.tables.play.presets import LITTLE_ONES
from gofish_site.accounts import unfinished
from tests.accounts.members import Member, damaged, finished, lobby, now, playing, rematch, solo
from tests.dailydeal.results import CLOSING, DAY, play_out, tallies

pytestmark = pytest.mark.postgres


@pytest.fixture
def robin():
    return Member().arrive("Robin")


def throw_away(member, game_id):
    return member.post(f"/me/games/{game_id}/throw-away/")


def offered_at_home(member):
    return [link["href"] for link in member.get("/").page.select(".carry-on a")]


def test_games_only_dealt_never_push_a_played_one_off_the_home_page(robin, clock):
    played = robin.get(table_url(solo(robin))).move().url
    assert offered_at_home(robin) == [played]
    for _ in range(4):
        clock.shift(1)
        solo(robin)
        lobby(robin)
    assert offered_at_home(robin) == [played, "/me/"]
    assert robin.games[0] == played


def test_a_friend_who_is_waiting_counts_as_a_game_played(robin, clock):
    waited_at = lobby(Member().arrive(), robin)
    clock.shift(1)
    solo(robin)
    assert offered_at_home(robin)[0] == table_url(waited_at)


def test_an_unfinished_game_shows_its_date_rules_and_score(robin):
    game = solo(robin, rules=LITTLE_ONES, seats=3)
    robin.get(table_url(game))
    while len(set(books := [len(made) for made in now(game).game.books])) == 1:
        robin.move()
    robin.client.cookies["gofish_zone"] = "Pacific/Kiritimati"
    row = robin.get("/me/").page.select_one(".unfinished a[data-game]")
    assert row.time["datetime"] == "2026-06-11"
    assert "Little ones" in row.text
    leader = now(game).seats[books.index(max(books[1:]), 1)].name
    assert (
        row.select_one("[data-score-so-far]").text == f"You {books[0]}, {leader} {max(books[1:])}"
    )


def test_paging_shows_each_unfinished_game_once(robin, monkeypatch):
    monkeypatch.setattr(unfinished, "GAMES_A_PAGE", 2)
    expected = [table_url(solo(robin)) for _ in range(5)]
    shown = robin.games
    while more := robin.page.select_one("a[rel=next]"):
        shown += [
            link["href"] for link in robin.get(f"/me/{more['href']}").page.select("[data-game]")
        ]
    assert shown == expected[::-1]
    assert {robin.get("/me/", unfinished=page).status for page in ("0", "x", "9" * 30)} == {200}


@pytest.mark.parametrize("condition", [lambda game: game, damaged], ids=["whole", "damaged"])
def test_a_game_is_thrown_away_only_after_asking(robin, condition):
    kept, game = solo(robin), condition(solo(robin))
    robin.get(robin.get("/me/").page.select_one("[data-discard]")["href"])
    assert Table.objects.count() == 2
    assert "thrown away" in robin.submit("form#discard").text
    assert robin.games == [table_url(kept)]
    assert "no longer" in throw_away(robin, game.game_id).text


def test_a_game_whose_rules_and_position_are_damaged_is_still_listed(robin):
    game = solo(robin)
    for damage in ({"snapshot": []}, {"rules": "?"}):
        Game.objects.update(**damage)
        assert robin.games == [table_url(game)]


def test_throwing_away_a_rematch_keeps_the_game_before_it(robin):
    first = finished(solo(robin))
    throw_away(robin, rematch(first).game_id)
    assert robin.games == [f"{table_url(first)}games/1/"]
    assert robin.get(table_url(first)).phase == "over"
    assert robin.act("again").state.number == 2


def test_nobody_throws_away_a_friends_game_a_finished_one_or_someone_elses(robin):
    friend = Member().arrive()
    games = [playing(robin, friend), lobby(robin, friend), finished(solo(robin)), solo(friend)]
    before = [now(game) for game in games]
    for game in games:
        assert throw_away(robin, game.game_id).url == "/me/"
    assert [now(game) for game in games] == before
    ways_out = {link["href"] for link in robin.page.select(".way-out")}
    assert ways_out == {f"{table_url(game)}leave/" for game in games[:2]}


def test_throwing_away_never_gives_a_fresh_daily_try(robin):
    attempt = attempts.claim(robin.player, DAY)
    assert not robin.get("/me/").page.select("[data-discard]")
    assert "cannot be thrown away" in throw_away(robin, attempt.game_id).text
    books = play_out(attempt).books
    throw_away(robin, attempts.practise(robin.player, DAY).game_id)
    assert list(robin.player.attempts.all()) == [attempt]
    assert tallies() == {books: 1}


def test_a_lapsed_try_can_be_thrown_away_and_its_day_stays_closed(robin, clock):
    attempt = attempts.claim(robin.player, DAY)
    clock.move_to(CLOSING + timedelta(seconds=1))
    robin.get("/me/")
    throw_away(robin, attempt.game_id).post(f"/daily/{DAY}/start/")
    assert not robin.player.attempts.exists()
