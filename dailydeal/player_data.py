"""What becomes of a player's Daily Deal attempts.

Merging moves them. Where both players tried one day's deal, one try counts and one is practice.
A download lists them, with no cards.
Erasing deletes them, and their results leave every leaderboard.
"""

from collections import defaultdict
from datetime import date
from typing import Any

from django.db import transaction

from dailydeal import days
from dailydeal.models import Attempt
from dailydeal.scoring import make_practice, stop_counting
from dailydeal.titles import clash_note
from games.players.models import Player
from games.players.registry import PlayerData, register
from games.tables.operations.commit import lock_tables


@transaction.atomic
def merge_attempts(source: Player, target: Player) -> list[date]:
    """Give `target` all of `source`'s attempts. Call it before any seat is moved.

    A day keeps one try, and no game is played on anybody's behalf. A try without a move gives way
    to any other. Of two that were played, the one begun first counts: those days are returned.
    """
    both = Attempt.objects.filter(player__in=[source, target], counted=True)
    # With their tables locked, none of these games can move between being read and being judged.
    lock_tables(game__in=both.filter(books=None).values("game"))
    untouched = set(both.filter(books=None, game__moves="").values_list("pk", flat=True))
    days_taken: set[date] = set()
    demoted: defaultdict[str, list[Attempt]] = defaultdict(list)
    for attempt in sorted(both, key=lambda each: (each.pk in untouched, each.started_at, each.pk)):
        if not _counts(attempt):
            demoted[Attempt.Demotion.LATE].append(attempt)
        elif attempt.day not in days_taken:
            days_taken.add(attempt.day)
        elif attempt.pk in untouched:
            demoted[Attempt.Demotion.UNTOUCHED].append(attempt)
        else:
            demoted[Attempt.Demotion.CLASH].append(attempt)
    for why, attempts in demoted.items():
        make_practice(attempts, why)
    Attempt.objects.filter(player=source).update(player=target)
    return sorted(attempt.day for attempt in demoted[Attempt.Demotion.CLASH])


def export_attempts(player: Player) -> list[dict[str, Any]]:
    """Plain JSON values, with no cards in them."""
    return [
        {
            "day": attempt.day.isoformat(),
            "deal": days.number_of(attempt.day),
            "counted": _counts(attempt),
            "books": attempt.books,
            "marks": [] if attempt.marks == Attempt.MARKS_DUE else attempt.marks.split(),
            "started_at": attempt.started_at.isoformat(),
        }
        for attempt in Attempt.objects.filter(player=player).order_by("started_at", "pk")
    ]


@transaction.atomic
def erase_attempts(player: Player) -> None:
    """Their games are left for tables to erase."""
    stop_counting(Attempt.objects.filter(player=player, counted=True))
    Attempt.objects.filter(player=player).delete()


def _counts(attempt: Attempt) -> bool:
    return attempt.under_way or (attempt.counted and attempt.finished)


register(
    "dailydeal",
    PlayerData(
        fields=("Attempt.player",),
        merge=lambda source, target: [clash_note(day) for day in merge_attempts(source, target)],
        download=lambda player: {"daily_deals": export_attempts(player)},
        erase=erase_attempts,
    ),
)
