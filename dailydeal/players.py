"""One player's Daily Deals as a whole: streaks, and merging, exporting and erasing them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction

from dailydeal import days
from dailydeal.models import Attempt
from dailydeal.scoring import make_all_practice, stop_counting_all
from games.players.models import Player
from games.tables.models import Table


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
    """Runs of consecutive days. A missed day breaks a run only once it can no longer be played."""
    first_playable = min(today, days.oldest_open_day())

    def is_broken(last: date, following: date) -> bool:
        return last + days.ONE_DAY < min(following, first_playable)

    run = best = 0
    last = date.min
    for day in sorted(played):
        run = 1 if is_broken(last, day) else run + 1
        best, last = max(best, run), day
    return Streaks(0 if is_broken(last, today) else run, best)


def day_to_catch_up(played: Collection[date], today: date) -> date | None:
    """An earlier day, missed but still open, on which a streak hangs."""
    day = days.oldest_open_day()
    while day < today and day in played:
        day += days.ONE_DAY
    return day if day < today and day - days.ONE_DAY in played else None


@transaction.atomic
def merge_attempts(source: Player, target: Player) -> list[date]:
    """Give `target` all of `source`'s attempts. Call it before any seat is moved.

    A day keeps one try, and no game is played on anybody's behalf. A try without a move gives way
    to any other. Of two that were played, the one begun first counts: those days are returned.
    """
    both = Attempt.objects.filter(player__in=[source, target], counted=True)
    # With their tables locked, none of these games can move between being read and being judged.
    under_way = Table.objects.filter(game__in=both.filter(books=None).values("game"))
    list(under_way.select_for_update().order_by("pk").values_list("pk"))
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
        make_all_practice(attempts, why)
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
            "started_at": attempt.started_at.isoformat(),
        }
        for attempt in Attempt.objects.filter(player=player).order_by("started_at", "pk")
    ]


@transaction.atomic
def erase_attempts(player: Player) -> None:
    """Their results leave every leaderboard. Their games are the caller's to erase."""
    stop_counting_all(Attempt.objects.filter(player=player, counted=True))
    Attempt.objects.filter(player=player).delete()


def _counts(attempt: Attempt) -> bool:
    return attempt.under_way or (attempt.counted and attempt.finished)
