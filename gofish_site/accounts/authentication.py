"""Letting a browser into an account, and shutting browsers out."""

from collections.abc import Mapping

from django.contrib import auth, messages
from django.db import transaction
from django.db.models import F, Q
from django.http import HttpRequest

from games.players.household import locked_household
from games.players.identity import (
    become,
    current_account,
    current_player,
    ensure_player,
    start_afresh,
)
from games.players.models import Player, User, account_of
from games.tables.operations.player_seats import recheck_sockets
from gofish_site.accounts import recovery
from gofish_site.accounts.merging import Arrival, bring_household


def sign_up(request: HttpRequest, username: str, password: str, code: str) -> None:
    """This browser's players get the account. Raises IntegrityError if the name is taken."""
    user = User(username=username)
    _set_secrets(user, password, code)
    player = ensure_player(request)
    with transaction.atomic():
        user.save()
        household = locked_household(player)
        if household and not account_of(household):
            Player.objects.filter(pk__in=[each.pk for each in household]).update(first_visit=None)
            Player.objects.filter(pk=player.pk).update(user=user)
        else:
            # Another tab has just signed up or erased, so this account starts empty.
            Player.objects.create(user=user, adjective=player.adjective, animal=player.animal)
    _enter(request, user, player)
    close_sockets(player)


def sign_in(request: HttpRequest, user: User, same: Mapping[int, int] | None = None) -> None:
    """Whoever has played in this browser without an account comes too: see `bring_household`."""
    before, account = current_player(request), current_account(request)
    arrival = bring_household(before, user.player, same) if before and not account else Arrival()
    for note in dict.fromkeys(arrival.notes):
        messages.info(request, note)
    _enter(request, user, before and arrival.became.get(before.pk, before))
    if arrival.has_newcomers:
        close_sockets(user.player)
    if before and account not in (None, user):
        close_sockets(before)


def sign_out(request: HttpRequest, player: Player) -> None:
    start_afresh(request)
    close_sockets(player)


def change_password(request: HttpRequest, user: User, password: str) -> None:
    """Every other browser is signed out."""
    user.set_password(password)
    user.save(update_fields=["password"])
    _enter(request, user, current_player(request))
    close_sockets(user.player)


def reset_password(user: User, password: str, new_code: str) -> bool:
    """Spends the recovery code and signs every browser out. False if it was spent meanwhile."""
    unspent = User.objects.filter(pk=user.pk, recovery_hash=user.recovery_hash)
    _set_secrets(user, password, new_code)
    if not unspent.update(password=user.password, recovery_hash=user.recovery_hash):
        return False
    close_sockets(user.player)
    return True


def close_sockets(player: Player) -> None:
    """The whole household's must show a cookie again, so call this once those have lost worth."""
    household = Player.objects.filter(Q(pk=player.pk) | Q(household__players=player.pk))
    keys = set(household.values_list("pk", flat=True))
    Player.objects.filter(pk__in=keys).update(epoch=F("epoch") + 1)
    recheck_sockets(keys)


def _set_secrets(user: User, password: str, code: str) -> None:
    user.set_password(password)
    user.recovery_hash = recovery.hash_of(code)


def _enter(request: HttpRequest, user: User, playing: Player | None) -> None:
    """`playing` stays the present player, if they are one of the account's."""
    start_afresh(request)
    auth.login(request, user)
    # Read again, since the household may have grown.
    user.player = Player.objects.get(user=user)
    household = user.player.with_housemates()
    become(request, next((each for each in household if each == playing), household[0]))
