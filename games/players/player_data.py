"""What becomes of a player's own details, their account and their household.

Merging keeps the account's settings, and fills in from the other player's any that it lacks.
A download has the player and the account, without its hashes.
Erasing passes the account to a housemate. The account and the household go with their last player.
Pruning removes expired sessions.
"""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games.players.models import Household, Player, User
from games.players.preferences import TIPS, Preferences
from games.players.ready_made import in_english
from games.players.registry import PlayerData, PruneJob, register

PLAYER_KEPT = timedelta(seconds=settings.SESSION_COOKIE_AGE)


def merge(source: Player, target: Player) -> None:
    target.preferences = source.preferences | target.preferences
    target.last_setup = source.last_setup | target.last_setup
    target.tips_seen = [tip for tip in TIPS if tip in (*source.tips_seen, *target.tips_seen)]
    target.save(update_fields=["preferences", "last_setup", "tips_seen"])


def download(player: Player) -> dict[str, Any]:
    user = player.account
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
        },
        "account": user
        and {
            "username": user.username,
            "created_at": user.created_at,
            "last_signed_in_at": user.last_login,
        },
    }


def erase(player: Player) -> None:
    _pass_account_on(player)
    User.objects.filter(player=player).delete()


@receiver(pre_delete, sender=Player)
def _pass_account_on(instance: Player, **_signal: object) -> None:
    holder = Player.objects.filter(pk=instance.pk, user__isnull=False, household__isnull=False)
    for user, household in holder.values_list("user", "household"):
        if heir := Player.objects.filter(household=household, user=None).first():
            holder.update(user=None)
            Player.objects.filter(pk=heir.pk).update(user=user)


@receiver(post_delete, sender=Player)
def _remove_empty_household(instance: Player, **_signal: object) -> None:
    if instance.household_id:
        Household.objects.filter(pk=instance.household_id, players=None).delete()


def long_unseen() -> Q:
    """Nobody in their household has an account, or a cookie that still works."""
    # A cookie renewed late on `seen_on` lasts until late on the 400th day, so that day is spared.
    away = Q(user=None, seen_on__lt=timezone.localdate() - PLAYER_KEPT)
    return away & ~Q(Exists(Player.objects.filter(~away, household=OuterRef("household"))))


def _expired_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


def _remove_sessions(keys: list[str]) -> int:
    return _expired_sessions().filter(pk__in=keys).delete()[0]


register(
    "players",
    PlayerData(
        merge=merge,
        download=download,
        erase=erase,
        prune=(PruneJob("Expired sessions", _expired_sessions, _remove_sessions, batch=500),),
    ),
)
