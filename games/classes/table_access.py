"""Who may open a class's tables, and when they may be played at."""

from collections.abc import Collection

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.classes.models import LESSON_LAPSES, ClassTable, Pupil, scope_of
from games.players.sql import placeholders, select
from games.tables.access import Visit

ADVICE = gettext_lazy("It belongs to a class. To join in, type the code that your teacher shows.")


def shut_out(visits: list[Visit]) -> list[Visit]:
    """Everyone but the teacher and the pupils, in at most two queries."""
    rows = _classes_at({visit.token for visit in visits})
    class_at = {token: key for token, key, _teacher in rows}
    if not (visits := [visit for visit in visits if visit.token in class_at]):
        return []
    players = {player for visit in visits for player in visit.viewer.players}
    pupils = f"""
        SELECT school_class_id, player_id FROM classes_pupil
        WHERE player_id IN ({placeholders(players)}) AND NOT removed
    """
    inside = {*select(pupils, *players), *(row[1:] for row in rows)}
    return [
        visit
        for visit in visits
        if not any((class_at[visit.token], player) in inside for player in visit.viewer.players)
    ]


def scopes_of_tables(tokens: Collection[str], members: Collection[int]) -> dict[str, str]:
    """For `access.add_scope`."""
    rows = _classes_at(tokens)
    for player in members:
        theirs = Pupil.objects.filter(player=player).values_list("school_class", flat=True)
        rows = [row for row in rows if row[1] in theirs]
    return {token: scope_of(key) for token, key, _teacher in rows}


def is_paused(table_id: int) -> bool:
    """Under "Eyes on me", and for good once its round or its lesson is over."""
    return not ClassTable.objects.filter(
        table=table_id,
        round=F("lesson__round"),
        lesson__paused=False,
        lesson__ended=False,
        lesson__active_at__gte=timezone.now() - LESSON_LAPSES,
    ).exists()


def _classes_at(tokens: Collection[str]) -> list[tuple[str, int, int]]:
    """The token, class and teacher of each that is a class's."""
    statement = f"""
        SELECT t.token, c.id, c.teacher_id FROM tables_table t
        JOIN classes_classtable k ON k.table_id = t.id
        JOIN classes_lesson l ON l.id = k.lesson_id
        JOIN classes_schoolclass c ON c.id = l.school_class_id
        WHERE t.token IN ({placeholders(tokens)})
    """
    return select(statement, *tokens)
