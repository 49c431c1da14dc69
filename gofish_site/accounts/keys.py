"""Putting a player on another device with a key, and taking them off one."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.lobby.letters import letters_typed, random_letters
from games.players.devices import devices_of, has_another_way_in, players_on, sign_out_devices
from games.players.household import lock_rights, require_room
from games.players.identity import become, current_device, ensure_device, read_again
from games.players.models import Device, Key, Player, Way
from games.tables.operations.locks import lock_players
from games.tables.operations.player_seats import close_sockets
from gofish_site.accounts import belongings, who_is_who
from gofish_site.accounts.erasing import erase

MINUTES = 10


@transaction.atomic
def make(player: Player, device: UUID | None) -> str:
    """It replaces any that was made for them in the same place. The host's have no device."""
    letters = f"{random_letters()}-{random_letters()}"
    player.keys.filter(made_on=device).delete()
    expires_at = timezone.now() + timedelta(minutes=MINUTES)
    player.keys.create(hash=_hash_of(letters), made_on_id=device, expires_at=expires_at)
    return letters


def path_for(letters: str) -> str:
    """Opening it only fills in the form, since a camera or a chat may fetch it first."""
    return reverse("have-key", query={"key": letters})


def matching(letters: str) -> QuerySet[Key]:
    return Key.objects.filter(hash=_hash_of(letters), expires_at__gt=timezone.now())


def use(request: HttpRequest, letters: str) -> Player | None:
    """Whom this browser now is too, or None if the key opens nothing. Raises CannotAddError."""
    if not (found := matching(letters).first()):
        return None
    before = who_is_who.players_before(request)
    with transaction.atomic():
        here = lock_rights(request, found.player_id).players
        if not (key := matching(letters).select_related("player").first()):
            return None
        player, holders = key.player, set(devices_of(key.player).values_list("pk", flat=True))
        # A key is worth no more than the device that made it, which may have been removed since.
        if key.made_on_id and key.made_on_id not in holders:
            return None
        if player not in here:
            require_room(here)
        device, was_lent = ensure_device(request), 0
        if key.used_on_id:
            # Only the second half of a double tap gets any further.
            if key.used_on_id != device.pk or device.pk not in holders:
                return None
        else:
            Key.objects.filter(pk=key.pk).update(used_on=device)
            was_lent = player.accesses.filter(device=device, way=Way.LOAN).delete()[0]
            player.accesses.get_or_create(device=device, defaults={"way": Way.KEY})
    if was_lent and len(before) == 1 and _only_asked(before[0]):
        erase(before.pop())
    # An open socket that knew nothing of the newcomer would show a hand with no curtain.
    close_sockets(players_on([device.pk]) if before or was_lent else ())
    become(request, player)
    who_is_who.note_arrivals(request, before)
    return player


def take_off(request: HttpRequest, player: Player, device: Device) -> bool:
    """Whether `device` has lost the player. It never loses their last way in.

    If it is signed in to their account, it is signed out.
    """
    with transaction.atomic():
        lock_players(*players_on([device.pk, current_device(request)]))
        # Of two devices that remove each other at once, the second has lost its right to.
        if player not in lock_rights(request).players or not has_another_way_in(player, device.pk):
            return False
        close_sockets(players_on([device.pk]))
        player.accesses.filter(device=device).delete()
        sign_out_devices(Device.objects.filter(pk=device.pk, user__players=player))
        player.keys.filter(made_on=device).delete()
    read_again(request)
    return True


def _only_asked(player: Player) -> bool:
    """They were made so that a device could say "I am", and have been nobody since."""
    blank = Player.objects.filter(~belongings.has_any(), typed_name="", user=None)
    return blank.filter(pk=player.pk).exists() and devices_of(player).count() == 1


def _hash_of(letters: str) -> str:
    """With the secret key, since eight letters would be quick to find from a plain hash."""
    return salted_hmac("key", letters_typed(letters), algorithm="sha256").hexdigest()
