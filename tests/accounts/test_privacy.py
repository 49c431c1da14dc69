import json
import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings

from dailydeal import attempts
from games.players import limits
from games.players.models import Player, User
from games.players.registry import PlayerData, registered
from games.players.timezones import ZONE_COOKIE
from games.tables.links import table_url
from games.tables.models import Game, Seat, Table
from gofish_site.accounts import downloads, recovery
from gofish_site.accounts.registrations import ORDER
from gofish_site.accounts.views import devices
from gofish_site.backends.messages import NoteStorage
from tests.accounts.members import (
    PASSWORD,
    Member,
    damaged,
    exists,
    finished,
    lobby,
    now,
    playing,
    rematch,
    sealed,
    solo,
)
from tests.dailydeal.results import DAY, NOON, play_out, tallies


@pytest.fixture
def robin():
    return Member().arrive("Zebedee")


@pytest.fixture
def friend():
    return Member().arrive("Friend")


def whole_database():
    return str([list(model.objects.values()) for model in apps.get_models()])


def cards_in(data):
    return set(re.findall(r'"((?:10|[2-9AJQK])[CDHS])"', json.dumps(data)))


def test_the_privacy_page_names_every_cookie():
    ours = {settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, NoteStorage.cookie_name}
    named = set(re.findall(r"gofish_[a-z]+", Member().get("/privacy/").text))
    assert named == ours | {
        recovery.COOKIE,
        devices.COOKIE,
        ZONE_COOKIE,
        settings.LANGUAGE_COOKIE_NAME,
    }


def test_no_limit_remembers_an_address_for_longer_than_the_privacy_page_says():
    promised = int(re.search(r"within (\d+) minutes", Member().get("/privacy/").text)[1])
    spells = [each.seconds for each in vars(limits).values() if isinstance(each, limits.Rate)]
    assert max(*spells, limits.PLACE_KEPT, downloads.BYTES.seconds) <= promised * 60


def test_looking_at_these_pages_stores_nobody():
    person = Member()
    pages = ("me", "privacy", "me/download", "me/erase", "account/signup", "account/login")
    assert {person.get(f"/{page}/").status for page in pages} == {200}
    assert not Player.objects.exists()
    assert "gofish_session" not in person.client.cookies


def test_a_download_holds_ones_own_details_and_no_secrets(robin, friend):
    game = finished(solo(robin))
    solo(friend)
    lobby(robin, friend)
    assert robin.download()["account"] is None
    data, user = robin.sign_up().download(), robin.player.user
    assert (data["player"]["name"], data["account"]["username"]) == ("Zebedee", "robin")
    assert len(data["games"]) == 2
    assert data["games"][0]["record"] == json.loads(game.record().to_line())
    for secret in (user.password, user.recovery_hash, game.secret):
        assert secret not in json.dumps(data)
    assert "attachment" in robin.client.get("/me/download/")["Content-Disposition"]


def test_an_unfinished_game_is_downloaded_as_ones_own_seat_sees_it(robin, friend):
    game = playing(robin, friend)
    assert cards_in(robin.download()) == set(game.game.view(0).taken)
    assert cards_in(friend.download()) == set(game.game.view(1).taken)


def test_a_sealed_game_has_no_record_until_the_seal_lifts(robin, clock):
    game = finished(sealed(solo(robin, seats=4), NOON + timedelta(hours=1)))
    (entry,) = robin.download()["games"]
    assert "record" not in entry
    assert entry["your_view"]["dealt_and_drawn"] == list(game.game.view(0).taken)
    # Every card ends in a book, which tells nothing of the order of the deck.
    entry["your_view"]["history"] = [
        event for event in entry["your_view"]["history"] if event["event"] != "Booked"
    ]
    assert cards_in(entry) < set(game.deck)
    clock.shift(timedelta(hours=1))
    assert robin.download()["games"][0]["record"]["deck"] == list(game.deck)


def test_a_download_has_daily_results_and_survives_a_damaged_game(robin):
    attempt = play_out(attempts.claim(robin.player, DAY))
    damaged(solo(robin))
    data = robin.download()
    assert [each["books"] for each in data["daily_deals"]] == [attempt.books]
    assert ["record" in each for each in data["games"]] == [False, False]
    assert data["games"][1]["unreadable"]


def test_no_address_gives_one_player_anothers_data(robin, friend):
    player = robin.sign_up("secretname").player
    shared, done, own = playing(robin, friend), finished(solo(robin)), solo(robin)
    naming = {"player": player.pk, "id": player.pk, "user": player.user_id}
    for url in ("/me/", "/me/download/", "/me/erase/", table_url(shared), "/daily/"):
        page = friend.get(url, **naming).response.text
        assert not any(word in page for word in ("secretname", done.token, own.token))
        assert own.token not in friend.get(url, username="secretname").response.text
    for url in (f"{table_url(done)}games/1/", f"{table_url(done)}games/1/record/"):
        assert friend.get(url).status == 403
    friend.post("/me/", name="Changed", **naming).post("/me/erase/", **naming)
    assert (robin.player.name, len(robin.games)) == ("Zebedee", 3)


def test_erasing_without_an_account_leaves_nothing(robin):
    rematch(finished(solo(robin)))
    lobby(robin)
    damaged(solo(robin))
    play_out(attempts.claim(robin.player, DAY))
    copy = robin.twin()
    assert "Everything is erased" in robin.erase().text
    assert [model.objects.count() for model in (Player, Table, Game, Seat)] == [0, 0, 0, 0]
    assert tallies() == {}
    assert "Nothing is stored" in copy.post("/me/erase/").text
    assert robin.arrive().games == []


def test_deleting_an_account_needs_its_password_and_reaches_every_device(robin):
    solo(robin.sign_up())
    tablet = Member().sign_in()
    assert robin.erase().status == robin.erase(password="wrong").status == 400
    assert len(tablet.games) == 1
    robin.erase(password=PASSWORD)
    assert [model.objects.count() for model in (User, Player, Table)] == [0, 0, 0]
    assert not robin.signed_in
    assert Member().sign_up().signed_in
    assert not tablet.signed_in


def test_a_friends_unfinished_game_goes_on_with_a_computer(robin, friend):
    game, socket = playing(robin, friend), robin.viewer
    robin.erase()
    after = now(game)
    assert after.seats[0].is_computer
    assert not after.seat_of(socket)
    assert "Zebedee" not in whole_database()
    assert friend.get(table_url(game)).move().version > after.version


@pytest.mark.parametrize("played_again", [False, True])
def test_a_friends_finished_game_stays_with_that_seat_anonymous(robin, friend, played_again):
    game = finished(playing(robin, friend))
    if played_again:
        rematch(game)
    games = friend.games
    robin.erase()
    after = now(game)
    assert (after.seats[0].name, after.seats[0].player_id) == ("Someone", None)
    assert (after.game, after.seats[1:]) == (game.game, game.seats[1:])
    assert friend.games == games
    assert {friend.get(url).status for url in games} == {200}
    assert "Zebedee" not in whole_database()


def test_a_rematch_after_an_erasure_deals_a_computer_in(robin, friend):
    game = finished(playing(robin, friend))
    robin.erase()
    friend.get(table_url(game)).act("again")
    assert friend.state.number == 2
    assert "Someone" not in [seat.name for seat in friend.state.seats]


def test_a_waiting_room_passes_to_the_friend_left_in_it(robin, friend):
    table = lobby(robin, friend)
    robin.erase()
    assert [seat.name for seat in now(table).seats] == ["Friend"]
    assert friend.get(table_url(table)).submit("form#start").state.game


def test_two_erased_players_are_told_apart_and_the_last_takes_the_table(robin, friend):
    third = Member().arrive()
    game = finished(playing(robin, friend, third))
    rematch(game)
    robin.erase()
    third.erase()
    assert [seat.name for seat in now(game).seats] == ["Someone", "Friend", "Someone 2"]
    friend.erase()
    assert not Table.objects.exists()


def test_a_name_leaves_a_friends_damaged_game_too(robin, friend):
    damaged(playing(robin, friend))
    robin.erase()
    assert "Zebedee" not in whole_database()
    assert len(friend.games) == 1


def test_an_erasure_that_fails_changes_nothing(robin, monkeypatch):
    game, player = solo(robin), robin.player
    monkeypatch.setitem(registered, ORDER[-1], PlayerData(erase=lambda player: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        robin.erase()
    assert exists(player)
    assert robin.games == [table_url(game)]
