"""What a change to a family does to its tables. Call these with the family locked."""

from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse

from games.families.models import Family
from games.players.models import Player
from games.tables import access
from games.tables.live import broadcast
from games.tables.models import Seat, SeatRequest, Table
from games.tables.operations import requests
from games.tables.operations.commit import Decision, announce
from games.tables.operations.reseating import reseat
from games.tables.play import seating
from games.tables.play.refusals import UnreadableGameError
from games.tables.play.requests import Loss
from games.tables.play.state import TableState
from games.tables.storage import store

MOST_IN_USE = 8
"""Enough for every member to play at once."""


def tables_of(family: Family) -> QuerySet[Table]:
    """The latest first."""
    kept = Table.objects.filter(family_table__family=family, game__isnull=False)
    return kept.order_by("-changed_at", "-pk")


def change_seats(
    token: str, decide: Decision, loss: Loss | None = None, *, quietly: bool = False
) -> TableState:
    change = reseat(token, decide, loss=loss, quietly=quietly)
    if change.happened:
        _show(change.after)
    return change.after


def show_title(family: Family) -> None:
    tables_of(family).update(**family.table_title)
    _announce(family)


def close_all(family: Family) -> None:
    """Their links can no longer be trusted. A game is played out, and the next is elsewhere."""
    still_open = tables_of(family).filter(family_table__closed=False)
    for key, token in still_open.values_list("pk", "token"):
        Table.objects.filter(pk=key).update(results_url=reverse("keep-table", args=[token]))
    family.tables.update(closed=True)
    recheck_sockets(family)
    _announce(family)


def recheck_sockets(family: Family) -> None:
    """Somebody may have lost the right to a table that they have open."""
    access.recheck_sockets(family.tables.values_list("table", flat=True))


def leave_lobbies(family: Family, player: Player) -> None:
    def decide(state: TableState) -> TableState:
        return state if state.game else _without(player, state)

    for token in _seated_at(family, player, game__started_at=None):
        change_seats(token, decide)


def turn_out(family: Family, player: Player) -> None:
    """A computer takes their hand, and a page that they have open hears no more."""
    requests.forget(player)
    SeatRequest.objects.filter(player=player, game__table__family_table__family=family).delete()
    tokens = _seated_at(family, player)
    for token in tokens:
        store.lock(token)
    Player.objects.filter(pk=player.pk).update(epoch=F("epoch") + 1)
    for token in tokens:
        with suppress(UnreadableGameError):
            # Their socket sees the new epoch on its seat, closes, and is refused when it returns.
            _show(store.load(token))
            change_seats(token, partial(_without, player), Loss.REMOVED)


def hand_over(family: Family, old: Player, new: Player) -> None:
    """A hand goes with its owner to their new device. A finished game's result stays as it is."""

    def decide(state: TableState) -> TableState:
        if state.over or not (seat := state.seat_of_player(old.pk)):
            return state
        if state.seat_of_player(new.pk):
            return seating.vacated(state, seat)
        return seating.returned_to(state, seat.number, new)

    for token in _seated_at(family, old, game__finished_at=None):
        with suppress(UnreadableGameError):
            change_seats(token, decide, Loss.MOVED)


def _without(player: Player, state: TableState) -> TableState:
    seat = state.seat_of_player(player.pk)
    return seating.vacated(state, seat) if seat else state


def _seated_at(family: Family, player: Player, **only: object) -> list[str]:
    seats = Seat.objects.filter(
        player=player, game__table__game=F("game"), game__table__family_table__family=family, **only
    )
    return list(seats.order_by("game__table").values_list("game__table__token", flat=True))


def _show(state: TableState) -> None:
    transaction.on_commit(lambda: broadcast.send_now(broadcast.changed(state)))


def _announce(family: Family) -> None:
    for token in tables_of(family).values_list("token", flat=True)[:MOST_IN_USE]:
        announce(token)
