"""What merging and erasing both do to a player's seats. Call these inside a transaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from games.players.household import locked_household
from games.players.models import Player
from games.players.names import ANIMALS, told_apart
from games.tables.models import Seat, Table
from games.tables.operations.commit import change_table
from games.tables.play import seating
from games.tables.play.refusals import UnreadableGameError
from games.tables.play.state import SeatState, TableState


def lock_rows(rows: QuerySet[Any]) -> None:
    """Always in one order. SQLite ignores it, as a transaction there already runs alone."""
    list(rows.select_for_update().order_by("pk").values_list("pk"))


def lock_players(*keys: int) -> None:
    """Their tables come first, as they do for a move, so that the two cannot deadlock."""
    played_at = Seat.objects.filter(player__in=keys).values("game__table")
    lock_rows(Table.objects.filter(pk__in=played_at))
    lock_rows(Player.objects.filter(pk__in=keys))


def lock_households(*players: Player) -> list[list[Player]]:
    """Each one's household as it is now, which is empty if they are gone."""
    lock_players(*(each.pk for player in players for each in player.with_housemates()))
    return [locked_household(player) for player in players]


def present_seats(player: Player) -> QuerySet[Seat]:
    """Those in the game that each table is showing now."""
    return Seat.objects.filter(player=player, game__table__game=F("game"))


def change_present_seats(
    player: Player, change: Callable[[TableState, SeatState], TableState], **only: object
) -> list[TableState]:
    """Afterwards `player` is left only in earlier games, and in any that cannot be read."""

    def decide(state: TableState) -> TableState:
        seat = state.seat_of_player(player.pk)
        return change(state, seat) if seat else state

    changed = []
    for token in list(
        present_seats(player).filter(**only).values_list("game__table__token", flat=True)
    ):
        with suppress(UnreadableGameError):
            changed.append(change_table(token, decide))
    return changed


def given_up(state: TableState, seat: SeatState) -> TableState:
    """A result stays but is nobody's, a computer takes a hand, and a place in a lobby opens."""
    if state.over:
        return disguised(state, replace(seat, player_id=None, left=True))
    return seating.vacated(state, seat)


def disguised(state: TableState, seat: SeatState) -> TableState:
    others = [(each.name, each.face) for each in state.seats if each.number != seat.number]
    name, face = _disguise(others)
    return seating.with_seat(state, replace(seat, name=name, face=face))


def make_anonymous(seats: QuerySet[Seat]) -> None:
    """For games that no table is playing."""
    for seat in seats:
        others = Seat.objects.filter(game=seat.game_id).exclude(pk=seat.pk)
        seat.name, seat.face = _disguise(list(others.values_list("name", "face")))
        seat.player = None
        seat.save(update_fields=["name", "face", "player"])


def _disguise(others: list[tuple[str, str]]) -> tuple[str, str]:
    """A name and face that depend only on everyone else's."""
    faces = {face for _name, face in others}
    name = told_apart(_("Someone"), (name for name, _face in others))
    return name, next(animal for animal in ANIMALS if animal not in faces)
