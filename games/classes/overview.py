"""What the teacher's page shows. It has no card and no score, so it is safe to project.

It takes the same few queries for any number of tables.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.classes import events, joining, lessons, roster
from games.classes.models import JoinRequest, Lesson, Pupil
from games.groups.following import Snapshot
from games.players.viewer import Viewer
from games.tables.live import broadcast
from games.tables.play.state import SeatState, TableState
from games.tables.storage import store
from games.tables.wording.naming import shown_name

A_WHILE = timedelta(seconds=45)
"""After this long without a move, a table shows whom it is waiting for."""


class Face(NamedTuple):
    name: str
    animal: str
    hat: int = 0
    player: int | None = None
    """None for a computer."""
    is_robot: bool = False

    @classmethod
    def of(cls, pupil: Pupil) -> "Face":
        return cls(pupil.player.name, pupil.player.animal, pupil.hat, pupil.player_id)


class TableView(NamedTuple):
    id: int
    token: str
    number: int
    faces: list[Face]
    books_made: int
    """By everyone together."""
    books: int
    over: bool
    waiting_for: Face | None


class Asker(NamedTuple):
    id: int
    face: Face
    likely: int | None
    """The key of the pupil whom they seem to be."""


@dataclass(frozen=True, slots=True)
class Overview:
    tables: list[TableView]
    unseated: list[Face]
    """On a tablet, and at no table."""
    absent: list[Face]
    askers: list[Asker]
    names: list[tuple[int, str]]
    """Every pupil's key and name."""

    @property
    def here(self) -> int:
        return len(self.names) - len(self.absent)

    @classmethod
    def of(cls, lesson: Lesson) -> "Overview":
        pupils = roster.pupils_of(lesson.school_class)
        faces = {pupil.player_id: Face.of(pupil) for pupil in pupils}
        tables = _tables(lesson, faces) if lesson.round and not lesson.is_over else []
        seated = {face.player for table in tables for face in table.faces}
        others = [pupil for pupil in pupils if pupil.player_id not in seated]
        asking = lesson.requests.filter(refused=False).order_by("pk")
        return cls(
            tables,
            unseated=[faces[pupil.player_id] for pupil in others if pupil.device],
            absent=[faces[pupil.player_id] for pupil in others if not pupil.device],
            askers=[_asker(each, pupils) for each in asking],
            names=[(pupil.pk, pupil.player.name) for pupil in pupils],
        )


def snapshot(viewer: Viewer, token: str) -> Snapshot | None:
    if not (lesson := lessons.latest(token, viewer.players)):
        return None
    overview, title = Overview.of(lesson), lesson.school_class.title
    shown = overview, title, lesson.pk, lesson.is_over, lesson.paused, lesson.door_open
    tables = {broadcast.group_of(table.id) for table in overview.tables}
    return Snapshot(shown, {events.teachers_group(lesson.school_class_id), *tables})


def _tables(lesson: Lesson, faces: dict[int, Face]) -> list[TableView]:
    rows = list(lesson.present_tables.values_list("table__token", "number", "table__changed_at"))
    states = store.load_each([token for token, _number, _changed in rows], {})
    return [
        _table(states[token], number, faces, slow=_is_slow(lesson, changed_at))
        for token, number, changed_at in rows
        if token in states
    ]


def _is_slow(lesson: Lesson, changed_at: datetime) -> bool:
    return not lesson.paused and timezone.now() - max(changed_at, lesson.resumed_at) > A_WHILE


def _table(state: TableState, number: int, faces: dict[int, Face], *, slow: bool) -> TableView:
    def face(seat: SeatState) -> Face:
        found = faces.get(seat.player_id or 0) or Face(shown_name(seat), seat.face)
        return found._replace(is_robot=seat.stand_in or seat.is_computer)

    assert state.game
    return TableView(
        state.id,
        state.token,
        number,
        [face(seat) for seat in state.seats],
        books_made=sum(map(len, state.game.view(None).books)),
        books=len(state.deck) // state.setup.rules.book_size,
        over=state.over,
        waiting_for=face(state.awaited) if slow and state.awaited else None,
    )


def _asker(asked: JoinRequest, pupils: list[Pupil]) -> Asker:
    likely = next((each for each in pupils if each.pk == asked.pupil_id), None)
    # Among all the pupils, since one whose tablet has died still seems to be on it.
    likely = likely or joining.named(pupils, asked.name)
    face = Face.of(likely) if likely else Face(asked.name, asked.animal or "fox")
    return Asker(asked.pk, face, likely.pk if likely else None)
