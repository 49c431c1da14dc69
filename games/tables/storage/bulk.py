"""Changing one player's seats at any number of tables, in a few statements and reading no game.

Call these inside a transaction that has locked the tables. Each takes at most one seat of a game.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.db import connection, transaction
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, Value, When

from games.computers.companies import CAST, computer_names
from games.engine.rules import SEAT_COUNTS
from games.players.models import Player
from games.players.namesakes import look_alike, told_apart
from games.players.ready_made import ANIMALS
from games.tables.models import Seat, Table
from games.tables.wording.naming import SOMEONE, SOMEONE_KEY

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


def recount_wins(player: Player, tables: QuerySet[Table]) -> None:
    """Their tally at each of these tables becomes the games that they have won there."""
    seats = player.seats.filter(game__table__in=tables).annotate(table=F("game__table"))
    wins: Counter[int] = Counter()
    changed = []
    for seat in seats.order_by("game__number"):
        if seat.earlier_wins != wins[seat.table]:
            seat.earlier_wins = wins[seat.table]
            changed.append(seat)
        wins[seat.table] += seat.won
    Seat.objects.bulk_update(changed, ["earlier_wins"], batch_size=500)
    raise_versions(tables)


def present_seats(player: Player) -> QuerySet[Seat]:
    """Those in the game that each table is showing now."""
    return Seat.objects.filter(player=player, game__table__game=F("game"))


def give_up_all(seats: QuerySet[Seat]) -> None:
    """For present seats. A computer that takes a hand moves when somebody next looks."""
    if not seats.exists():
        return
    raise_versions(tables_showing(seats))
    make_anonymous(seats.filter(game__finished_at__isnull=False), left=True)
    _pass_hosting_on(seats)
    seats.filter(game__started_at=None).delete()
    beside = _names_beside(seats)
    for company in list(seats.values_list("game__company", flat=True).distinct()):
        cast = [*computer_names(company, 1), *computer_names(company, len(CAST))]
        taken = [(name, Q(face=name.lower()) | _named_like(name, beside)) for name in cast]
        _update(
            seats.filter(game__company=company),
            name=_first_free(taken),
            face=_first_free((name.lower(), clash) for name, clash in taken),
            name_key="",
            player=None,
            stand_in=False,
            earlier_wins=0,
        )


def _pass_hosting_on(seats: QuerySet[Seat]) -> None:
    people = Seat.objects.filter(game=OuterRef("game"), player__isnull=False, left=False)
    heirs = people.exclude(player=OuterRef("host")).order_by("number").values("player")
    hosted = tables_showing(seats.filter(game__table__host=F("player")))
    hosted.update(host=Subquery(heirs[:1]))


def make_anonymous(seats: QuerySet[Seat], **columns: object) -> None:
    """They become nobody's, unless `columns` name a player."""
    if seats.exists():
        animals = list(ANIMALS)[: max(SEAT_COUNTS)]
        face = _first_free((animal, Q(face=animal)) for animal in animals)
        nobody = {"name_key": SOMEONE_KEY, "face": face, "player": None}
        rename(seats, SOMEONE, **nobody | columns)


def rename(seats: QuerySet[Seat], name: str, **columns: object) -> None:
    """In each game `name` is told apart from the others there, as `seating.with_seat` does."""
    tried: list[str] = []
    for _ in range(max(SEAT_COUNTS)):
        tried.append(told_apart(name, tried))
    beside = _names_beside(seats)
    free = _first_free((each, _named_like(each, beside)) for each in tried)
    _update(seats, name=free, **columns)


def _update(seats: QuerySet[Seat], **columns: object) -> None:
    Seat.objects.filter(pk__in=seats.values("pk")).update(**columns)


def _names_beside(seats: QuerySet[Seat]) -> list[str]:
    others = Seat.objects.filter(game__in=seats.values("game")).exclude(pk__in=seats.values("pk"))
    return list(others.values_list("name", flat=True).distinct())


def _named_like(name: str, names: list[str]) -> Q:
    return Q(name__in=[name, *(each for each in names if look_alike(each, name))])


def _first_free(choices: Iterable[tuple[str, Q]]) -> Case:
    """For a seat, the first value whose condition no other seat of its game meets."""
    others = Seat.objects.filter(game=OuterRef("game")).exclude(pk=OuterRef("pk"))
    *earlier, (last, _) = choices
    whens = (When(~Exists(others.filter(taken)), then=Value(value)) for value, taken in earlier)
    return Case(*whens, default=Value(last))
