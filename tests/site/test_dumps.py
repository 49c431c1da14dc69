"""Stored games are for keeps: every version's database migrates, and its people play on."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.core import signing

from tests.cluster.playing import LiveTables
from tests.cluster.visitors import Visitor
from tests.server import Server
from tests.site.dumping import ACCOUNT, DUMPS, SECRET_KEY, faces_in, players_of, wins_in

# However old the dump is, its people were last here today.
SEEN_TODAY = """
    UPDATE django_session SET expire_date = datetime('now', '+1 day');
    UPDATE players_player SET seen_on = date('now');
"""
MIGRATE_TO = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({latest!r})
"""


def copy_to_postgres(dump, server):
    """Gives the server's empty database the dump's schema, by its migrations, and its rows."""
    applied = dump.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    server.run(MIGRATE_TO.format(latest=list(dict(applied).items())))
    tables = dump.execute(
        "SELECT name FROM sqlite_master"
        " WHERE type = 'table' AND name NOT IN ('django_migrations', 'sqlite_sequence')"
    ).fetchall()
    with psycopg.connect(server.environment["DATABASE_URL"], options="-c timezone=UTC") as target:
        migrated = target.execute("SELECT app, name FROM django_migrations").fetchall()
        assert sorted(migrated) == sorted(applied)
        for (table,) in tables:
            rows = dump.execute(f"SELECT * FROM {table}")
            columns = [column[0] for column in rows.description]
            names = ", ".join(f'"{column}"' for column in columns)
            with target.cursor().copy(f"COPY {table} ({names}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            if (0, "id", "INTEGER") in (c[:3] for c in dump.execute(f"PRAGMA table_info({table})")):
                sequence = f"pg_get_serial_sequence('{table}', 'id')"
                target.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")


def sessions_in(dump):
    """Every cookie that names a player, with that player's key."""
    salt = "django.contrib.sessions.SessionStore"
    rows = dump.execute("SELECT session_key, session_data FROM django_session")
    sessions = {cookie: signing.loads(data, key=SECRET_KEY, salt=salt) for cookie, data in rows}
    return {
        cookie: str(session["player"])
        for cookie, session in sessions.items()
        if session.get("player")
    }


def with_cookie(server, person):
    visitor = Visitor(server.url)
    visitor.http.cookies.set("gofish_session", person["cookie"])
    return visitor


def returning(server, person):
    visitor = with_cookie(server, person)
    screen = visitor.get(person["table"]).follow().screen
    assert (screen.hand, screen.version) == (person["hand"], person["version"])
    return visitor


@pytest.mark.parametrize(
    "version",
    ["0.1.0", *(pytest.param(each, marks=pytest.mark.slow) for each in ("0.2.0", "0.3.0"))],
)
@pytest.mark.parametrize(
    "change",
    ["", pytest.param("UPDATE tables_game SET snapshot = '{}'", marks=pytest.mark.slow)],
    ids=["", "moves"],
)
def test_an_earlier_database_migrates_and_plays_on(tmp_path, database, version, change):
    facts = json.loads((DUMPS / f"{version}.json").read_text())
    server = Server(tmp_path, GOFISH_SECRET_KEY=SECRET_KEY, **database)
    with closing(sqlite3.connect(":memory:" if database else tmp_path / "gofish.sqlite3")) as dump:
        dump.executescript((DUMPS / f"{version}.sql").read_text() + SEEN_TODAY + change)
        sessions = sessions_in(dump)
        together = facts["tablet"]["players"] if "tablet" in facts else []
        stored = {str(key) for (key,) in dump.execute("SELECT id FROM players_player")}
        if "class" in facts:
            dump.executescript("UPDATE classes_lesson SET active_at = datetime('now')")
            stored -= {str(key) for (key,) in dump.execute("SELECT player_id FROM classes_pupil")}
        assert {*sessions.values(), *together} == stored
        if database:
            copy_to_postgres(dump, server)

    with server:
        browsers = {key: Visitor(server.url) for key in sessions.values()}
        for cookie, key in sessions.items():
            browsers[key].http.cookies.set("gofish_session", cookie)
            assert players_of(browsers[key]) == (together if key in together else [key])
            assert browsers[key].get("/").page.select(".bright")

        if family := facts.get("family"):
            assert wins_in(with_cookie(server, family).get(family["page"]).page) == family["wins"]
        if tablet := facts.get("tablet"):
            device = with_cookie(server, tablet).get(tablet["table"])
            assert (device.page.html["lang"], device.page.select("[data-card]")) == ("es", [])
            assert device.submit("form#reveal").page.select("[data-card]")
        if pack := facts.get("pack"):
            assert faces_in(Visitor(server.url).get(pack["page"]).page) == pack["faces"]
        if teacher := facts.get("class"):
            report_url, report = teacher["report"]
            assert with_cookie(server, teacher).get(report_url).response.text == report

        tables = [[returning(server, person) for person in table] for table in facts["unfinished"]]
        with LiveTables(*tables):
            pass
        assert {visitor.screen.phase for table in tables for visitor in table} == {"over"}

        member = Visitor(server.url).get("/account/login/").submit("form#login", **ACCOUNT)
        assert len(member.get("/me/").page.select("a[data-game]")) == 2
        for link in member.page.select("a[data-game]"):
            look_back = link["href"].removesuffix("games/1/") + "games/1/"
            assert member.get(look_back + "arrivals/").page.select("[data-arrival]")
            question = member.get(look_back).page.select("[data-question]")[-1]["data-question"]
            assert member.submit("form#try-again", question=question).page.select("form#ask")
        assert len(member.get("/").page.select("[data-keepsake]")) == 2
        record_url, record = facts["record"]
        assert member.get(record_url).response.json() == record
        day_url, books = facts["daily"]
        page = member.get(day_url).page
        assert page.select_one("[data-counted-books]")["data-counted-books"] == books
        assert page.select_one("[data-finishers]")["data-finishers"] == "1"

        [key] = players_of(member)
        member.submit("form#add-player", name="Ben")
        assert players_of(browsers[key]) == players_of(member) != [key]
        assert server.log == ""
