"""Letting a browser into an account, and shutting browsers out."""

from datetime import timedelta

from django.contrib import auth, messages
from django.db import transaction
from django.db.models import F, Q
from django.http import HttpRequest
from django.utils import timezone

from dailydeal.titles import clash_note
from games.players.identity import become, current_player, ensure_player, start_afresh
from games.players.models import Player, User
from games.tables.operations.commit import announce
from gofish_site.accounts import recovery
from gofish_site.accounts.merging import merge
from gofish_site.accounts.seats import present_seats

STILL_ON_SCREEN = timedelta(days=1)


def sign_up(request: HttpRequest, username: str, password: str, code: str) -> None:
    """This browser's player gets the account. Raises IntegrityError if the name is taken."""
    user = User(username=username)
    _set_secrets(user, password, code)
    player = ensure_player(request)
    with transaction.atomic():
        user.save()
        if not Player.objects.filter(pk=player.pk, user=None).update(user=user, first_visit=None):
            # Another tab has just signed up or erased, so this account starts empty.
            Player.objects.create(user=user, adjective=player.adjective, animal=player.animal)
    _enter(request, user)
    close_sockets(player)


def sign_in(request: HttpRequest, user: User) -> None:
    """Whatever this browser has played without an account comes with it."""
    before = current_player(request)
    if before and not before.user:
        for day in merge(before, user.player):
            messages.info(request, clash_note(day))
    _enter(request, user)
    if before and before.user not in (None, user):
        close_sockets(before)


def sign_out(request: HttpRequest, player: Player) -> None:
    start_afresh(request)
    close_sockets(player)


def change_password(request: HttpRequest, user: User, password: str) -> None:
    """Every other browser is signed out."""
    user.set_password(password)
    user.save(update_fields=["password"])
    _enter(request, user)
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
    """Each must show its cookie again, so call this after the cookies have lost their worth."""
    Player.objects.filter(pk=player.pk).update(epoch=F("epoch") + 1)
    # A socket at any other table finds out before it can move, or be shown a move.
    recent = Q(game__table__changed_at__gt=timezone.now() - STILL_ON_SCREEN)
    in_use = present_seats(player).filter(Q(game__finished_at=None) | recent)
    for token in list(in_use.values_list("game__table__token", flat=True)):
        announce(token)


def _set_secrets(user: User, password: str, code: str) -> None:
    user.set_password(password)
    user.recovery_hash = recovery.hash_of(code)


def _enter(request: HttpRequest, user: User) -> None:
    start_afresh(request)
    auth.login(request, user)
    become(request, user.player)
