"""Removing a player, and everything of theirs that is not also somebody else's."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from dailydeal.players import erase_attempts
from games.players.models import Household, Player, User
from games.tables.live import presence
from games.tables.models import Seat, Table
from games.tables.operations import requests
from games.tables.play.kinds import KINDS_WITH_GUESTS
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState
from games.tables.storage import bulk
from gofish_site.accounts import clearing, seats


@transaction.atomic
def erase(player: Player, *, place_holder: Player | None = None) -> None:
    """A hand in a shared game goes to a computer, or waits with `place_holder` if there is one.

    An account goes only with the last of its players.
    """

    def leave(state: TableState, seat: SeatState) -> TableState:
        if place_holder and state.game and not state.over:
            return seats.disguised(state, replace(seat, player_id=place_holder.pk))
        return seats.given_up(state, seat)

    seats.lock_households(player)
    erase_attempts(player)
    _delete_unshared_tables(player)
    left = seats.change_latest_seats(player, leave)
    if place_holder:
        hands = seats.present_seats(player).filter(
            game__started_at__isnull=False, game__finished_at=None
        )
        bulk.raise_versions(bulk.tables_showing(hands))
        seats.make_anonymous(hands, player=place_holder)
    else:
        _tell_friends(left)
    seats.give_up_all(seats.present_seats(player))
    _pass_account_on(player)
    User.objects.filter(player=player).delete()
    Player.objects.filter(pk=player.pk).delete()


@transaction.atomic
def erase_unless_last(player: Player) -> bool:
    """Whether it did. Two tabs that each remove one of two players cannot delete the account."""
    [household] = seats.lock_households(player)
    if others_remain := len(household) > 1:
        erase(player)
    return others_remain


@transaction.atomic
def erase_household(player: Player) -> None:
    [household] = seats.lock_households(player)
    for each in household:
        erase(each)


@receiver(pre_delete, sender=Player)
def _leave_every_table(instance: Player, **_signal: object) -> None:
    """However a player is deleted, their friends can play on, and no seat keeps their name."""
    seats.lock_players(instance.pk)
    requests.forget(instance)
    housemates = [each for each in instance.with_housemates() if each != instance]
    with_housemates = Seat.objects.filter(player__in=housemates).values("game")
    shared = Q(game__table__kind__in=KINDS_WITH_GUESTS) | Q(game__in=with_housemates)
    left = seats.change_latest_seats(instance, seats.given_up, shared)
    _tell_friends([state for state in left if state.abilities.shows_presence])
    seats.give_up_all(seats.present_seats(instance).filter(shared))
    seats.make_anonymous(Seat.objects.filter(player=instance))
    _pass_account_on(instance)


@receiver(post_delete, sender=Player)
def _remove_empty_household(instance: Player, **_signal: object) -> None:
    if instance.household_id:
        Household.objects.filter(pk=instance.household_id, players=None).delete()


def _pass_account_on(player: Player) -> None:
    holder = Player.objects.filter(pk=player.pk, user__isnull=False, household__isnull=False)
    for user, household in holder.values_list("user", "household"):
        if heir := Player.objects.filter(household=household, user=None).first():
            holder.update(user=None)
            Player.objects.filter(pk=heir.pk).update(user=user)


def _tell_friends(tables: list[TableState]) -> None:
    for state in tables:
        presence.tell(state, [(Happening.ERASED, SeatState(0, name="", face=""))])


def _delete_unshared_tables(player: Player) -> None:
    played_at = Seat.objects.filter(player=player).values("game__table")
    people = Seat.objects.filter(game__table=OuterRef("pk"), player__isnull=False)
    unshared = Table.objects.filter(~Exists(people.exclude(player=player)))
    # Apart, since a database would read every table to find those that are either.
    clearing.clear_away(unshared.filter(pk__in=played_at))
    clearing.clear_away(unshared.filter(host=player))
