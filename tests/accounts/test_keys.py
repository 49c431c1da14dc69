"""A key makes another device the same person, and any of their devices can take that back."""

import logging
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from games.players.models import Device, Key, Player, User
from games.tables.links import table_url
from gofish_site.accounts import keys, throttling
from gofish_site.serving.logs import DiscreetFormatter
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member, now, solo
from tests.accounts.test_household_races import races
from tests.accounts.test_pruning import prune
from tests.accounts.test_races import ready_to_send
from tests.accounts.test_signed_out import change_password
from tests.cluster.visitors import Visitor
from tests.dailydeal.results import result
from tests.server import Server, run_command


@pytest.fixture
def phone():
    return Member().arrive("Ann")


def test_both_devices_are_the_person_with_their_games_streak_and_try(phone):
    game = solo(phone)
    result(5, phone.player)
    tablet = Member().use_key(phone.new_key())
    assert tablet.page.select_one("[data-streak]")["data-streak"] == "1"
    assert tablet.faces == phone.faces
    assert tablet.get(table_url(game)).hand == phone.get(table_url(game)).hand != []
    assert tablet.get("/daily/").page.select_one("[data-counted-books]")
    assert {each["way_in"] for each in phone.download()["player"]["devices"]} == {"made", "key"}


def test_a_key_brings_one_player_and_no_account():
    phone = Member().add("Ann", "Ben").sign_up()
    tablet = Member().use_key(phone.new_key())
    assert (list(tablet.faces), tablet.signed_in) == (["Ben"], False)
    assert tablet.erase().status == 400
    assert tablet.get("/account/signup/").url == "/account/login/"


def test_a_key_works_once_but_for_a_double_tap(phone):
    key, tablet = phone.new_key(), Member().get("/players/have-key/")
    for half in (tablet.twin(), tablet):
        assert list(half.submit("form#use-key", key=key).faces) == ["Ann"]
    assert Member().use_key(key).status == 400
    assert len(phone.devices) == 2
    assert not phone.get("/players/key/").page.select("[data-key]")
    phone.remove_other_device()
    assert tablet.use_key(key).faces == {}


@pytest.mark.parametrize("end", ["time", "a newer one", "removal", "sign-out", "new password"])
def test_a_key_ends_with_its_time_or_with_its_devices_right(phone, clock, end):
    tablet = Member().use_key(phone.new_key())
    if end in ("sign-out", "new password"):
        phone.sign_up()
    key = phone.new_key()
    {
        "time": lambda: clock.shift(timedelta(minutes=keys.MINUTES)),
        "a newer one": phone.new_key,
        "removal": tablet.remove_other_device,
        "sign-out": phone.sign_out,
        "new password": lambda: change_password(Member().sign_in()),
    }[end]()
    stranger = Member().use_key(key)
    assert (stranger.status, stranger.faces) == (400, {})


@pytest.mark.parametrize("end", ["sign-out", "new password", "another account"])
def test_signing_in_again_brings_no_dead_key_back(phone, end):
    Member().sign_up("other")
    key = phone.add("Bo").sign_up().new_key()
    if end == "new password":
        change_password(Member().sign_in())
        phone.sign_in(password=NEW_PASSWORD)
    else:
        (phone.sign_out() if end == "sign-out" else phone.sign_in("other")).sign_in()
    assert list(phone.faces) == ["Ann", "Bo"]
    assert Member().use_key(key).faces == {}


def test_a_new_password_ends_the_keys_that_its_own_device_made(phone):
    key = phone.sign_up().new_key()
    change_password(phone)
    assert Member().use_key(key).faces == {}


@pytest.mark.parametrize(
    "typed",
    [str.lower, " ".join, "-".join, lambda key: "".join(chr(ord(c) + 0xFEE0) for c in key)],
)
def test_case_spaces_dashes_and_full_width_letters_do_not_matter(phone, typed):
    assert list(Member().use_key(typed(phone.new_key())).faces) == ["Ann"]


@pytest.mark.parametrize("typed", ["", "-", "BCDF-GHJK", "\0", "é" * 500])
def test_a_wrong_key_is_explained_and_stores_nothing(typed):
    assert Member().use_key(typed).page.select_one("[role=alert]")
    assert not Device.objects.exists()


def test_opening_the_link_only_fills_in_the_form(phone):
    link = keys.path_for(phone.new_key())
    assert Member().get(link).faces == {}
    assert list(Member().get(link).submit("form#use-key").faces) == ["Ann"]


def test_a_key_is_neither_stored_nor_logged(phone):
    key = phone.new_key()
    stored = str([*Key.objects.values(), *(each.get_decoded() for each in Session.objects.all())])
    assert key not in stored.replace("-", "")
    record = logging.makeLogRecord({"name": "django", "msg": keys.path_for(key)})
    assert key not in DiscreetFormatter().format(record)


def test_guesses_are_limited_for_a_browser_and_for_an_address(phone, monkeypatch):
    monkeypatch.setattr(throttling, "MOST_FOR_AN_ACCOUNT", 2)
    monkeypatch.setattr(throttling, "MOST_FOR_AN_ADDRESS", 3)
    key, guesser = phone.new_key(), Member()
    assert [guesser.use_key(each).status for each in ("B", "C", key)] == [400, 400, 429]
    assert [Member().use_key(each).status for each in ("D", key)] == [400, 429]


def test_a_full_device_refuses_and_leaves_the_key_unspent(phone):
    key = phone.new_key()
    assert "room for 8 players" in Member().add(*"BCDEFGHI").use_key(key).text
    assert list(Member().use_key(key).faces) == ["Ann"]


@pytest.mark.parametrize(("answer", "names"), [("same-person", 1), ("keep-apart", 2)])
def test_a_device_whose_player_has_played_is_asked(phone, answer, names):
    tablet = Member().arrive("Annie")
    game, laptop = solo(tablet), Member().use_key(tablet.new_key())
    tablet.use_key(phone.new_key()).submit(f"form#{answer}")
    assert (len(tablet.faces), tablet.player.name) == (names, "Ann")
    assert (phone.games == [table_url(game)]) == (answer == "same-person")
    assert laptop.games == [table_url(game)]


def test_the_list_names_each_kind_and_a_removed_device_loses_the_hand(phone):
    tablet = Member()
    tablet.client.defaults["HTTP_USER_AGENT"] = "Mozilla/5.0 (Linux; Android 14; Pixel) Mobile"
    game, socket = solo(phone), tablet.use_key(phone.new_key()).viewer
    assert "Android phone" in phone.get("/players/key/").text
    phone.remove_other_device()
    assert now(game).must_prove_again(socket)
    assert (tablet.get(table_url(game)).hand, tablet.faces) == ([], {})
    assert phone.games == [table_url(game)]


def test_a_signed_in_device_is_listed_and_removing_it_signs_it_out(phone):
    phone.sign_up()
    tablet = Member().add("Cy").sign_in()
    phone.remove_other_device()
    assert (list(tablet.faces), tablet.signed_in, phone.signed_in) == (["Cy"], False, True)


def test_the_last_way_in_is_never_removed(phone):
    [address] = phone.devices
    assert "only way in" in phone.get(address).text
    assert phone.post(address).status == 409
    assert list(phone.faces) == ["Ann"]


def test_nobody_else_can_remove_a_device(phone):
    Member().use_key(phone.new_key())
    stranger = Member().arrive("Zed")
    for address in phone.devices:
        stranger.post(address)
        stranger.post(address.replace(f"/{phone.player.pk}/", f"/{stranger.player.pk}/", 1))
    assert len(phone.devices) == 2


@pytest.mark.django_db(transaction=True)
def test_two_devices_that_remove_each_other_leave_one():
    def stage():
        first = Member().arrive("Ann")
        second = Member().use_key(first.new_key())
        taps = (each.get(each.other_device) for each in (first, second))
        return *(ready_to_send(tap, "form#remove-device") for tap in taps), first, second

    for _statuses, *devices in races(stage, 2):
        assert sorted(len(each.faces) for each in devices) == [0, 1]


def test_removing_a_visitor_from_a_device_erases_nothing(phone):
    game, tablet = solo(phone), Member().add("Cy").use_key(phone.new_key())
    tablet.get(f"/players/{phone.player.pk}/remove/").submit("form#remove-device")
    assert (list(tablet.faces), phone.games) == (["Cy"], [table_url(game)])


def test_erasing_everyone_on_a_device_spares_a_visitor(phone):
    tablet = Member().add("Cy").use_key(phone.new_key()).get("/players/erase/")
    assert "Ann also plays elsewhere" in tablet.text
    tablet.submit("form#erase")
    assert (tablet.faces, [each.name for each in Player.objects.all()]) == ({}, ["Ann"])
    assert len(phone.devices) == 1


def test_erasing_oneself_reaches_every_device(phone):
    tablet = Member().use_key(phone.sign_up().new_key())
    tablet.erase(password=PASSWORD)
    assert phone.faces == {}
    assert not any(model.objects.exists() for model in (Player, User, Device, Key))


def test_signing_up_takes_no_visitor_into_the_account(phone):
    tablet = Member().add("Cy").use_key(phone.new_key()).switch_to("Cy").sign_up()
    assert list(Member().sign_in().faces) == ["Cy"]
    assert list(tablet.sign_out().faces) == ["Ann"]


def test_any_one_device_keeps_a_player_from_being_pruned(phone, clock):
    tablet = Member().add("Cy").use_key(phone.new_key()).switch_to("Cy")
    for _ in range(2):
        clock.shift(timedelta(days=399))
        tablet.get("/")
    assert prune()[2] == 0
    assert (Device.objects.count(), Key.objects.count()) == (1, 0)


def test_the_host_lets_someone_back_in_while_the_site_is_serving(tmp_path):
    with Server(tmp_path) as site:
        Visitor(site.url).get("/players/").submit("form#add-player", name="Ann")
        number, name = run_command(["key"], tmp_path).stdout.split()[:2]
        key = run_command(["key", number], tmp_path).stdout.splitlines()[0].split()[-1]
        phone = Visitor(site.url).get("/players/have-key/").submit("form#use-key", key=key)
        assert name == phone.get("/players/").page.select_one("[data-player] bdi").text == "Ann"
        assert "No player has the number" in run_command(["key", "9" * 30], tmp_path).stderr
        assert site.log == ""
