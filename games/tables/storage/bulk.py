"""Changing one player's seats at any number of tables, in a few statements and reading no game.

Call these inside a transaction that has locked the tables. Each takes at most one seat of a game.
"""

from collections.abc import Iterable
from typing import Any

from django.db import connection, transaction
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When

from games.engine.rules import SEAT_COUNTS
from games.players.models import Player
from games.players.names import look_alike, told_apart
from games.tables.models import Seat, Table

TOLD_AT_ONCE = 10
"""How many of a player's tables hear of a change by broadcast. The rest find it at a heartbeat."""


def lock_rows(rows: QuerySet[Any]) -> None:
    """Always in one order. SQLite needs none, as a transaction there already runs alone."""
    if connection.features.has_select_for_update:
        list(rows.select_for_update().order_by("pk").values_list("pk"))


def tables_showing(seats: QuerySet[Seat]) -> QuerySet[Table]:
    return Table.objects.filter(game__in=seats.values("game"))


def latest_tokens(seats: QuerySet[Seat]) -> list[str]:
    """Of the few tables at which somebody is likeliest to be looking."""
    latest = tables_showing(seats).order_by("-changed_at", "-pk")
    return list(latest.values_list("token", flat=True)[:TOLD_AT_ONCE])


def raise_versions(tables: QuerySet[Table]) -> None:
    """Open pages then read the table again, and no change that was decided earlier is saved."""
    tables.update(version=F("version") + 1)


@transaction.atomic
def carry_name(player: Player) -> list[str]:
    """To their unfinished games, whose tables it locks. Returns the tokens of those to tell."""
    unfinished = Seat.objects.filter(player=player, game__finished_at=None)
    known_as = {"name_key": player.name_key, "face": player.animal}
    seats = unfinished.exclude(name=player.stored_name, **known_as)
    lock_rows(tables_showing(seats))
    if watched := latest_tokens(seats):
        rename(seats, player.stored_name, **known_as)
    return watched


def rename(seats: QuerySet[Seat], name: str, **columns: object) -> None:
    """In each game `name` is told apart from the others there, as `seating.with_seat` does."""
    tried: list[str] = []
    for _ in range(max(SEAT_COUNTS)):
        tried.append(told_apart(name, tried))
    beside = names_beside(seats)
    free = first_free((each, named_like(each, beside)) for each in tried)
    update(seats, name=free, **columns)


def update(seats: QuerySet[Seat], **columns: object) -> None:
    Seat.objects.filter(pk__in=seats.values("pk")).update(**columns)


def names_beside(seats: QuerySet[Seat]) -> list[str]:
    others = Seat.objects.filter(game__in=seats.values("game")).exclude(pk__in=seats.values("pk"))
    return list(others.values_list("name", flat=True).distinct())


def named_like(name: str, names: list[str]) -> Q:
    return Q(name__in=[name, *(each for each in names if look_alike(each, name))])


def first_free(choices: Iterable[tuple[str, Q]]) -> Case:
    """For a seat, the first value whose condition no other seat of its game meets."""
    others = Seat.objects.filter(game=OuterRef("game")).exclude(pk=OuterRef("pk"))
    *earlier, (last, _) = choices
    whens = (When(~Exists(others.filter(taken)), then=Value(value)) for value, taken in earlier)
    return Case(*whens, default=Value(last))
