"""Who may open a class's tables, and when they may be played at."""

from collections.abc import Collection

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.classes.models import LESSON_LAPSES, ClassTable, Pupil, scope_of
from games.tables.access import Visit

ADVICE = gettext_lazy("It belongs to a class. To join in, type the code that your teacher shows.")


def shut_out(visits: list[Visit]) -> list[Visit]:
    """Everyone but the teacher and the pupils, in at most two queries."""
    tables = ClassTable.objects.filter(table__token__in={visit.token for visit in visits})
    rows = tables.values_list(
        "table__token", "lesson__school_class", "lesson__school_class__teacher"
    )
    class_at = {token: key for token, key, _teacher in rows}
    if not (visits := [visit for visit in visits if visit.token in class_at]):
        return []
    players = {player for visit in visits for player in visit.viewer.players}
    pupils = Pupil.objects.filter(player__in=players, removed=False)
    inside = {*pupils.values_list("school_class", "player"), *(row[1:] for row in rows)}
    return [
        visit
        for visit in visits
        if not any((class_at[visit.token], player) in inside for player in visit.viewer.players)
    ]


def scopes_of_tables(tokens: Collection[str], members: Collection[int]) -> dict[str, str]:
    """For `access.add_scope`."""
    tables = ClassTable.objects.filter(table__token__in=tokens)
    for player in members:
        tables = tables.filter(lesson__school_class__pupils__player=player)
    rows = tables.values_list("table__token", "lesson__school_class")
    return {token: scope_of(key) for token, key in rows}


def is_paused(table_id: int) -> bool:
    """Under "Eyes on me", and for good once its round or its lesson is over."""
    return not ClassTable.objects.filter(
        table=table_id,
        round=F("lesson__round"),
        lesson__paused=False,
        lesson__ended=False,
        lesson__active_at__gte=timezone.now() - LESSON_LAPSES,
    ).exists()
