"""A browser's cookie is the only way back to its games, so no copy of the site may lose it."""

import shutil

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection

from tests.cluster.visitors import Visitor
from tests.people import Person
from tests.server import Server, run_command

ACCOUNT = {"username": "robin", "password1": "seven minnows", "password2": "seven minnows"}


def games_of(visitor):
    return len(visitor.get("/me/").page.select("a[data-game]"))


def start_game(visitor):
    return visitor.get("/").submit("form#new-game")


@pytest.fixture
def site(tmp_path):
    with Server(tmp_path / "right") as server:
        yield server


def test_a_visit_to_an_empty_copy_loses_no_game_of_either(site, tmp_path):
    visitor = start_game(Visitor(site.url))
    with Server(tmp_path / "empty") as other:
        assert games_of(visitor.move_to(other)) == 0
        assert games_of(visitor.move_to(site)) == 1
        start_game(visitor.move_to(other))
        start_game(visitor).follow()
        assert visitor.socket
        assert visitor.take_turn()
        visitor.hang_up()
        assert (games_of(visitor), games_of(visitor.move_to(site))) == (2, 1)


@pytest.mark.slow
def test_signing_up_and_out_at_a_backup_leaves_the_real_sites_cookie(site, tmp_path):
    visitor = start_game(Visitor(site.url))
    assert run_command(["backup", tmp_path / "copy"], site.data_dir).returncode == 0
    form_cookie = visitor.http.cookies["gofish_csrf"]
    with Server(tmp_path / "copy") as other:
        assert games_of(visitor.move_to(other)) == 1
        visitor.get("/account/signup/").submit("form#signup", **ACCOUNT)
        assert games_of(visitor) == 1
        visitor.post("/account/logout/", {})
        assert games_of(visitor) == 0
    assert games_of(visitor.move_to(site)) == 1
    assert visitor.http.cookies["gofish_csrf"] == form_cookie


@pytest.mark.slow
def test_an_older_backup_in_the_same_folder_leaves_a_newer_cookie(tmp_path):
    folder, backup, latest = (tmp_path / name for name in ("site", "backup", "latest"))
    with Server(folder) as server:
        run_command(["backup", backup], folder)
        visitor = start_game(start_game(Visitor(server.url)))
    folder.rename(latest)
    backup.rename(folder)
    with Server(folder) as server:
        assert games_of(start_game(visitor.move_to(server))) == 1
    shutil.rmtree(folder)
    latest.rename(folder)
    with Server(folder) as server:
        assert games_of(visitor.move_to(server)) == 2


@pytest.mark.django_db
def test_a_session_that_another_key_signed_is_not_written_over(settings):
    person = Person().play_computer()
    player, right_key = person.player, settings.SECRET_KEY
    settings.SECRET_KEY = "another key"
    person.play_computer()
    settings.SECRET_KEY = right_key
    assert person.player == player


@pytest.mark.django_db
def test_signing_in_and_out_does_not_pile_up_cookies():
    person = Person().get("/account/signup/").submit("form#signup", **ACCOUNT)
    person.post("/account/logout/")
    assert person.client.cookies.pop("gofish_session")["max-age"] == 0
    person.get("/account/login/").submit("form#login", username="robin", password="seven minnows")
    assert [name for name in person.client.cookies if "session" in name] == ["gofish_session"]
    assert Session.objects.count() == 1


@pytest.mark.django_db
@pytest.mark.parametrize("scheme", ["https", "http"])
def test_every_cookie_is_secure_exactly_when_the_request_was_https(scheme):
    person = Person()
    person.client.defaults["HTTP_ORIGIN"] = f"{scheme}://testserver"
    send = person.client.request
    person.client.request = lambda **request: send(**request | {"wsgi.url_scheme": scheme})
    person.client.defaults["HTTP_HOST"] = "testserver"
    person.get("/").submit("form#language", language="fr").play_computer()
    person.get("/account/signup/").submit("form#signup", **ACCOUNT)
    cookies = person.client.cookies
    assert set(cookies) >= {"gofish_session", "gofish_csrf", "gofish_language", "gofish_code"}
    assert {bool(cookie["secure"]) for cookie in cookies.values()} == {scheme == "https"}


@pytest.mark.django_db
@pytest.mark.parametrize("statement", ["INSERT INTO", "UPDATE"])
def test_a_database_that_dies_as_a_session_is_saved_gives_the_503(statement):
    def die(execute, sql, *rest):
        if sql.startswith(f'{statement} "django_session"'):
            raise OperationalError("the connection is lost")
        return execute(sql, *rest)

    person = Person()
    if statement == "UPDATE":
        person.play_computer()
    with connection.execute_wrapper(die):
        person.get("/players/").submit("form#add-player", name="Ben")
    assert (person.status, person.response["Retry-After"]) == (503, "2")
