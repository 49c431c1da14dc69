import pytest
from django.contrib.sessions.models import Session

from games.players import identity
from games.players.models import Player, User
from games.tables.links import table_url
from games.tables.live import broadcast
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member, damaged, now, solo

SIGN_UP = {"username": "robin", "password1": PASSWORD, "password2": PASSWORD}


def test_signing_up_keeps_everything_this_browser_has():
    robin = Member().arrive("Robin")
    player, game = robin.player, solo(robin)
    robin.sign_up()
    assert (robin.player, robin.player.name, robin.games) == (player, "Robin", [table_url(game)])
    assert robin.get(table_url(game)).move().version > game.version


def test_another_device_gets_the_games_name_and_settings():
    robin = Member().arrive("Robin").post("/settings/", pace="slow")
    game = solo(robin)
    hand = robin.sign_up().get(table_url(game)).hand
    tablet = Member().sign_in(" ROBIN ")
    assert tablet.page.select_one("[name=pace][checked]")["value"] == "slow"
    assert tablet.page.select_one("[name=name]")["value"] == "Robin"
    assert tablet.get(table_url(game)).hand == hand != []
    assert robin.signed_in


@pytest.mark.parametrize(
    ("first", "second"), [("Robin", "rOBIN"), ("Straße", "STRASSE"), ("Éa b", "E\u0301A  Ｂ")]
)
def test_usernames_that_differ_only_in_case_are_one(first, second):
    Member().sign_up(first)
    assert "already has that username" in Member().sign_up(second).text
    assert Member().sign_in(second).signed_in
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"username": " "}, "type a username"),
        ({"username": "x" * 41}, "up to 40 letters"),
        ({"username": "robin@example.org"}, "no email address"),
        ({"username": "<b>robin"}, "letters and numbers"),
        ({"username": "ro\x00bin"}, "not allowed"),
        ({"password2": "something else"}, "are different"),
        ({"password1": "pike", "password2": "pike"}, "too short"),
        ({"password1": "Password1", "password2": "Password1"}, "too easy"),
        ({"username": PASSWORD.upper()}, "too easy"),
        ({"password1": "ab1" * 90, "password2": "ab1" * 90}, "too long"),
    ],
)
def test_a_bad_sign_up_is_explained_and_stores_nothing(fields, complaint):
    person = Member().get("/account/signup/").submit("form#signup", **SIGN_UP | fields)
    assert person.status == 400
    assert complaint in person.text
    assert PASSWORD not in person.response.text
    assert not User.objects.exists()
    assert not Player.objects.exists()


def test_a_double_tap_makes_one_account_and_shows_one_code():
    robin = Member().arrive()
    game = solo(robin)
    second_half = robin.get("/account/signup/").twin()
    code = robin.submit("form#signup", **SIGN_UP).code_shown
    assert second_half.submit("form#signup", **SIGN_UP).code_shown == code is not None
    assert second_half.games == [table_url(game)]
    assert User.objects.count() == Player.objects.count() == 1


def test_signing_up_is_no_way_to_try_passwords():
    Member().sign_up()
    assert not Member().sign_up().signed_in


def test_someone_signed_in_cannot_sign_up_again():
    robin = Member().sign_up().post("/account/signup/", **SIGN_UP | {"username": "other"})
    assert robin.player.user.username == User.objects.get().username == "robin"


def test_cookies_from_before_signing_up_open_nothing():
    robin = Member().arrive()
    solo(robin)
    copy, socket = robin.twin(), robin.viewer
    robin.sign_up()
    assert copy.games == []
    assert copy.arrive().player != robin.player
    assert socket.epoch != robin.player.epoch


def test_the_form_cookie_of_a_first_visit_stops_being_a_way_in():
    robin = Member().get("/me/")
    form_cookie_only = robin.twin()
    robin.arrive("Robin").sign_up()
    assert list(form_cookie_only.arrive("Zed").faces) == ["Zed"]
    assert list(robin.faces) == ["Robin"]


def test_a_table_open_in_another_tab_still_saves_settings_after_a_sign_up():
    robin = Member().play_computer()
    token = robin.page.select_one("[name=csrfmiddlewaretoken]:not([value=''])")["value"]
    robin.sign_up()
    robin.client.post("/settings/", {"pace": "slow"}, headers={"X-CSRFToken": token})
    assert robin.player.preferences["pace"] == "slow"


def test_a_late_request_with_the_old_cookie_does_not_wipe_the_new_one():
    robin = Member().arrive()
    other_tab = robin.twin()
    robin.sign_up()
    assert "gofish_session" not in other_tab.get("/").response.cookies


@pytest.mark.parametrize("username", ["robin", "nobody"])
def test_a_wrong_sign_in_does_not_say_which_part_was_wrong(username):
    Member().sign_up()
    person = Member().sign_in(username, "a wrong guess")
    assert person.status == 400
    assert "username and password do not go together" in person.text
    assert not person.signed_in


@pytest.mark.parametrize(
    "address",
    ["https://example.org/", "//example.org", "/\\example.org", "javascript:x", "/\t/example.org"],
)
def test_redirects_stay_on_this_site(address):
    robin = Member().get("/account/signup/").submit("form#signup", **SIGN_UP, next=address)
    assert robin.page.select_one("main a.button")["href"] == "/me/"
    person = Member().get("/account/login/")
    assert (
        person.submit("form#login", username="robin", password=PASSWORD, next=address).url == "/me/"
    )


def test_signing_in_leads_back_to_where_one_was():
    Member().sign_up()
    assert Member().sign_in(next="/friends/").url == "/friends/"


def test_signing_out_leaves_a_fresh_browser_and_other_devices_signed_in():
    robin = Member().arrive("Robin")
    game, player = solo(robin), robin.player
    copy, tablet = robin.sign_up().twin(), Member().sign_in()
    robin.sign_out()
    assert robin.games == copy.games == robin.get(table_url(game)).hand == []
    assert robin.arrive().player != player
    assert tablet.games == [table_url(game)]


def test_signing_out_tells_open_sockets_to_show_their_cookie_again(monkeypatch):
    robin, events = Member().sign_up(), []
    game, socket, copy, tablet = solo(robin), robin.viewer, robin.twin(), Member().sign_in()
    damaged(solo(robin))
    monkeypatch.setattr(broadcast, "send_now", events.append)
    robin.sign_out()
    (told,) = (event["state"] for event in events)
    assert told.must_prove_again(socket)
    assert not now(game).seat_of(copy.viewer)
    assert now(game).seat_of(tablet.viewer)


def test_a_socket_opening_during_a_sign_out_is_nobody(monkeypatch):
    robin = Member().sign_up()
    copy, read_rights = robin.twin(), identity.rights_of

    def overtaken(sessions):
        monkeypatch.undo()
        robin.sign_out()
        return read_rights(sessions)

    monkeypatch.setattr(identity, "rights_of", overtaken)
    assert copy.viewer.player_id is None


def test_signing_out_without_an_account_loses_nothing():
    person = Member().arrive()
    game = solo(person)
    assert person.post("/account/logout/").games == [table_url(game)]


def test_a_new_password_signs_out_every_other_device():
    robin = Member().sign_up()
    game, tablet = solo(robin), Member().sign_in()
    socket, change = tablet.viewer, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    robin.get("/account/password/").submit("form#change-password", password="wrong", **change)
    assert "not your password" in robin.text
    assert tablet.signed_in
    robin.submit("form#change-password", password=PASSWORD, **change)
    assert robin.games == [table_url(game)]
    assert tablet.games == []
    assert now(game).must_prove_again(socket)
    assert not tablet.sign_in().signed_in
    assert tablet.sign_in(password=NEW_PASSWORD).games == [table_url(game)]


def test_the_recovery_code_is_shown_once_and_stored_nowhere():
    robin = Member().sign_up()
    assert len(robin.code) == 24
    assert robin.reload().code_shown is None
    stored = str([*User.objects.values(), *(each.get_decoded() for each in Session.objects.all())])
    assert robin.code.replace("-", "") not in stored.replace("-", "")
    assert PASSWORD not in stored


def test_a_code_is_shown_only_to_its_own_account():
    robin, other = Member().sign_up(), Member().sign_up("other")
    other.client.cookies["gofish_code"] = robin.code
    assert other.get("/account/code/").code_shown is None


def test_a_recovery_code_sets_a_new_password_once():
    robin = Member().sign_up()
    game, socket = solo(robin), robin.viewer
    tablet = Member().arrive()
    own_game = solo(tablet)
    new_code = tablet.recover(robin.code.lower().replace("-", " "), "ROBIN").code_shown
    assert new_code not in (None, robin.code)
    tablet.get("/account/who-is-who/").submit("form#same-person")
    assert set(tablet.games) == {table_url(game), table_url(own_game)}
    assert not robin.signed_in
    assert now(game).must_prove_again(socket)
    assert Member().sign_in(password=NEW_PASSWORD).signed_in
    assert not Member().recover(robin.code).signed_in
    assert Member().recover(new_code).signed_in


def test_a_double_tap_on_recovery_shows_the_same_new_code():
    code = Member().sign_up().code
    first = Member().get("/account/recover/")
    fields = {
        "username": "robin",
        "code": code,
        "password1": NEW_PASSWORD,
        "password2": NEW_PASSWORD,
    }
    shown = {half.submit("form#recover", **fields).code_shown for half in (first.twin(), first)}
    assert len(shown - {None, code}) == len(shown) == 1


def test_a_code_opens_no_other_account_and_a_weak_password_does_not_spend_it():
    code = Member().sign_up().code
    Member().sign_up("other")
    assert not Member().recover(code, "other").signed_in
    assert not Member().recover("-").signed_in
    assert "too short" in Member().recover(code, password="pike").text
    assert Member().recover(code).signed_in


def test_a_new_code_needs_the_password_and_ends_the_old_one():
    robin = Member().sign_up().get("/account/new-code/")
    assert robin.submit("form#replace-code", password="wrong").code_shown is None
    new_code = robin.submit("form#replace-code", password=PASSWORD).code_shown
    assert not Member().recover(robin.code).signed_in
    assert Member().recover(new_code).signed_in


@pytest.mark.parametrize("url", ["/account/password/", "/account/new-code/", "/account/code/"])
def test_an_accounts_own_pages_ask_others_to_sign_in(url):
    assert Member().arrive().get(url).url == f"/account/login/?next={url}"


ACCOUNT_FORMS = ("signup", "login", "logout", "password", "recover", "new-code")


@pytest.mark.parametrize("url", ["/me/", "/me/erase/", *(f"/account/{x}/" for x in ACCOUNT_FORMS)])
def test_only_this_sites_own_forms_change_anything(url):
    robin = Member().sign_up()
    before = list(User.objects.values())
    assert robin.client.post(url, {"password": PASSWORD}).status_code == 403
    token = {"X-CSRFToken": robin.client.cookies["gofish_csrf"].value}
    assert robin.client.put(url, headers=token).status_code == 405
    robin.get(url, password=PASSWORD, name="Changed")
    assert robin.signed_in
    assert (list(User.objects.values()), robin.player.typed_name) == (before, "")
