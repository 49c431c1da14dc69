"""Letting a browser into an account, and shutting browsers out."""

from contextlib import suppress

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import update_last_login
from django.contrib.sessions.backends.base import UpdateError
from django.db import transaction
from django.http import HttpRequest

from games.players.devices import DEVICE_KEY, PLAYER_KEY, sign_out_devices
from games.players.household import lock_rights
from games.players.identity import (
    BEFORE_KEY,
    become,
    current_account,
    current_device,
    current_player,
    ensure_device,
    ensure_player,
    player_to_be,
    players_here,
    read_again,
    rights_here,
    start_afresh,
)
from games.players.models import Access, Device, Player, User, Way
from games.players.sessions import SessionStore
from games.tables.operations.player_seats import close_sockets
from gofish_site.accounts import recovery, who_is_who


def joining_an_account(request: HttpRequest) -> list[Player]:
    """Whoever is playing, and those who were made here. A visitor with a key is not swept in."""
    made_here = Access.objects.filter(device=current_device(request), way=Way.MADE)
    keys = set(made_here.values_list("player", flat=True))
    free = [each for each in players_here(request) if not each.user_id]
    return [each for each in free if each.pk in keys or each == current_player(request)]


def sign_up(request: HttpRequest, username: str, password: str, code: str) -> None:
    """Raises IntegrityError if the name is taken."""
    user = User(username=username)
    _set_secrets(user, password, code)
    ensure_player(request)
    with transaction.atomic():
        user.save()
        here = lock_rights(request).players
        keys = [each.pk for each in joining_an_account(request) if each in here]
        Player.objects.filter(pk__in=keys, user=None).update(user=user)
        Access.objects.filter(device=current_device(request), player__user=user).delete()
    _enter(request, user)


def sign_in(request: HttpRequest, user: User) -> None:
    """It adds the account's players to the browser's own, in place of any other account's."""
    before = who_is_who.players_before(request)
    _enter(request, user)
    who_is_who.note_arrivals(request, before)


def sign_out(request: HttpRequest, user: User) -> None:
    """The browser's own players stay."""
    device = Device.objects.filter(pk=request.session[DEVICE_KEY])
    sign_out_devices(device)
    if device.filter(accesses=None).delete()[0]:
        start_afresh(request)
    else:
        _forget_password(request)
        read_again(request)
    _close_sockets_of(user)


def change_password(request: HttpRequest, user: User, password: str) -> None:
    """Every other browser is signed out."""
    user.set_password(password)
    user.save(update_fields=["password"])
    sign_out_devices(user.devices.all())
    _enter(request, user)


def reset_password(user: User, password: str, new_code: str) -> bool:
    """Spends the recovery code and signs every browser out. False if it was spent meanwhile."""
    unspent = User.objects.filter(pk=user.pk, recovery_hash=user.recovery_hash)
    _set_secrets(user, password, new_code)
    if not unspent.update(password=user.password, recovery_hash=user.recovery_hash):
        return False
    sign_out_devices(user.devices.all())
    _close_sockets_of(user)
    return True


def _close_sockets_of(user: User) -> None:
    close_sockets(list(user.players.values_list("pk", flat=True)))


def _set_secrets(user: User, password: str, code: str) -> None:
    user.set_password(password)
    user.recovery_hash = recovery.hash_of(code)


def _enter(request: HttpRequest, user: User) -> None:
    """The session is a new one, and the form cookie is not, so that other tabs go on working."""
    playing, before = player_to_be(request), rights_here(request).keys
    was_signed_in = current_account(request) is not None
    with transaction.atomic():
        device = ensure_device(request)
        sign_out_devices(Device.objects.filter(pk=device.pk).exclude(user=user))
        Device.objects.filter(pk=device.pk).update(user=user, mark=None)
        # Another tab may have erased its players, or taken them into another account.
        members = list(user.players.order_by("pk")) or [
            Player.objects.create(user=user, adjective=playing.adjective, animal=playing.animal)
        ]
    update_last_login(User, user)
    _forget_password(request)
    carried = dict(request.session.items())
    if device.accesses.exists():
        # If the new cookie is lost on its way, as by a double tap, the old one still opens them.
        with suppress(UpdateError):
            request.session.save()
    else:
        request.session.delete()
    request.session = SessionStore()
    request.session.update(carried)
    request.session.update(
        {
            DEVICE_KEY: str(device.pk),
            SESSION_KEY: str(user.pk),
            HASH_SESSION_KEY: user.get_session_auth_hash(),
        }
    )
    if not was_signed_in and PLAYER_KEY in carried:
        request.session[BEFORE_KEY] = carried[PLAYER_KEY]
    # An open socket may have lost a player, or know nothing of those who have come.
    close_sockets(before)
    become(request, playing if playing in members else members[0])


def _forget_password(request: HttpRequest) -> None:
    for key in (SESSION_KEY, HASH_SESSION_KEY):
        request.session.pop(key, None)
