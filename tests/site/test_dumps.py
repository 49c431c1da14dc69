"""Stored games are for keeps: every version's database migrates, and its people play on."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.cluster.playing import LiveTables
from tests.cluster.visitors import Visitor
from tests.server import Server
from tests.site.dumping import ACCOUNT, DUMPS, SECRET_KEY

# However old the dump is, its people were last here today.
SEEN_TODAY = """
    UPDATE django_session SET expire_date = datetime('now', '+1 day');
    UPDATE players_player SET seen_on = date('now');
"""


def returning(server, person):
    visitor = Visitor(server.url)
    visitor.http.cookies.set("gofish_session", person["cookie"])
    screen = visitor.get(person["table"]).follow().screen
    assert (screen.hand, screen.version) == (person["hand"], person["version"])
    return visitor


@pytest.mark.parametrize("version", ["0.1.0"])
@pytest.mark.parametrize(
    "change", ["", "UPDATE tables_game SET snapshot = '{}'"], ids=["", "moves"]
)
def test_an_earlier_database_migrates_and_plays_on(tmp_path, version, change):
    facts = json.loads((DUMPS / f"{version}.json").read_text())
    with closing(sqlite3.connect(tmp_path / "gofish.sqlite3")) as database:
        database.executescript((DUMPS / f"{version}.sql").read_text() + SEEN_TODAY + change)

    with Server(tmp_path, GOFISH_SECRET_KEY=SECRET_KEY) as server:
        tables = [[returning(server, person) for person in table] for table in facts["unfinished"]]
        with LiveTables(*tables):
            pass
        assert {visitor.screen.phase for table in tables for visitor in table} == {"over"}

        member = Visitor(server.url).get("/account/login/").submit("form#login", **ACCOUNT)
        assert len(member.get("/me/").page.select("a[data-game]")) == 2
        record_url, record = facts["record"]
        assert member.get(record_url).response.json() == record
        day_url, books = facts["daily"]
        page = member.get(day_url).page
        assert page.select_one("[data-counted-books]")["data-counted-books"] == books
        assert page.select_one("[data-finishers]")["data-finishers"] == "1"
        assert server.log == ""
