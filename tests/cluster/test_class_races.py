"""Any two things that can be done in a lesson are done together, at two processes."""

from functools import partial
from itertools import combinations_with_replacement
from random import Random

import psycopg
import pytest

from tests.classes.school import names_in
from tests.cluster.racing import send_both
from tests.cluster.visitors import Visitor
from tests.families.races import erasing, ready

pytestmark = pytest.mark.slow

HELD = ("classes_schoolclass", "tables_table", "players_player")
ENDINGS = {"delete", "erase the teacher"}
SEED = 1
LEFT_BEHIND = """
    SELECT (SELECT count(*) FROM tables_table t WHERE kind = 'class'
            AND NOT EXISTS (SELECT 1 FROM classes_classtable k WHERE k.table_id = t.id))
         + (SELECT count(*) FROM players_player p
            WHERE NOT EXISTS (SELECT 1 FROM classes_pupil u WHERE u.player_id = p.id)
            AND NOT EXISTS (SELECT 1 FROM players_access a WHERE a.player_id = p.id))"""


class Lesson:
    """Ann and Bob are playing, Cy is asking to come in, and Di is about to ask."""

    def __init__(self, new):
        self.teacher = teacher = new().get("/class/").submit("form#new-class", pack="creatures")
        self.home = teacher.path
        code = "/" + teacher.page.select_one("[data-code]")["data-code"]
        self.pupils = [new().get(code).submit("form#join-class", name=n) for n in ("Ann", "Bob")]
        teacher.submit("form#start-class")
        new().get(code).submit("form#join-class", name="Cy")
        self.di = new().get(code)

    def form(self, page, selector, **fields):
        return ready(self.teacher.get(self.home + page), selector, **fields)

    def move(self):
        mover = next(each for each in self.pupils if each.get(each.path).page.select("form#ask"))
        rank = mover.page.select_one("#hand input[name=rank]")["value"]
        return ready(mover, "form#ask", rank=rank, target=mover.page.select_one(".ask")["value"])


ACTS = {
    "new round": lambda lesson: lesson.form("start/", "form#start-class"),
    "pause": lambda lesson: lesson.form("", "form#pause-class"),
    "admit": lambda lesson: lesson.form("", "form[data-asker]", pupil=""),
    "remove": lambda lesson: lesson.form("pupils/", "form[id^=change-pupil]", do="remove"),
    "rename": lambda lesson: lesson.form("pupils/", "form[id^=change-pupil]", name="Anna"),
    "end": lambda lesson: lesson.form("end/", "form#end-lesson"),
    "delete": lambda lesson: lesson.form("delete/", "form#delete-class"),
    "erase the teacher": lambda lesson: erasing(lesson.teacher),
    "join": lambda lesson: ready(lesson.di, "form#join-class", name="Di"),
    "move": Lesson.move,
}


def who_should_remain(acts):
    first = [] if "remove" in acts else ["Anna" if "rename" in acts else "Ann"]
    return [*first, "Bob"]


def test_any_two_acts_in_a_lesson_leave_each_pupil_in_one_place(start, shared):
    servers, chance, database = start(2, **shared), Random(SEED), shared["DATABASE_URL"]
    for acts in combinations_with_replacement(ACTS, 2):
        way = chance.choice(HELD), chance.choice([(0, 1), (1, 0)])
        print("Racing", acts, way)
        lesson = Lesson(partial(Visitor, servers[0].url))
        answers = send_both(servers, database, *way, *(ACTS[act](lesson) for act in acts))
        assert all(status in (302, 400, 404) for status, _location in answers), answers

        page = lesson.teacher.get(lesson.home)
        assert page.status == (404 if ENDINGS.intersection(acts) else 200)
        if page.status == 200:
            names = sorted(names_in(page.page))
            assert names in (who_should_remain(acts), [*who_should_remain(acts), "Cy"])
            assert "Cy" in names or "admit" not in acts or "end" in acts
        with psycopg.connect(database) as connection:
            assert connection.execute(LEFT_BEHIND).fetchone() == (0,)
    assert not any("deadlock" in server.log for server in servers)
