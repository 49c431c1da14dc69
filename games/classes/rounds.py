"""Who sits where, and dealing them in. Call whatever changes a lesson inside `locks.changing`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from random import SystemRandom

from django.utils import timezone
from django.utils.translation import gettext as _

from games.classes import grouping, roster
from games.classes.exceptions import ClassError
from games.classes.models import ClassTable, Lesson, Pupil, SchoolClass
from games.tables.forms import SetupForm
from games.tables.models import Seat, Table
from games.tables.operations import group_seats, supervision
from games.tables.operations.create import open_table
from games.tables.operations.dealing import dealt_before, with_next_handful
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, Setup
from games.tables.storage import store

Plan = list[list[list[Pupil]]]
"""Tables, the tablets at each, and the pupils on each of those."""
SEATS_FOR_LATECOMERS = 3
"""Computers hold the other two until more come."""


def chosen_setup(school_class: SchoolClass) -> Setup:
    """If its pack has been deleted, a class goes on with the cards that it was last dealt."""
    setup = SetupForm.as_stored(school_class.setup, Setup()).default
    key = school_class.setup.get("pack", setup.pack.key)
    pupils = school_class.pupils.values_list("player", flat=True)
    if key != setup.pack.key and (earlier := dealt_before(key, pupils)):
        return setup.with_pack(earlier[-1])
    return setup


def plan(school_class: SchoolClass, *, shuffle: bool = False) -> Plan:
    """For the pupils who are on a tablet."""
    pupils = {pupil.pk: pupil for pupil in roster.pupils_of(school_class) if pupil.device}
    tablets: dict[object, list[Pupil]] = {}
    for pupil in pupils.values():
        tablets.setdefault(pupil.device, []).append(pupil)
    parties = [
        grouping.Party(
            tuple(pupil.pk for pupil in sharing),
            frozenset(pupil.player.animal for pupil in sharing),
            None if shuffle else next(filter(None, (each.table_number for each in sharing)), None),
        )
        for sharing in tablets.values()
    ]
    if shuffle:
        SystemRandom().shuffle(parties)
    tables = grouping.arrange(parties, school_class.table_size)
    return [[[pupils[key] for key in party.pupils] for party in table] for table in tables]


def save_plan(tables: Plan) -> None:
    for number, table in enumerate(tables, 1):
        for pupil in chain(*table):
            pupil.table_number = number
    Pupil.objects.bulk_update([p for table in tables for p in chain(*table)], ["table_number"])


def move(school_class: SchoolClass, numbers: Mapping[int, int]) -> None:
    """`numbers` has a table for the first pupil on any tablet. Raises ClassError."""
    moved: dict[int, list[list[Pupil]]] = {}
    for number, table in enumerate(plan(school_class), 1):
        for sharing in table:
            moved.setdefault(numbers.get(sharing[0].pk) or number, []).append(sharing)
    for number, table in moved.items():
        if sum(map(len, table)) > grouping.MOST:
            sentence = _("Table {number} would have more than four. Move someone away from it too.")
            raise ClassError(sentence.format(number=number))
    save_plan([moved[number] for number in sorted(moved)])


def start(lesson: Lesson, *, shuffle: bool = False) -> int:
    """Deals the next round, and says to how many tables. Raises ClassError."""
    if not (tables := plan(lesson.school_class, shuffle=shuffle)):
        raise ClassError(_("Nobody has joined yet. Ask your pupils to type the code."))
    save_plan(tables)
    lesson.round += 1
    lesson.door_open, lesson.paused, lesson.resumed_at = False, False, timezone.now()
    lesson.save(update_fields=["round", "door_open", "paused", "resumed_at"])
    seated = [list(chain(*table)) for table in tables]
    # One handful for the whole room, so that the class has the same cards to talk about.
    setup = replace(chosen_setup(lesson.school_class), level="easy")
    setup = with_next_handful(setup, [pupil.player_id for pupil in seated[0]])
    ClassTable.objects.bulk_create(
        _deal(lesson, number, pupils, replace(setup, seats=max(len(pupils), grouping.FEWEST)))
        for number, pupils in enumerate(seated, 1)
    )
    return len(tables)


def seats_in(lesson: Lesson) -> dict[int, str]:
    """The token of each seated pupil's table in the present round, by player."""
    games = lesson.present_tables.values("table__game")
    seats = Seat.objects.filter(game__in=games, player__isnull=False)
    return dict(seats.values_list("player", "game__table__token"))


def seat_latecomer(lesson: Lesson, pupil: Pupil) -> None:
    """In their own seat, a computer's, or else at a new table.

    If the others on their tablet have no computer beside them, they wait for the next round.
    """
    if not lesson.round or lesson.is_over or not pupil.device:
        return
    seats, tables = seats_in(lesson), lesson.present_tables
    if own := seats.get(pupil.player_id):
        supervision.seat(own, pupil.player)
        return
    mates = [each for each in roster.pupils_of(lesson.school_class) if each.device == pupil.device]
    beside = {seats[each.player_id] for each in mates if each.player_id in seats}
    with_computer = Seat.objects.filter(player=None, game__finished_at=None).values("game")
    free = tables.filter(table__game__in=with_computer).values_list("number", "table__token")
    for number, token in sorted(free, key=lambda table: table[0] != pupil.table_number):
        if (not beside or token in beside) and supervision.seat(token, pupil.player):
            Pupil.objects.filter(pk=pupil.pk).update(table_number=number)
            return
    if not beside:
        last = tables.select_related("table").latest("number")
        # Of its first game, which has the cards and rules that the whole room was dealt.
        setup = replace(store.load(last.table.token, 1).setup, seats=SEATS_FOR_LATECOMERS)
        number = last.number + 1
        _deal(lesson, number, [pupil], setup).save()
        Pupil.objects.filter(pk=pupil.pk).update(table_number=number)


def unseat(lesson: Lesson, pupil: Pupil) -> None:
    """A computer takes their hand."""
    present = Table.objects.filter(pk__in=lesson.present_tables.values("table"))
    group_seats.turn_out(pupil.player, present)


def _deal(lesson: Lesson, number: int, pupils: Sequence[Pupil], setup: Setup) -> ClassTable:
    first, *others = (pupil.player for pupil in pupils)
    state = open_table(first, setup, Options(Kind.CLASS), beside=others)
    return ClassTable(lesson=lesson, table_id=state.id, round=lesson.round, number=number)
