"""An account holds all of a browser's players, and signing in never blends two of them."""

import pytest

from dailydeal import attempts
from games.players.models import Player, User
from games.tables.links import table_url
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member, solo
from tests.dailydeal.results import DAY, new_player, play_out, tallies


@pytest.fixture
def phone():
    """Signed in to an account of Ann and Ben, made while Ben was playing."""
    return Member().add("Ann", "Ben").sign_up()


def played(*names):
    member = Member()
    for name in names:
        solo(member.add(name))
    return member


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


@pytest.mark.parametrize("way", ["sign-in", "recovery"])
@pytest.mark.parametrize("is_answered", [False, True])
def test_a_grandparents_visit_leaves_a_childs_tablet_as_it_was(way, is_answered):
    granny, tablet = Member().add("Granny").sign_up(), Member().add("Cy", "Di")
    before, books = tablet.faces, play_out(attempts.claim(tablet.player, DAY)).books
    if way == "sign-in":
        tablet.sign_in()
    else:
        tablet.get(tablet.recover(granny.code).page.select_one("main .sun")["href"])
    assert tablet.page.select_one("form#same-person")
    if is_answered:
        tablet.submit("form#keep-apart")
    assert (list(tablet.faces), tablet.player.name) == (["Granny", "Cy", "Di"], "Granny")
    assert (tablet.sign_out().faces, tablet.player.name) == (before, "Di")
    assert tablet.get("/daily/").page.select_one("[data-counted-books]").text == str(books)
    assert tallies() == {books: 1}


def test_someone_who_has_not_played_is_not_asked_about_and_stays(phone):
    tablet = Member().add("Cy").sign_in()
    assert (tablet.url, list(tablet.faces)) == ("/players/", ["Ann", "Ben", "Cy"])
    assert list(tablet.sign_out().faces) == ["Cy"]


def test_namesakes_stay_apart_and_keep_their_names(phone):
    tablet = Member().add("Ann")
    game = solo(tablet)
    assert is_asked(tablet.sign_in(next="/daily/"))
    assert tablet.submit("form#who-is-who").url == "/daily/"
    assert (list(phone.faces), list(tablet.faces)) == (["Ann", "Ben"], ["Ann", "Ben", "Ann 2"])
    assert (tablet.switch_to("Ann 2").player.name, tablet.games) == ("Ann", [table_url(game)])


def test_a_newcomer_belongs_where_whoever_added_them_does(phone):
    tablet = Member().add("Cy").sign_in().switch_to("Cy").add("Di").switch_to("Ann").add("Ed")
    assert (list(tablet.sign_out().faces), list(phone.faces)) == (
        ["Cy", "Di"],
        ["Ann", "Ben", "Ed"],
    )


def test_the_same_person_s_games_are_put_together(phone):
    tablet = Member().add("Cy", "Benji")
    games, copy = {table_url(solo(tablet)), table_url(solo(phone))}, tablet.twin()
    answer(tablet.sign_in(), Benji=phone.key_of("Ben"))
    assert list(tablet.faces) == ["Ann", "Ben", "Cy"]
    assert (tablet.player.name, set(tablet.games)) == ("Ben", games)
    assert list(copy.faces) == list(tablet.sign_out().faces) == ["Cy"]


def test_two_children_cannot_be_made_one(phone):
    tablet, ben = played("Cy", "Di"), phone.key_of("Ben")
    assert "cannot both be Ben" in answer(tablet.sign_in(), Cy=ben, Di=ben).text
    assert list(tablet.faces) == ["Ann", "Ben", "Cy", "Di"]


def test_an_answer_can_name_only_the_account_s_players(phone):
    tablet, stranger = played("Cy"), Member().arrive("Zed").player
    assert answer(tablet.sign_in(), Cy=stranger.pk).status == 400
    assert list(tablet.faces) == ["Ann", "Ben", "Cy"]


def test_a_full_device_can_still_sign_in(phone):
    tablet = Member().add(*"CDEFGHIJ").sign_in()
    assert (len(tablet.faces), len(phone.faces), tablet.get("/together/").status) == (10, 2, 200)


def test_nobody_is_merged_into_an_account_that_has_been_shut_meanwhile(phone):
    tablet = played("Cy").sign_in()
    same = {f"is_{tablet.key_of('Cy')}": phone.key_of("Ben")}
    Member().recover(phone.code)
    assert list(tablet.submit("form#who-is-who", **same).faces) == ["Cy"]


def test_both_halves_of_a_double_tap_on_the_answer_are_signed_in(phone):
    tablet = played("Cy", "Di").sign_in()
    for tap in (tablet.twin(), tablet):
        assert list(tap.submit("form#who-is-who").faces) == ["Ann", "Ben", "Cy", "Di"]


def test_recovering_shows_the_new_code_before_it_asks(phone):
    tablet = played("Cy").recover(phone.code)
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
    tablet = Member().sign_in()
    assert tablet.faces == {"Ann": player.pk}
    assert list(tablet.add("Ben").faces) == ["Ann", "Ben"]

    Player.objects.filter(pk=player.pk).delete()
    assert list(Member().sign_in().faces) == ["Ben"]
