"""How much one address or player may do. The counts live in the cache, so processes share them.

Each limit is far above what a class behind one address does. docs/dev/serving.md lists them.
"""

import random
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from math import ceil

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class LimitError(Exception):
    def __init__(self, sentence: Promise | str, retry_after: int) -> None:
        super().__init__(retry_after)
        self._sentence, self.retry_after = sentence, retry_after

    @property
    def sentence(self) -> str:
        """In the language of whoever reads it, which a worker does not know."""
        return str(self._sentence)


@dataclass(frozen=True, slots=True)
class Rate:
    """At most `most` in a spell of `seconds`, which begins with the first of them."""

    name: str
    most: int
    seconds: int
    sentence: Promise | str

    def spend(self, who: object, amount: int = 1) -> None:
        """Raises LimitError for one too many."""
        if self.count(who, amount) > self.most:
            raise LimitError(self.sentence, self.wait_for(who))

    def check(self, who: object) -> None:
        """Raises LimitError if none is left."""
        if cache.get(self._key(who), 0) >= self.most:
            raise LimitError(self.sentence, self.wait_for(who))

    def count(self, who: object, amount: int = 1) -> int:
        key = self._key(who)
        with suppress(ValueError):
            return cache.incr(key, amount)
        if not cache.add(key, amount, self.seconds):
            # Another request has just begun the spell.
            with suppress(ValueError):
                return cache.incr(key, amount)
        cache.set(f"{key}:ends", time.time() + self.seconds, self.seconds)
        return amount

    def wait_for(self, who: object) -> int:
        """Seconds until the spell is over."""
        ends: float = cache.get(f"{self._key(who)}:ends", time.time() + self.seconds)
        return max(1, ceil(ends - time.time()))

    def give_back(self, who: object) -> None:
        with suppress(ValueError):  # The spell is over.
            cache.decr(self._key(who))

    def forget(self, who: object) -> None:
        cache.delete(self._key(who))

    def _key(self, who: object) -> str:
        return f"limit:{self.name}:{who}"


@dataclass(slots=True)
class Meter:
    """Spends for `who`, or for nobody if that is None."""

    who: object
    lasting: bool = False
    """A socket's, which spares the cache by reporting a little at a time."""
    unreported: dict[str, int] = field(default_factory=dict)

    def spend(self, rate: Rate, amount: int = 1) -> None:
        """Raises LimitError."""
        allowed = rate.most // UNREPORTED_SHARE if self.lasting else 0
        owed = self.unreported.get(rate.name, 0) + amount
        self.unreported[rate.name] = min(owed, allowed)
        if owed > allowed and self.who is not None:
            rate.spend(self.who, owed)
            self.unreported[rate.name] = 0


@dataclass(slots=True)
class Place:
    """One of a limited few. It lapses unless renewed, so a crash cannot keep it for ever."""

    key: str
    renewed_at: float = field(default_factory=lambda: time.time(), compare=False)

    def give_up(self) -> None:
        cache.delete(self.key)


@dataclass(frozen=True, slots=True)
class Places:
    """At most `most` at once."""

    name: str
    most: int

    def take(self, who: object) -> Place:
        """Raises LimitError."""
        keys = [f"limit:{self.name}:{who}:{number}" for number in range(self.most)]
        # Not the first, which a killed process may still be holding.
        if cache.add(key := random.choice(keys), 1, PLACE_KEPT):
            return Place(key)
        taken = cache.get_many(keys)
        for key in keys:
            if key not in taken and cache.add(key, 1, PLACE_KEPT):
                return Place(key)
        raise LimitError(_("Too many tables are open. Close some and try again."), 10)


def renew(places: Iterable[Place]) -> None:
    """Those that are due, in one trip to the cache."""
    now = time.time()
    if due := [place for place in places if now - place.renewed_at >= RENEW_PLACE_EVERY]:
        cache.set_many({place.key: 1 for place in due}, PLACE_KEPT)
    for place in due:
        place.renewed_at = now


PLACE_KEPT = 180
RENEW_PLACE_EVERY = 45
"""Seconds."""
UNREPORTED_SHARE = 300
"""A socket may run ahead of the shared count by one part in this many of a limit."""

# For each address.
WRONG_CODES = Rate("codes", 200, 600, _("Too many wrong codes have been tried from here."))
NEW_PLAYERS = Rate("players", 1000, 600, _("A great many people have just joined from here."))
NEW_TABLES = Rate("tables", 1500, 600, _("A great many games have just been started from here."))
NEW_PACKS = Rate("packs", 500, 600, _("A great many packs have just been made from here."))
LISTS_READ = Rate("lists", 3000, 60, _("That is faster than we can keep up with."))
ONLOOKER_SOCKETS = Places("onlookers", 300)
# For all of a browser's or an account's players together: see `Viewer.counted_as`.
MOVES = Rate("moves", 3000, 60, _("That is faster than we can keep up with."))
LOOKS = Rate("looks", 3000, 60, MOVES.sentence)
CATCHING_UP = Rate("steps", 3000, 60, MOVES.sentence)
"""Steps sent many at a time. Beyond it a screen gets the present table and a recap."""
REACTIONS = Rate("reactions", 60, 30, _("That is plenty of cheering for now."))
SOCKETS = Places("sockets", 30)


def client_address(request: HttpRequest) -> str:
    """Whom to count a request against. For IPv6 it is the /64, which one household has whole."""
    return address_from(
        request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")
    )


def address_from(peer: str, forwarded_for: str) -> str:
    """Each trusted proxy vouches for the address before it in the header, and nobody else does."""
    address, earlier = _parsed(peer), forwarded_for.split(",")
    while address and earlier and any(address in proxies for proxies in settings.TRUSTED_PROXIES):
        if not (vouched_for := _parsed(earlier.pop())):
            break
        address = vouched_for
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
