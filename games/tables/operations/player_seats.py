"""Changing all of one player's seats. Call these in a transaction, after `locks.lock_players`.

The few tables where somebody may be watching are changed one by one, and all others in bulk.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.players.devices import raise_epochs
from games.players.models import Player
from games.players.namesakes import told_apart
from games.players.ready_made import ANIMALS
from games.tables.live import chatter
from games.tables.models import Seat, Table
from games.tables.operations.commit import announce, change_table
from games.tables.play import seating
from games.tables.play.refusals import UnreadableGameError
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState
from games.tables.storage import bulk
from games.tables.wording.naming import SOMEONE, SOMEONE_KEY

STILL_ON_SCREEN = timedelta(days=1)


def move_all(source: Player, target: Player) -> None:
    """Where both sat in one game, `target` keeps their seat and `source`'s is given up."""
    sat_at = Table.objects.filter(games__seats__player=source).filter(games__seats__player=target)
    shared = set(sat_at.values_list("pk", flat=True).distinct())
    _change_latest(source, lambda state, seat: _moved(state, seat, target), Q())
    Table.objects.filter(host=source).update(host=target)
    own, present = Seat.objects.filter(player=source), bulk.present_seats(source)
    with_target = Seat.objects.filter(player=target).values("game")
    bulk.give_up_all(present.filter(game__in=with_target))
    bulk.make_anonymous(own.filter(game__in=with_target))
    bulk.raise_versions(bulk.tables_showing(present))
    unfinished = own.filter(game__finished_at=None)
    known_as = {"name_key": target.name_key, "face": target.animal}
    bulk.rename(unfinished, target.stored_name, **known_as, stand_in=False)
    own.update(player=target)
    bulk.recount_wins(target, Table.objects.filter(pk__in=shared))


def leave_all(player: Player, given_up: Q) -> None:
    """The present seats that match `given_up` are given up. All others just lose their name."""
    for state in _change_latest(player, _given_up, given_up):
        if state.abilities.shows_presence:
            chatter.tell(state, [(Happening.ERASED, SeatState(0, name="", face=""))])
    bulk.give_up_all(bulk.present_seats(player).filter(given_up))
    bulk.make_anonymous(Seat.objects.filter(player=player))


def give_to_blank(seats: QuerySet[Seat], blank: Player) -> None:
    """They are called "Someone", and no computer moves for them."""
    bulk.raise_versions(bulk.tables_showing(seats))
    bulk.make_anonymous(seats, player=blank)


def close_sockets(players: Collection[int]) -> None:
    """Theirs must show a cookie again, so call this once a right has changed. It needs no lock."""
    raise_epochs(players)
    recheck_sockets(players)


def recheck_sockets(players: Collection[int]) -> None:
    """Open sockets read their table again, and so see a new epoch."""
    # A socket at any other table finds out before it can move, or be shown a move.
    recent = Q(game__table__changed_at__gt=timezone.now() - STILL_ON_SCREEN)
    present = Seat.objects.filter(player__in=players, game__table__game=F("game"))
    in_use = present.filter(Q(game__finished_at=None) | recent)
    watched = bulk.latest_tokens(in_use)
    for token in watched:
        announce(token)
    if len(watched) == bulk.TOLD_AT_ONCE:
        others = bulk.tables_showing(in_use).exclude(token__in=watched)
        with transaction.atomic():
            bulk.lock_rows(others)
            bulk.raise_versions(others)


def _change_latest(
    player: Player, change: Callable[[TableState, SeatState], TableState], which: Q
) -> list[TableState]:
    """A game that cannot be read is left to be changed in bulk."""

    def decide(state: TableState) -> TableState:
        seat = state.seat_of_player(player.pk)
        return change(state, seat) if seat else state

    changed = []
    for token in bulk.latest_tokens(bulk.present_seats(player).filter(which)):
        with suppress(UnreadableGameError):
            changed.append(change_table(token, decide))
    return changed


def _moved(state: TableState, seat: SeatState, target: Player) -> TableState:
    if state.host_id == seat.player_id:
        state = replace(state, host_id=target.pk)
    if state.seat_of_player(target.pk):
        return _given_up(state, seat)
    if state.over:
        # A result keeps the name under which it was played.
        return seating.with_seat(state, replace(seat, player_id=target.pk, epoch=target.epoch))
    return seating.handed_to(state, seat.number, target)


def _given_up(state: TableState, seat: SeatState) -> TableState:
    """A result stays but is nobody's, a computer takes a hand, and a place in a lobby opens."""
    if not state.over:
        return seating.vacated(state, seat)
    # The new name and face depend only on everyone else's, so they give nothing away.
    others = [each for each in state.seats if each.number != seat.number]
    name = told_apart(SOMEONE, (each.name for each in others))
    face = next(animal for animal in ANIMALS if animal not in {each.face for each in others})
    nobody = replace(seat, player_id=None, left=True, name=name, name_key=SOMEONE_KEY, face=face)
    return seating.with_seat(state, nobody)
