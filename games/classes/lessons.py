"""Making a class, and beginning, pausing and ending its lessons."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.classes import events, roster, rounds
from games.classes.exceptions import ClassError
from games.classes.models import MOST_CLASSES, Lesson, SchoolClass
from games.lobby import codes
from games.players.devices import raise_epochs
from games.players.models import Player
from games.tables.operations.create import token_for
from games.tables.operations.locks import lock_players


def latest(class_token: str, players: Iterable[int]) -> Lesson | None:
    """With its class, if one of `players` teaches that."""
    held = Lesson.objects.filter(school_class__token=class_token, school_class__teacher__in=players)
    return held.select_related("school_class").order_by("pk").last()


@transaction.atomic
def make_class(teacher: Player, names: list[str], once: str, **chosen: Any) -> SchoolClass:
    """With its first lesson. Both halves of a double tap get one class. Raises ClassError."""
    token = token_for(f"class of {teacher.pk}", once)
    lock_players(teacher.pk)
    if made := SchoolClass.objects.filter(token=token).first():
        return made
    if teacher.classes_taught.count() >= MOST_CLASSES:
        sentence = _("You can have up to {most} classes. Please delete one first.")
        raise ClassError(sentence.format(most=MOST_CLASSES))
    school_class = teacher.classes_taught.create(token=token, **chosen)
    school_class.lessons.create()
    roster.add_listed(school_class, names)
    return school_class


# Call the rest inside `locks.changing`.


def update_class(lesson: Lesson, **chosen: Any) -> None:
    """Other cards or rules count from the next round, and the pupils' switches at once."""
    school_class = lesson.school_class
    before = school_class.preferences
    if chosen.get("table_size", school_class.table_size) != school_class.table_size:
        school_class.pupils.update(table_number=None)
    for name, value in chosen.items():
        setattr(school_class, name, value)
    school_class.save(update_fields=list(chosen))
    _give_preferences(school_class)
    if school_class.preferences != before and not lesson.is_over:
        # Or its table would wait for answers from a page that does not know to ask for them.
        events.send_to_tables(lesson.token, rounds.seats_in(lesson))


def _give_preferences(school_class: SchoolClass) -> None:
    """Each pupil keeps their own Speed and Bigger."""
    players = list(Player.objects.filter(pupil__school_class=school_class))
    for player in players:
        player.preferences |= school_class.preferences
    Player.objects.bulk_update(players, ["preferences"])


def pause(lesson: Lesson, *, paused: bool) -> None:
    lesson.paused, lesson.resumed_at = paused, timezone.now()
    lesson.save(update_fields=["paused", "resumed_at"])


def end(lesson: Lesson) -> None:
    """Its tablets are nobody's again."""
    if lesson.ended:
        return
    lesson.ended, lesson.door_open, lesson.paused = True, False, False
    lesson.save(update_fields=["ended", "door_open", "paused"])
    lesson.requests.all().delete()
    # The tables are not told, since their pages are about to be led to the lesson's last word.
    loans = lesson.school_class.loans
    raise_epochs(list(loans.values_list("player", flat=True)))
    loans.delete()


def begin_next(last: Lesson) -> None:
    """With the same pupils, and a new link and code."""
    school_class = last.school_class
    if not last.is_over or school_class.lessons.filter(pk__gt=last.pk).exists():
        return
    end(last)
    roster.erase(school_class.pupils.filter(removed=True))
    school_class.pupils.update(table_number=None)
    _give_preferences(school_class)
    # Before the old code is released, so that the new one cannot be the same.
    codes.code_for_page(school_class.lessons.create().url)
    codes.release([last.url])
