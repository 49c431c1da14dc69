"""Keeps a small database of this version in dumps/:

    python manage.py shell -c "from tests.site.dumping import main; main()"

Run it once for each release that changes what is stored, and never change an earlier dump.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.cluster.playing import LiveTables
from tests.cluster.visitors import Visitor, seat_together
from tests.server import Server

DUMPS = Path(__file__).with_name("dumps")
SECRET_KEY = "the key of the stored dumps, which protects nothing"
ACCOUNT = {"username": "keepsake", "password": "seven silver minnows"}
WORDS = "🐶 dog, perro\ncat, gato\nfish, pez\ncow, vaca\nhorse, caballo\nfrog, rana"


def remembered(visitor):
    visitor.send(do="sync")
    return {
        "cookie": visitor.http.cookies["gofish_session"],
        "table": visitor.table,
        "hand": visitor.screen.hand,
        "version": visitor.screen.version,
    }


def played_a_little(*table):
    for _ in range(8):
        for visitor in table:
            visitor.send(do="sync")
        assert any(visitor.take_turn() for visitor in table)
    return [remembered(visitor) for visitor in table]


def wins_in(page):
    return [member["data-wins"] for member in page.select("[data-member]")]


def players_of(visitor):
    return [face["data-player"] for face in visitor.get("/players/").page.select("[data-player]")]


def kept_family(url):
    table = host, _ = seat_together(Visitor(url), Visitor(url))
    with LiveTables(table):
        pass
    host.get(f"{host.table}keep/").submit("form#keep-table", title="Sundays")
    cookie = host.http.cookies["gofish_session"]
    return {"cookie": cookie, "page": host.path, "wins": wins_in(host.page)}


def shared_tablet(url):
    """Two players who read Spanish, at a game whose curtain is down."""
    tablet = Visitor(url).get("/").submit("form#language", language="es")
    table = tablet.get("/together/").submit("form#together", name=["Ana", "Beto"]).path
    cookie = tablet.http.cookies["gofish_session"]
    return {"cookie": cookie, "table": table, "players": players_of(tablet)}


def faces_in(page):
    return [face["data-face"] for face in page.select("[data-face]")]


def own_pack(url):
    """Its maker, and a game with it that is not over."""
    maker = Visitor(url).get("/packs/").submit("form#new-pack", title="Pets", words=WORDS)
    facts = {"page": maker.path, "faces": faces_in(maker.page)}
    key = maker.page.select_one("[data-pack]")["data-pack"]
    return facts, [remembered(maker.play_computer(pack=key))]


def school_class(url):
    """A lesson that is over, with one finished game."""
    teacher = Visitor(url).get("/class/").submit("form#new-class", title="Otters", pack="make-ten")
    page, code = teacher.path, teacher.page.select_one("[data-code]")["data-code"]
    pupils = [Visitor(url).get(f"/{code}").submit("form#join-class", name=n) for n in ("Al", "Di")]
    teacher.get(page).submit("form#start-class")
    with LiveTables([pupil.get(f"/{code}").follow() for pupil in pupils]):
        pass
    teacher.get(page + "end/").submit("form#end-lesson")
    report = teacher.get(page).page.select_one("a#class-report")["href"]
    return {
        "cookie": teacher.http.cookies["gofish_session"],
        "report": [report, teacher.get(report).response.text],
    }


def fill(url):
    member = Visitor(url).play_computer(players=3).finish()
    record_url = member.record_url()
    record = member.get(record_url).response.json()
    member.get("/daily/").submit("form#daily-start").follow().finish()
    day_url = member.get(member.table).page.select_one("a#results")["href"]
    books = member.get(day_url).page.select_one("[data-counted-books]")["data-counted-books"]
    passwords = dict.fromkeys(["password1", "password2"], ACCOUNT["password"])
    member.get("/account/signup/").submit("form#signup", username=ACCOUNT["username"], **passwords)
    pack, with_pack = own_pack(url)
    return {
        "pack": pack,
        "class": school_class(url),
        "record": [record_url, record],
        "daily": [day_url, books],
        "family": kept_family(url),
        "tablet": shared_tablet(url),
        "unfinished": [
            played_a_little(Visitor(url).play_computer(players=4, level="sharp")),
            played_a_little(Visitor(url).play_computer(preset="little", level="easy")),
            played_a_little(*seat_together(Visitor(url), Visitor(url), players=3)),
            played_a_little(Visitor(url).play_computer(players=3, pack="happy-families")),
            with_pack,
        ],
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder, GOFISH_SECRET_KEY=SECRET_KEY) as server:
            facts = fill(server.url)
        with closing(sqlite3.connect(Path(folder) / "gofish.sqlite3")) as database:
            statements = "\n".join(database.iterdump())
    name = version("gofish-site")
    (DUMPS / f"{name}.sql").write_text(statements + "\n")
    (DUMPS / f"{name}.json").write_text(json.dumps(facts) + "\n")
