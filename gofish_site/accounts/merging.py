"""Bringing what a browser has played into the account that it signs in to."""

from dataclasses import replace
from datetime import date

from django.db import transaction

from dailydeal.players import merge_attempts
from games.players.models import Player
from games.players.preferences import TIPS
from games.tables.models import Seat, Table
from games.tables.operations import requests
from games.tables.play import seating
from games.tables.play.state import SeatState, TableState
from gofish_site.accounts import seats


@transaction.atomic
def merge(source: Player, target: Player) -> list[date]:
    """All of `source` becomes `target`'s, or none of it. Two accounts are never merged.

    Returns the days whose Daily Deal both had played.
    """
    seats.lock_players(source.pk, target.pk)
    if not Player.objects.filter(pk=source.pk, user=None).exists():
        return []
    clashes = merge_attempts(source, target)
    seats.change_present_seats(source, lambda state, seat: _moved(state, seat, target))
    earlier = Seat.objects.filter(player=source)
    seats.make_anonymous(earlier.filter(game__seats__player=target))
    earlier.update(player=target)
    Table.objects.filter(host=source).update(host=target)
    requests.carry_over(source, target)
    _fill_in_choices(source, target)
    Player.objects.filter(pk=source.pk).delete()
    return clashes


def _moved(state: TableState, seat: SeatState, target: Player) -> TableState:
    if state.host_id == seat.player_id:
        state = replace(state, host_id=target.pk)
    if state.seat_of_player(target.pk):
        return seats.given_up(state, seat)
    if state.over:
        # A result keeps the name under which it was played.
        return seating.with_seat(state, replace(seat, player_id=target.pk, epoch=target.epoch))
    return seating.handed_to(state, seat.number, target)


def _fill_in_choices(source: Player, target: Player) -> None:
    """Where both have chosen, the account's choice stands."""
    target.preferences = source.preferences | target.preferences
    target.last_setup = source.last_setup | target.last_setup
    target.tips_seen = [tip for tip in TIPS if tip in (*source.tips_seen, *target.tips_seen)]
    target.save(update_fields=["preferences", "last_setup", "tips_seen"])
