"""An account holds all of a browser's players, and signing in never blends two of them."""

from datetime import timedelta

import pytest

from games.players.models import Household, Player, User
from games.tables.links import table_url
from gofish_site.accounts import pending
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member, solo
from tests.dailydeal.results import new_player


@pytest.fixture
def phone():
    """Signed in to an account of Ann and Ben, made while Ben was playing."""
    return Member().add("Ann", "Ben").sign_up()


def is_asked(member):
    return member.page.select_one("form#who-is-who") is not None


def answer(member, **same):
    return member.submit("form#who-is-who", **{f"is_{member.key_of(n)}": same[n] for n in same})


def test_an_account_brings_everyone_to_another_device_which_picks_for_itself(phone):
    tablet = Member().sign_in()
    assert tablet.url == "/players/"
    assert tablet.faces == phone.faces
    assert tablet.switch_to("Ann").signed_in
    assert (tablet.player.name, phone.player.name) == ("Ann", "Ben")
    assert tablet.add("Cy").faces == phone.faces


def test_a_cookie_from_before_the_account_opens_none_of_its_players():
    tablet = Member().add("Ann", "Ben").switch_to("Ann")
    copy = tablet.twin()
    tablet.sign_up()
    assert (copy.viewer.players, copy.faces) == ({}, {})


def test_a_new_password_shuts_other_devices_out_of_every_player(phone):
    tablet = Member().sign_in().switch_to("Ann")
    before = tablet.viewer.players
    fields = {"password": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    phone.get("/account/password/").submit("form#change-password", **fields)
    assert (tablet.viewer.players, phone.player.name) == ({}, "Ben")
    assert all(epoch > before[key] for key, epoch in phone.viewer.players.items())


def test_any_player_can_sign_the_device_out(phone):
    assert phone.switch_to("Ann").sign_out().faces == {}


@pytest.mark.parametrize(
    ("account", "browser"), [(["Ann"], ["Ann", "Cy"]), (["Ann", "Ben"], ["Ann"])]
)
def test_even_namesakes_stay_apart_unless_the_answer_joins_them(account, browser):
    phone = Member().add(*account).sign_up()
    tablet = Member().add(*browser).switch_to("Ann")
    game = solo(tablet)
    assert is_asked(tablet.sign_in(next="/daily/"))
    assert tablet.submit("form#who-is-who").url == "/daily/"
    assert set(phone.faces) == {*account, *browser, "Ann 2"}
    assert (tablet.player.name, tablet.games) == ("Ann 2", [table_url(game)])
    assert phone.switch_to("Ann").games == []
    assert Household.objects.count() == 1


def test_the_same_person_s_games_are_put_together(phone):
    tablet = Member().add("Cy", "Benji")
    games, copy = {table_url(solo(tablet)), table_url(solo(phone))}, tablet.twin()
    answer(tablet.sign_in(), Benji=phone.key_of("Ben"))
    assert list(tablet.faces) == ["Ann", "Ben", "Cy"]
    assert (tablet.player.name, set(tablet.games)) == ("Ben", games)
    assert copy.faces == {}


def test_two_children_cannot_be_made_one(phone):
    tablet, ben = Member().add("Cy", "Di"), phone.key_of("Ben")
    assert "cannot both be Ben" in answer(tablet.sign_in(), Cy=ben, Di=ben).text
    assert (list(tablet.faces), list(phone.faces)) == (["Cy", "Di"], ["Ann", "Ben"])


def test_an_answer_can_name_only_the_account_s_players(phone):
    tablet, stranger = Member().add("Cy"), Member().arrive("Zed").player
    assert answer(tablet.sign_in(), Cy=stranger.pk).status == 400
    assert list(tablet.faces) == ["Cy"]


def test_a_ninth_player_changes_nothing_until_somebody_is_matched(phone):
    tablet = Member().add(*"CDEFGHI")
    assert "would make 9 players" in answer(tablet.sign_in()).text
    assert (len(tablet.another_tab().faces), len(phone.faces)) == (7, 2)
    assert len(answer(tablet, C=phone.key_of("Ann")).faces) == 8


@pytest.mark.parametrize("way", ["not now", "too late", "new password", "another browser"])
def test_a_question_that_is_dropped_loses_nothing_and_opens_nothing(phone, clock, way):
    tablet = Member().add("Cy", "Di")
    game, question = solo(tablet), tablet.another_tab().sign_in()
    if way == "not now":
        question.another_tab().get(question.url).submit("form#who-is-who", not_now=1)
    elif way == "too late":
        clock.shift(timedelta(minutes=pending.MINUTES, seconds=1))
    elif way == "new password":
        Member().recover(phone.code)
    else:
        question = Member().get("/account/login/")
        question.client.cookies[pending.COOKIE] = tablet.client.cookies[pending.COOKIE].value
    assert "sign in again" in question.post("/account/who-is-who/").text
    assert not question.signed_in
    assert (list(tablet.faces), tablet.games) == (["Cy", "Di"], [table_url(game)])


def test_both_halves_of_a_double_tap_on_the_answer_are_signed_in(phone):
    tablet = Member().add("Cy", "Di").sign_in()
    for tap in (tablet.twin(), tablet):
        assert list(tap.submit("form#who-is-who").faces) == ["Ann", "Ben", "Cy", "Di"]


def test_recovering_shows_the_new_code_before_it_asks(phone):
    tablet = Member().add("Cy").recover(phone.code)
    assert tablet.code_shown not in (None, phone.code)
    assert is_asked(tablet.get(tablet.page.select_one("main .sun")["href"]))
    assert list(answer(tablet).faces) == ["Ann", "Ben", "Cy"]


def test_two_accounts_are_never_put_together(phone):
    tablet = Member().add("Cy", "Di").sign_up("wren").switch_to("Cy")
    assert tablet.sign_in().faces == phone.faces
    assert list(Member().sign_in("wren").faces) == ["Cy", "Di"]


def test_a_program_can_still_make_a_player_and_give_them_an_account():
    user = User(username="robin")
    user.set_password(PASSWORD)
    user.save()
    player = new_player(typed_name="Ann")
    player.user = user
    player.save()
    tablet = Member().arrive("Annie").sign_in()
    assert tablet.faces == {"Ann": player.pk}
    assert list(tablet.add("Ben").faces) == ["Ann", "Ben"]
    assert User.objects.get().player == Player.objects.get(user=user) == player

    Player.objects.filter(user=user).delete()
    assert list(Member().sign_in().faces) == ["Ben"]
