"""What `gofish serve` checks, and keeps, before it changes a database."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.cluster.services import PgBouncer
from tests.cluster.visitors import Visitor
from tests.programs import need
from tests.server import Server, run_command
from tests.site.dumping import DUMPS, SECRET_KEY
from tests.site.serving.test_starting import complaint
from tests.site.test_cookies import ACCOUNT, games_of, start_game

OTHER_KEY = "another key, which is quite long enough for a site to be sure of it"


@pytest.fixture
def released(tmp_path):
    """A data folder as version 0.2.0 left it."""
    with closing(sqlite3.connect(tmp_path / "gofish.sqlite3")) as database:
        database.executescript((DUMPS / "0.2.0.sql").read_text())
    (tmp_path / "secret-key").write_text(SECRET_KEY)
    return tmp_path


def contents(folder):
    with closing(sqlite3.connect(folder / "gofish.sqlite3")) as database:
        return sorted(database.iterdump())


def test_a_missing_key_is_named_and_putting_it_back_restores_everyone(tmp_path):
    with Server(tmp_path) as server:
        visitor = start_game(Visitor(server.url))
    key = tmp_path / "secret-key"
    kept = key.rename(tmp_path / "kept")
    assert f"Restore {key}" in complaint(tmp_path)
    assert not key.exists()
    kept.rename(key)
    with server:
        assert games_of(visitor) == 1


def test_a_wrong_key_is_refused_on_either_database(tmp_path, database):
    Server(tmp_path, GOFISH_SECRET_KEY=SECRET_KEY, **database).start().kill()
    line = complaint(tmp_path, GOFISH_SECRET_KEY=OTHER_KEY, **database)
    assert "Restore GOFISH_SECRET_KEY" in line
    assert "gofish changekey" in line
    assert OTHER_KEY not in line


def test_a_wrong_key_is_refused_before_a_released_database_is_touched(released):
    before = contents(released)
    (released / "secret-key").write_text(OTHER_KEY)
    assert "Restore" in complaint(released)
    assert contents(released) == before


def test_changing_the_key_keeps_guests_and_accounts(tmp_path, database):
    with Server(tmp_path, **database) as server:
        guest, member = (start_game(Visitor(server.url)) for _ in range(2))
        member.get("/account/signup/").submit("form#signup", **ACCOUNT)
    old = (tmp_path / "secret-key").rename(tmp_path / "old-key")
    (tmp_path / "wrong-key").write_text(OTHER_KEY)
    refused = run_command(["changekey", tmp_path / "wrong-key"], tmp_path, **database)
    assert (refused.returncode, "not the key" in refused.stderr) == (1, True)
    assert run_command(["changekey", old], tmp_path, **database).returncode == 0
    assert (tmp_path / "secret-key").read_text() != old.read_text()
    with server:
        assert (games_of(guest), games_of(member)) == (1, 1)
        assert "robin" in member.page.text


@pytest.mark.slow
def test_a_site_can_go_on_without_its_key_and_accounts_still_open(tmp_path):
    with Server(tmp_path) as server:
        member = start_game(Visitor(server.url))
        member.get("/account/signup/").submit("form#signup", **ACCOUNT)
    (tmp_path / "secret-key").unlink()
    assert run_command(["changekey", "--lost"], tmp_path).returncode == 0
    with server:
        assert games_of(member) == 0
        member.get("/account/login/")
        member.submit("form#login", username="robin", password=ACCOUNT["password1"])
        assert games_of(member) == 1


@pytest.mark.parametrize("app", ["tables", "an_app_of_the_future"])
def test_a_database_of_a_later_version_is_refused_untouched(released, app):
    with closing(sqlite3.connect(released / "gofish.sqlite3")) as database, database:
        row = "INSERT INTO django_migrations (app, name, applied) VALUES (?, '0099_later', date())"
        database.execute(row, [app])
    before = contents(released)
    assert "later version" in complaint(released)
    assert "later version" in run_command(["migrate"], released).stderr
    assert contents(released) == before


def test_a_database_is_copied_with_its_key_before_it_is_migrated_and_only_then(released):
    before = contents(released)
    with Server(released) as server:
        copy = Path(re.search(r"copied to (\S+)", server.printed)[1])
    assert contents(copy) == before != contents(released)
    assert (copy / "secret-key").read_text() == SECRET_KEY
    with server:
        assert "copied" not in server.printed
    assert list(copy.parent.iterdir()) == [copy]


def test_a_database_that_cannot_be_copied_is_not_migrated(released):
    before = contents(released)
    (released / "backups").touch()
    assert "Cannot make a backup" in complaint(released)
    assert contents(released) == before


@pytest.mark.parametrize("mode", ["transaction", pytest.param("session", marks=pytest.mark.slow)])
def test_processes_start_together_and_again_behind_pgbouncer(tmp_path, postgres, mode):
    need("pgbouncer")
    name = postgres.new_database().rpartition("/")[2]
    with PgBouncer(postgres, mode) as pooler:
        variables = {"DATABASE_URL": pooler.url(name), "GOFISH_SECRET_KEY": SECRET_KEY}
        first, second = (Server(tmp_path, **variables).launch() for _ in range(2))
        try:
            visitor = start_game(Visitor(first.wait_until_ready().url))
            assert games_of(visitor.move_to(second.wait_until_ready())) == 1
            assert visitor.move_to(first.restart()).get("/me/download/").response.json()
            with postgres.connect() as direct:
                held = direct.execute("SELECT * FROM pg_locks WHERE locktype = 'advisory'")
                assert held.fetchall() == []
        finally:
            first.kill()
            second.kill()
