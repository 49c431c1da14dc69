"""What becomes of a teacher's classes, and of a pupil's place in one.

Merging moves the classes, even beyond the most that a teacher may make. No device holds all that is
a pupil's, so a pupil is never merged, and is downloaded and erased only with the class.
A download has each class with its pupils' names and its lessons, and what was learnt in each.
Erasing a teacher deletes their classes, with the pupils and their games.
Pruning ends lessons that were left open, and deletes a class 90 days after its last.
"""

from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.classes import events, lessons, locks, roster
from games.classes.learnt import spreadsheet
from games.classes.learnt.report import Report
from games.classes.models import CLASS_KEPT, LESSON_LAPSES, Lesson, Pupil, SchoolClass
from games.lobby import codes
from games.players.models import Player
from games.players.registry import PlayerData, PruneJob, register
from games.tables.models import Table
from games.tables.operations import delete


def merge(source: Player, target: Player) -> None:
    source.classes_taught.update(teacher=target)


def download(player: Player) -> dict[str, Any]:
    taught = player.classes_taught.prefetch_related("pupils__player", "lessons").order_by("pk")
    return {
        "classes": [
            {
                "title": each.shown_title,
                "link": each.url,
                "cards_and_rules": each.setup,
                "table_size": each.table_size,
                "read_aloud": each.read_aloud,
                "answer_self": each.answer_self,
                "pupils": [
                    {
                        "name": pupil.player.stored_name,
                        "animal": pupil.player.animal,
                        "settings": pupil.player.preferences,
                        "tips_seen": pupil.player.tips_seen,
                        "removed": pupil.removed,
                    }
                    for pupil in each.pupils.all()
                ],
                "lessons": [
                    {
                        "began_at": lesson.began_at,
                        "rounds": lesson.round,
                        "learnt": list(spreadsheet.rows(Report.of(lesson))),
                    }
                    for lesson in each.lessons.all()
                ],
            }
            for each in taught
        ]
    }


def erase(player: Player) -> None:
    """First, so that the player's own deletion finds no class still to empty."""
    player.classes_taught.all().delete()


def empty_class(instance: SchoolClass, **_signal: object) -> None:
    """However a class is deleted, its codes, games and pupils go with it."""
    held = list(instance.lessons.order_by("pk"))
    codes.release(lesson.url for lesson in held)
    tables = Table.objects.filter(class_table__lesson__school_class=instance)
    delete.delete_tables(list(tables.values_list("pk", flat=True)), Table.objects.all())
    roster.erase(instance.pupils.all())
    events.tell_teacher(instance.pk)
    for lesson in held[-1:]:
        events.tell_pupils(lesson.token)


def lessons_left_open() -> QuerySet[Lesson]:
    return Lesson.objects.filter(ended=False, active_at__lt=timezone.now() - LESSON_LAPSES)


def end_lessons(keys: list[int]) -> int:
    due = list(lessons_left_open().filter(pk__in=keys))
    for lesson in due:
        with locks.changing(lesson):
            lessons.end(lesson)
    return len(due)


def unused_classes() -> QuerySet[SchoolClass]:
    recent = Lesson.objects.filter(active_at__gte=timezone.now() - CLASS_KEPT)
    return SchoolClass.objects.filter(~Exists(recent.filter(school_class=OuterRef("pk"))))


@transaction.atomic
def remove_classes(keys: list[int]) -> int:
    list(SchoolClass.objects.select_for_update().filter(pk__in=keys).order_by("pk"))
    return unused_classes().filter(pk__in=keys).delete()[1].get(SchoolClass._meta.label, 0)


def pupils() -> Q:
    """They go with their class, however long they have been in it."""
    return Q(Exists(Pupil.objects.filter(player=OuterRef("pk"))))


register(
    "classes",
    PlayerData(
        fields=("SchoolClass.teacher", "Pupil.player"),
        merge=merge,
        download=download,
        erase=erase,
        spare=pupils,
        prune=(
            PruneJob("Lessons left open", lessons_left_open, end_lessons, batch=20),
            PruneJob("Classes long unused", unused_classes, remove_classes, batch=1),
        ),
    ),
)
