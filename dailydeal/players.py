"""One player's Daily Deals as a whole: streaks, and merging, exporting and erasing them."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction

from dailydeal import days
from dailydeal.models import Attempt
from dailydeal.scoring import make_practice
from games.players.models import Player
from games.tables.models import Table
from games.tables.operations.commit import change_table
from games.tables.play import turns


class Streaks(NamedTuple):
    current: int
    best: int


def results_of(player: Player) -> dict[date, int]:
    """The books of each counted result, by day."""
    listed = Attempt.objects.filter(player=player, list_order__isnull=False)
    return {day: books for day, books in listed.values_list("deal", "books") if books is not None}


def streaks(player: Player, today: date) -> Streaks:
    return streaks_in(results_of(player), today)


def streaks_in(played: Iterable[date], today: date) -> Streaks:
    """Runs of consecutive days. A run that ended yesterday is current until today is over."""
    run = best = 0
    last = date.min
    for day in sorted(played):
        run = run + 1 if day - last == days.ONE_DAY else 1
        best, last = max(best, run), day
    return Streaks(run if today - last <= days.ONE_DAY else 0, best)


@transaction.atomic
def merge_attempts(source: Player, target: Player) -> None:
    """Give `target` all of `source`'s attempts. Call it before any seat is moved.

    Of two counted at one day, the one begun first counts and the other becomes practice. If the
    first is unfinished, Normal plays it out, so that nobody resumes it knowing the cards.
    """
    both = Attempt.objects.filter(player__in=[source, target], counted=True)
    # With their tables locked, none of these games can finish between being read and being judged.
    under_way = Table.objects.filter(game__in=both.filter(books=None).values("game"))
    tokens = dict(under_way.select_for_update().order_by("pk").values_list("game", "token"))
    firsts: dict[date, Attempt] = {}
    for attempt in both.order_by("started_at", "pk"):
        if not _counts(attempt):
            make_practice(attempt)
        elif (first := firsts.setdefault(attempt.day, attempt)) is not attempt:
            make_practice(attempt)
            if not first.finished:
                change_table(tokens[first.game_id], turns.played_out)
    Attempt.objects.filter(player=source).update(player=target)


def export_attempts(player: Player) -> list[dict[str, Any]]:
    """Plain JSON values, with no cards in them."""
    return [
        {
            "day": attempt.day.isoformat(),
            "deal": days.number_of(attempt.day),
            "counted": _counts(attempt),
            "books": attempt.books,
            "started_at": attempt.started_at.isoformat(),
        }
        for attempt in Attempt.objects.filter(player=player).order_by("started_at", "pk")
    ]


def erase_attempts(player: Player) -> None:
    """Their results leave every leaderboard. Their games are the caller's to erase."""
    Attempt.objects.filter(player=player).delete()


def _counts(attempt: Attempt) -> bool:
    return attempt.under_way or (attempt.counted and attempt.finished)
