"""Putting results on the leaderboard and taking them off, with the tallies kept in step."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from dailydeal import days
from dailydeal.deals import MOST_BOOKS, PLAYER_SEAT
from dailydeal.models import Attempt, Tally
from dailydeal.titles import title_columns
from games.engine.view import View
from games.players.models import Player
from games.tables.operations.commit import lock_tables
from games.tables.operations.titles import set_titles_by_game
from games.tables.storage.bulk import lock_rows

ORDERS_A_SCORE = 10**15
LAPSES_AT_ONCE = 20


def list_order(books: int, attempt_id: int) -> int:
    """Most books first, then whoever began first. One number, so a page is one index range."""
    return (MOST_BOOKS - books) * ORDERS_A_SCORE + attempt_id


def score_game(game_id: int, view: View, **_signal: Any) -> None:
    """Runs inside the last move's transaction, so a result is saved with its game or not at all."""
    attempt = Attempt.objects.select_for_update().filter(game_id=game_id).first()
    if not attempt:
        return
    attempt.books = len(view.books[PLAYER_SEAT])
    if attempt.counted and days.is_closed(attempt.day):
        make_practice([attempt], Attempt.Demotion.LATE)
    elif attempt.counted:
        attempt.list_order = list_order(attempt.books, attempt.pk)
        attempt.marks = Attempt.MARKS_DUE
        Tally.objects.filter(deal=attempt.day, books=attempt.books).update(players=F("players") + 1)
    attempt.save(update_fields=["books", "list_order", "marks"])


def forget_result(instance: Attempt, **_signal: Any) -> None:
    """Runs before any attempt is deleted, by whatever cascade."""
    if instance.counted:
        stop_counting(Attempt.objects.filter(pk=instance.pk))


def make_practice(attempts: list[Attempt], why: str) -> None:
    """Inside a transaction that has locked their tables, as a last move does before the attempt."""
    titles = {attempt.game_id: title_columns(attempt.day, counted=False) for attempt in attempts}
    set_titles_by_game(titles)
    stop_counting(Attempt.objects.filter(game__in=titles), why)


def stop_counting(attempts: QuerySet[Attempt], why: str = "") -> None:
    """Inside a transaction. At most one of them may be on any day's leaderboard."""
    lock_rows(attempts)
    listed = attempts.filter(list_order__isnull=False)
    scored = listed.filter(deal=OuterRef("deal"), books=OuterRef("books"))
    tallies = Tally.objects.filter(Exists(scored), deal__in=listed.values("deal"))
    lock_rows(tallies)
    tallies.update(players=F("players") - 1)
    attempts.update(counted=False, list_order=None, demotion=why)


def lapse_overdue(player: Player | None = None) -> None:
    """Mark as practice a few tries left unfinished when their day closed: `player`'s, or any.

    Nothing waits for this: scoring and the pages go by the clock. It corrects the table's title.
    """
    overdue = Attempt.objects.filter(counted=True, books=None, deal__lt=days.oldest_open_day())
    if player:
        overdue = overdue.filter(player=player)
    for attempt in list(overdue[:LAPSES_AT_ONCE]):
        with transaction.atomic():
            # A move made in the day's last instant may still be on its way to the database.
            lock_tables(game=attempt.game_id)
            if overdue.filter(pk=attempt.pk).exists():
                make_practice([attempt], Attempt.Demotion.LATE)
