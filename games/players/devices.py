"""The one answer to "as whom may this browser play?", read from its session and its device."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from games.players.models import Access, Device, Key, Player, User, Way
from games.players.sessions import SessionData
from games.players.sql import placeholders

DEVICE_KEY = "device"
PLAYER_KEY = "player"
"""Whoever was picked last. It opens nothing."""


class Held(NamedTuple):
    """What a device's `Access` says."""

    player: Player
    scope: str
    is_picked: bool


@dataclass(frozen=True, slots=True)
class Rights:
    players: list[Player] = field(default_factory=list)
    """Those of whom it holds all that is theirs, in the order in which they came."""
    account: User | None = None
    loans: list[Held] = field(default_factory=list)
    newly_lent: list[Player] = field(default_factory=list)
    """Those of `players` whom others have lent to some device, and who have yet to answer."""

    @property
    def keys(self) -> set[int]:
        """Of every player, those on loan included."""
        return {*(each.pk for each in self.players), *(each.player.pk for each in self.loans)}


def rights_of(sessions: Sequence[SessionData]) -> list[Rights]:
    """It takes one query for any number of them, and a second if some are signed in.

    A right and its player's epoch come from one statement, so a socket that opens while a right is
    being taken away cannot get the old right with the new epoch.
    """
    held, signed_in, lent = defaultdict(list), defaultdict(list), set()
    known = [session for session in sessions if DEVICE_KEY in session]
    for row in _held_by([session[DEVICE_KEY] for session in known]) if known else ():
        held[str(UUID(str(row.device)))].append(Held(row, row.scope, bool(row.is_picked)))
        lent |= {row.pk} if row.lent else set()
    if with_proof := [session[DEVICE_KEY] for session in known if HASH_SESSION_KEY in session]:
        members = Player.objects.filter(user__devices__in=with_proof).select_related("user")
        news = Exists(Access.objects.filter(player=OuterRef("pk"), is_news=True))
        for member in members.annotate(device=F("user__devices"), lent=news):
            signed_in[str(member.device)].append(member)
            lent |= {member.pk} if member.lent else set()

    def rights(session: SessionData) -> Rights:
        device = session.get(DEVICE_KEY, "")
        account = next((each.user for each in signed_in[device]), None)
        account = account if account and proves_password(session, account) else None
        own = {each.player for each in held[device] if not each.scope}
        players = sorted(own.union(signed_in[device] if account else ()), key=attrgetter("pk"))
        loans: list[Held] = [each for each in held[device] if each.player not in players]
        return Rights(players, account, loans, [each for each in players if each.pk in lent])

    return [rights(session) for session in sessions]


def proves_password(session: SessionData, user: User) -> bool:
    return constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash())


def account_named_by(session: SessionData) -> User | None:
    """The one that it signed in to, whether or not the password has changed since."""
    return User.objects.filter(pk=session[SESSION_KEY]).first() if SESSION_KEY in session else None


def bind_old_session(key: str, session: SessionData) -> None:
    """A session from before version 0.3.0 names a player and no device.

    The migration made a device for each browser without an account. It could not read the signed
    sessions, so one that is signed in gets its device here.
    """
    if DEVICE_KEY in session or PLAYER_KEY not in session:
        return
    if (user := account_named_by(session)) and proves_password(session, user):
        mark = salted_hmac("old session", key).hexdigest()
        device: Device | None = Device.objects.get_or_create(mark=mark, defaults={"user": user})[0]
    else:
        device = (
            Device.objects.filter(mark=f"household {session.get('household')}").first()
            or Device.objects.filter(
                accesses__player=session[PLAYER_KEY], accesses__way=Way.MADE
            ).first()
        )
    if device:
        session[DEVICE_KEY] = str(device.pk)


def devices_of(player: Player) -> QuerySet[Device]:
    """Those that hold all that is theirs."""
    holds = Q(pk__in=player.accesses.filter(scope="").values("device"))
    return Device.objects.filter(holds | Q(user=player.user_id) if player.user_id else holds)


def loans_of(player: Player) -> QuerySet[Access]:
    return player.accesses.filter(way=Way.LOAN).select_related("device").order_by("pk")


def has_another_way_in(player: Player, device: Any) -> bool:
    return player.user_id is not None or devices_of(player).exclude(pk=device).exists()


def players_on(devices: Iterable[Any]) -> set[int]:
    """The key of everyone whom these devices may play as, if only on loan."""
    held = Access.objects.filter(device__in=devices).values_list("player", flat=True)
    return {*held, *Player.objects.filter(user__devices__in=devices).values_list("pk", flat=True)}


def housemates_of(player: Player) -> list[Player]:
    """The others on any of their devices, or in their account."""
    if not player.pk:
        return []
    keys = players_on(list(devices_of(player).values_list("pk", flat=True)))
    found = Q(pk__in=keys) | Q(user=player.user_id) if player.user_id else Q(pk__in=keys)
    return list(Player.objects.filter(found).exclude(pk=player.pk).order_by("pk"))


def sign_out_devices(devices: QuerySet[Device]) -> None:
    """The keys that they made for the account's players go too, or a sign-in would revive them."""
    Key.objects.filter(made_on__in=devices, player__user=F("made_on__user")).delete()
    devices.update(user=None)


def raise_epochs(players: Iterable[int]) -> None:
    """Their open sockets must show a cookie again before they move or are shown a move."""
    Player.objects.filter(pk__in=players).update(epoch=F("epoch") + 1)


def _held_by(devices: list[str]) -> Iterable[Any]:
    """A player for each `Access`. SQLite gives its `device` without hyphens."""
    statement = f"""
        SELECT p.*, a.device_id AS device, a.scope, a.is_picked,
            EXISTS (SELECT 1 FROM players_access n WHERE n.player_id = p.id AND n.is_news) AS lent
        FROM players_access a JOIN players_player p ON p.id = a.player_id
        WHERE a.device_id IN ({placeholders(devices)})
    """
    return Player.objects.raw(statement, [UUID(device).hex for device in devices])
