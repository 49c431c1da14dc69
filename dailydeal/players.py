"""One player's results and streaks."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from dailydeal import days
from dailydeal.models import Attempt
from games.players.models import Player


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
    """Runs of consecutive days. The latest lasts until the day after it can no longer be played."""
    run = best = 0
    last = date.min
    for day in sorted(played):
        run = run + 1 if day == last + days.ONE_DAY else 1
        best, last = max(best, run), day
    lapsed = last + days.ONE_DAY < min(today, days.oldest_open_day())
    return Streaks(0 if lapsed else run, best)


def day_to_catch_up(played: Collection[date], today: date) -> date | None:
    """An earlier day, missed but still open, on which a streak hangs."""
    day = days.oldest_open_day()
    while day < today and day in played:
        day += days.ONE_DAY
    return day if day < today and day - days.ONE_DAY in played else None
