"""Bringing what a browser has played into the account that it signs in to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.players.household import MOST_PLAYERS, CannotAddError, player_named, shared_by
from games.players.models import Household, Player, account_of
from games.players.names import isolated
from games.players.namesakes import told_apart
from games.tables.operations.commit import show_new_name
from games.tables.operations.player_seats import lock_households, lock_players
from gofish_site.accounts import registrations


@dataclass(slots=True)
class Arrival:
    """What became of a browser's players."""

    became: dict[int, Player] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    has_newcomers: bool = False


@transaction.atomic
def bring_household(
    guest: Player, member: Player, same: Mapping[int, int] | None = None
) -> Arrival:
    """`guest`'s household joins `member`'s, whole or not at all. Raises CannotAddError.

    `same` says which member each guest is, by their keys; any other guest stays a player apart.
    Without it, two players are taken for one person only if each is alone.
    """
    guests, members = lock_households(guest, member)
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
        arrival.notes += merge(source, target)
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
def merge(source: Player, target: Player) -> list[str]:
    """All of `source` becomes `target`'s, or none of it. Two accounts are never merged.

    Each app's `player_data.py` says how. Returns what they have to tell the person.
    """
    lock_players(source.pk, target.pk)
    stored = Player.objects.filter(pk=source.pk).first()
    if not stored or stored.account:
        return []
    notes = [note for app in registrations.in_order() for note in app.merge(source, target) or ()]
    Player.objects.filter(pk=source.pk).delete()
    return notes
