"""One player's seats at the tables of a group, such as a family. Lock those tables first."""

from contextlib import suppress
from functools import partial

from django.db.models import F, QuerySet

from games.players.models import Player
from games.tables.models import SeatRequest, Table
from games.tables.operations import requests
from games.tables.operations.commit import show
from games.tables.operations.reseating import change_seats
from games.tables.play import seating
from games.tables.play.refusals import UnreadableGameError
from games.tables.play.requests import Loss
from games.tables.play.state import TableState
from games.tables.storage import bulk, store


def leave_lobbies(player: Player, tables: QuerySet[Table]) -> None:
    def decide(state: TableState) -> TableState:
        return state if state.game else _without(player, state)

    for token in _seating(player, tables.filter(game__started_at=None)):
        change_seats(token, decide)


def turn_out(player: Player, tables: QuerySet[Table]) -> None:
    """A computer takes their hand, and a page that they have open hears no more."""
    requests.forget(player)
    asked = SeatRequest.objects.filter(player=player, game__table__in=tables)
    # A rematch that was decided a moment ago would deal them in.
    bulk.raise_versions(Table.objects.filter(game__in=asked.filter(game__turn=None).values("game")))
    asked.delete()
    Player.objects.filter(pk=player.pk).update(epoch=F("epoch") + 1)
    for token in _seating(player, tables):
        with suppress(UnreadableGameError):
            # Their socket sees the new epoch on its seat, closes, and is refused when it returns.
            show(store.load(token))
            change_seats(token, partial(_without, player), loss=Loss.REMOVED)


def _without(player: Player, state: TableState) -> TableState:
    seat = state.seat_of_player(player.pk)
    return seating.vacated(state, seat) if seat else state


def _seating(player: Player, tables: QuerySet[Table]) -> list[str]:
    """The tokens of those where they have a seat in the present game."""
    found = tables.filter(game__seats__player=player).order_by("pk")
    return list(found.values_list("token", flat=True))
