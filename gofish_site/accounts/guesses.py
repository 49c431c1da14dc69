"""Limits on wrong passwords and recovery codes, for each account and for each address."""

import time
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from typing import Literal, TypeAlias, TypeVar

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.players.limits import client_address

T = TypeVar("T")
Secret: TypeAlias = Literal["password", "code"]

WINDOW = 15 * 60
MOST_FOR_AN_ACCOUNT = 10
# A whole class behind one address may each get it wrong twice.
MOST_FOR_AN_ADDRESS = 100


class TooManyGuessesError(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class _Counter:
    """Its window opens with the first guess."""

    def __init__(self, subject: str, most: int) -> None:
        self.most = most
        self.name = "guesses:" + salted_hmac("guesses", subject, algorithm="sha256").hexdigest()
        self.ends_at: float = cache.get_or_set(self.name, time.time() + WINDOW, WINDOW) or 0
        self.key = f"{self.name}:{self.ends_at}"

    def take(self) -> bool:
        cache.add(self.key, 0, WINDOW)
        try:
            return cache.incr(self.key) <= self.most
        except ValueError:
            # Redis went away just then, and the count with it.
            cache.add(self.key, 1, WINDOW)
            return True

    def give_back(self) -> None:
        with suppress(ValueError):  # The window has closed.
            cache.decr(self.key)

    def clear(self) -> None:
        cache.delete_many([self.name, self.key])


def guess(
    request: HttpRequest, secret: Secret, username: str, check: Callable[[], T | None]
) -> T | None:
    """What `check` finds, or None for a wrong guess. Raises TooManyGuessesError.

    A guess counts until it proves right, so that many sent at once cannot all slip through.
    Unknown usernames are counted too, or the limit would tell which ones exist.
    """
    account = _Counter(f"{secret}:{username}", MOST_FOR_AN_ACCOUNT)
    address = _Counter(f"address:{client_address(request)}", MOST_FOR_AN_ADDRESS)
    full = [counter for counter in (account, address) if not counter.take()]
    found = None if full else check()
    if full or found:
        account.give_back()
        address.give_back()
    if full:
        seconds = max(counter.ends_at for counter in full) - time.time()
        raise TooManyGuessesError(max(1, ceil(seconds)))
    if found:
        # Also after a recovery, since the password that was being guessed at is gone.
        _Counter(f"password:{username}", MOST_FOR_AN_ACCOUNT).clear()
    return found
