"""What becomes of a player's own details, their account, their devices and their keys.

Merging keeps the settings of the player who stays, and fills in from the other's any that they
lack. The other's devices become theirs, and loans of the other end.
A download has the player, the account without its hashes, their devices and loans of them.
Erasing deletes their keys and loans, and any device or account that was theirs alone.
Pruning removes expired sessions and keys, and the devices that no session can name any more.
"""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.players.devices import devices_of, loans_of
from games.players.models import Access, Device, Key, Player, User, Way
from games.players.preferences import TIPS, Preferences
from games.players.ready_made import in_english
from games.players.registry import PlayerData, PruneJob, register

PLAYER_KEPT = timedelta(seconds=settings.SESSION_COOKIE_AGE)


def merge(source: Player, target: Player) -> None:
    target.preferences = source.preferences | target.preferences
    target.last_setup = source.last_setup | target.last_setup
    target.tips_seen = [tip for tip in TIPS if tip in (*source.tips_seen, *target.tips_seen)]
    target.save(update_fields=["preferences", "last_setup", "tips_seen"])
    held = target.accesses.filter(scope="").values("device")
    source.accesses.filter(scope="").exclude(device__in=held).update(player=target, way=Way.KEY)
    Access.objects.filter(lent_by=source).update(lent_by=target)


def download(player: Player) -> dict[str, Any]:
    user, ways = player.user, dict(player.accesses.filter(scope="").values_list("device", "way"))
    return {
        "player": {
            "name": player.stored_name,
            "public_name": in_english(player.adjective, player.animal),
            "animal": player.animal,
            "settings": Preferences.from_json(player.preferences).to_json(),
            "tips_seen": player.tips_seen,
            "last_setup": player.last_setup,
            "created_at": player.created_at,
            "last_seen_on": player.seen_on,
            "devices": [
                {
                    "kind": device.kind,
                    "way_in": ways.get(device.pk, "account"),
                    "last_seen_on": device.seen_on,
                }
                for device in devices_of(player).order_by("created_at")
            ],
            "lent_to": [
                {
                    "kind": loan.device.kind,
                    "for": loan.scope.split()[0],
                    "since": loan.created_at,
                    "last_seen_on": loan.device.seen_on,
                }
                for loan in loans_of(player)
            ],
        },
        "account": user
        and {
            "username": user.username,
            "created_at": user.created_at,
            "last_signed_in_at": user.last_login,
        },
    }


def erase(player: Player) -> None:
    devices = [each.pk for each in devices_of(player)]
    devices += player.accesses.values_list("device", flat=True)
    player.accesses.all().delete()
    if not Player.objects.filter(user__players=player).exclude(pk=player.pk).exists():
        User.objects.filter(players=player).delete()
    Device.objects.filter(pk__in=devices, user=None, accesses=None).delete()


def long_unseen() -> Q:
    """They have no account, and no device with a cookie that still works."""
    in_use = Access.objects.filter(player=OuterRef("pk"), device__seen_on__gte=_oldest_day_kept())
    return Q(user=None, seen_on__lt=_oldest_day_kept()) & ~Q(Exists(in_use))


def _oldest_day_kept() -> date:
    # A cookie renewed late on `seen_on` lasts until late on the 400th day, so that day is spared.
    return timezone.localdate() - PLAYER_KEPT


def _remove(due: Callable[[], QuerySet[Any]], keys: list[Any]) -> int:
    rows = due().filter(pk__in=keys)
    return rows.delete()[1].get(rows.model._meta.label, 0)


def _expired_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


def _expired_keys() -> QuerySet[Key]:
    return Key.objects.filter(expires_at__lt=timezone.now())


def _unseen_devices() -> QuerySet[Device]:
    return Device.objects.filter(seen_on__lt=_oldest_day_kept())


register(
    "players",
    PlayerData(
        fields=("Access.player", "Access.lent_by", "Key.player"),
        merge=merge,
        download=download,
        erase=erase,
        prune=(
            PruneJob(
                "Expired sessions", _expired_sessions, partial(_remove, _expired_sessions), 500
            ),
            PruneJob("Expired keys", _expired_keys, partial(_remove, _expired_keys), 500),
            PruneJob(
                "Devices long unseen", _unseen_devices, partial(_remove, _unseen_devices), 500
            ),
        ),
    ),
)
