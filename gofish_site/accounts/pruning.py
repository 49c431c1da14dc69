"""What nobody can come back to, and its removal in transactions short enough to play through."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.families import players as families
from games.players.models import Player
from games.tables.models import Game, Seat, Table
from games.tables.play.kinds import KINDS_WITH_A_LOBBY
from gofish_site.accounts import clearing, seats
from gofish_site.accounts.erasing import erase

UNSTARTED_TABLE_KEPT = timedelta(days=7)
PLAYER_KEPT = timedelta(seconds=settings.SESSION_COOKIE_AGE)
NEVER_SEEN = date.min
"""Marks a blank player, who only holds an erased one's place in somebody else's game."""


@dataclass(frozen=True, slots=True)
class Chore:
    name: str
    due: Callable[[], QuerySet[Any]]
    remove: Callable[[list[Any]], int]
    """Takes primary keys, looks at each again, and says how many it removed."""
    batch: int

    def run_batch(self) -> int:
        keys = list(self.due().values_list("pk", flat=True)[: self.batch])
        return self.remove(keys) if keys else 0


def _expired_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


def _remove_sessions(keys: list[str]) -> int:
    return _expired_sessions().filter(pk__in=keys).delete()[0]


def _unstarted_tables() -> QuerySet[Table]:
    """A rematch's waiting room is not one: its table holds the earlier games."""
    since = timezone.now() - UNSTARTED_TABLE_KEPT
    dealt = Game.objects.filter(table=OuterRef("pk"), started_at__isnull=False)
    quiet = Table.objects.filter(~Exists(dealt), kind__in=KINDS_WITH_A_LOBBY, changed_at__lt=since)
    # With them go any that an erasure had no time to delete.
    return quiet.exclude(code__opened_at__gte=since) | clearing.set_aside()


@transaction.atomic
def _remove_tables(keys: list[int]) -> int:
    seats.lock_rows(Table.objects.filter(pk__in=keys))
    return _unstarted_tables().filter(pk__in=keys).delete()[1].get(Table._meta.label, 0)


def _unseen() -> Q:
    """Nobody in their household has an account, or has come lately."""
    # A cookie renewed late on `seen_on` lasts until late on the 400th day, so that day is spared.
    away = Q(user=None, seen_on__lt=timezone.localdate() - PLAYER_KEPT)
    return away & ~Q(Exists(Player.objects.filter(~away, household=OuterRef("household"))))


def _awaited() -> Exists:
    """The player is in the middle of a game with someone who can still come back to it."""
    others = Player.objects.filter(~_unseen(), seats__game=OuterRef("game"))
    playing = Seat.objects.filter(game__started_at__isnull=False, game__finished_at=None)
    return Exists(playing.filter(Exists(others), player=OuterRef("pk")))


def _unseen_players() -> QuerySet[Player]:
    return Player.objects.filter(_unseen(), ~Q(seen_on=NEVER_SEEN) | ~_awaited())


def _remove_players(keys: list[int]) -> int:
    return sum(map(_remove_player, keys))


@transaction.atomic
def _remove_player(key: int) -> bool:
    seats.lock_players(key)
    if not (player := _unseen_players().annotate(awaited=_awaited()).filter(pk=key).first()):
        return False
    # A computer would move at once, and that game must stay just as it was left.
    blank = Player(adjective="kind", animal="fox", seen_on=NEVER_SEEN) if player.awaited else None
    if blank:
        blank.save()
    erase(player, place_holder=blank)
    return True


CHORES = (
    Chore("Expired sessions", _expired_sessions, _remove_sessions, batch=500),
    Chore("Tables never started", _unstarted_tables, _remove_tables, batch=100),
    Chore("Players long unseen", _unseen_players, _remove_players, batch=20),
    Chore("Old family requests", families.lapsed_claims, families.remove_lapsed_claims, batch=500),
    Chore("Empty families", families.empty_families, families.remove_empty_families, batch=5),
)
