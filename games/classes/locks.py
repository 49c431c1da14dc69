"""Locking a class, in the order of `games.tables.operations.locks`."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import Http404

from games.classes import events
from games.classes.models import ClassTable, Lesson, Pupil, SchoolClass
from games.tables.operations.commit import lock_tables
from games.tables.operations.locks import Groups


@contextmanager
def changing(lesson: Lesson, *, tell_pupils: bool = True) -> Iterator[None]:
    """A transaction in which `lesson` and its class are fresh and locked, with its tables.

    Its pages are told afterwards. A join need not `tell_pupils`, or every tablet would look again
    for each of the others.
    """
    with transaction.atomic():
        classes = SchoolClass.objects.select_for_update(no_key=True)
        if not (school_class := classes.filter(pk=lesson.school_class_id).first()):
            raise Http404
        lesson.refresh_from_db()
        lesson.school_class = school_class
        lock_tables(pk__in=lesson.tables.values("table"))
        events.tell_teacher(school_class.pk)
        if tell_pupils:
            events.tell_pupils(lesson.token)
        yield


def classes_of(players: Collection[int]) -> Groups:
    taught = SchoolClass.objects.filter(teacher__in=players).values("pk")
    keys = taught.union(Pupil.objects.filter(player__in=players).values("school_class"))
    tables = ClassTable.objects.filter(lesson__school_class__in=keys).values("table")
    return Groups(SchoolClass.objects.filter(pk__in=keys), tables)
