"""Bringing what a browser has played into the account that it signs in to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from dailydeal.players import merge_attempts
from games.families.players import merge_families
from games.players.household import MOST_PLAYERS, CannotAddError, player_named, shared_by
from games.players.models import Household, Player, account_of
from games.players.names import isolated, told_apart
from games.players.preferences import TIPS
from games.tables.models import Seat, Table
from games.tables.operations import requests
from games.tables.operations.commit import show_new_name
from games.tables.play import seating
from games.tables.play.state import SeatState, TableState
from games.tables.storage import bulk
from gofish_site.accounts import seats


@dataclass(slots=True)
class Arrival:
    """What became of a browser's players."""

    became: dict[int, Player] = field(default_factory=dict)
    clashes: list[date] = field(default_factory=list)
    has_newcomers: bool = False


@transaction.atomic
def bring_household(
    guest: Player, member: Player, same: Mapping[int, int] | None = None
) -> Arrival:
    """`guest`'s household joins `member`'s, whole or not at all. Raises CannotAddError.

    `same` says which member each guest is, by their keys; any other guest stays a player apart.
    Without it, two players are taken for one person only if each is alone.
    """
    guests, members = seats.lock_households(guest, member)
    if not guests or not members or account_of(guests):
        return Arrival()
    if same is None:
        same = {guest.pk: member.pk} if len(guests) == len(members) == 1 else {}
    by_key = {each.pk: each for each in members}
    pairs = {each: by_key[same[each.pk]] for each in guests if same.get(each.pk) in by_key}
    newcomers = [each for each in guests if each not in pairs]
    _check_fit(list(pairs.values()), len(members) + len(newcomers))
    arrival, left_behind = Arrival(has_newcomers=bool(newcomers)), guests[0].household_id
    for source, target in pairs.items():
        arrival.clashes += merge(source, target)
        arrival.became[source.pk] = target
    for newcomer in newcomers:
        _move_in(newcomer, members)
        members.append(newcomer)
        arrival.became[newcomer.pk] = newcomer
    Household.objects.filter(pk=left_behind or 0).delete()
    return arrival


def _check_fit(matched: list[Player], total: int) -> None:
    if twice := next((each for each in matched if matched.count(each) > 1), None):
        refusal = _("Two players cannot both be {name}. Please choose again.")
        raise CannotAddError(refusal.format(name=isolated(twice.name)))
    if total > MOST_PLAYERS:
        refusal = ngettext(
            "That would make {total} player, and an account has room for {most}. Nothing has been "
            "changed. Say who is in the account already, or choose Not now and remove someone.",
            "That would make {total} players, and an account has room for {most}. Nothing has been "
            "changed. Say who is in the account already, or choose Not now and remove someone.",
            total,
        )
        raise CannotAddError(refusal.format(total=total, most=MOST_PLAYERS))


def _move_in(newcomer: Player, members: list[Player]) -> None:
    newcomer.household_id, newcomer.first_visit = shared_by(members), None
    if has_namesake := player_named(members, newcomer.name):
        newcomer.typed_name = told_apart(newcomer.name, (each.name for each in members))
    newcomer.save(update_fields=["household", "first_visit", "typed_name"])
    if has_namesake:
        show_new_name(newcomer)


@transaction.atomic
def merge(source: Player, target: Player) -> list[date]:
    """All of `source` becomes `target`'s, or none of it. Two accounts are never merged.

    Returns the days whose Daily Deal both had played.
    """
    seats.lock_players(source.pk, target.pk)
    stored = Player.objects.filter(pk=source.pk).first()
    if not stored or stored.account:
        return []
    clashes = merge_attempts(source, target)
    seats.change_latest_seats(source, lambda state, seat: _moved(state, seat, target))
    Table.objects.filter(host=source).update(host=target)
    _move_other_seats(source, target)
    requests.carry_over(source, target)
    merge_families(source, target)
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


def _move_other_seats(source: Player, target: Player) -> None:
    """`_moved` in bulk, and the seats of earlier games too."""
    own, present = Seat.objects.filter(player=source), seats.present_seats(source)
    with_target = Seat.objects.filter(player=target).values("game")
    seats.give_up_all(present.filter(game__in=with_target))
    seats.make_anonymous(own.filter(game__in=with_target))
    bulk.raise_versions(bulk.tables_showing(present))
    unfinished = own.filter(game__finished_at=None)
    known_as = {"name_key": target.name_key, "face": target.animal}
    bulk.rename(unfinished, target.stored_name, **known_as, stand_in=False)
    own.update(player=target)


def _fill_in_choices(source: Player, target: Player) -> None:
    """Where both have chosen, the account's choice stands."""
    target.preferences = source.preferences | target.preferences
    target.last_setup = source.last_setup | target.last_setup
    target.tips_seen = [tip for tip in TIPS if tip in (*source.tips_seen, *target.tips_seen)]
    target.save(update_fields=["preferences", "last_setup", "tips_seen"])
