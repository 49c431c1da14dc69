"""Limits on wrong passwords, recovery codes and keys, for each account and for each address."""

from collections.abc import Callable
from typing import Literal, TypeAlias, TypeVar

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.players.limits import Rate, client_address

T = TypeVar("T")
Secret: TypeAlias = Literal["password", "code", "key"]

WINDOW = 15 * 60
MOST_FOR_AN_ACCOUNT = 10
# A whole class behind one address may each get it wrong twice.
MOST_FOR_AN_ADDRESS = 100


class TooManyGuessesError(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.seconds = seconds


def guess(
    request: HttpRequest, secret: Secret, username: str, check: Callable[[], T | None]
) -> T | None:
    """What `check` finds, or None for a wrong guess. Raises TooManyGuessesError.

    A guess counts until it proves right, so that many sent at once cannot all slip through.
    Unknown usernames are counted too, or the limit would tell which ones exist.
    """
    for_account = Rate("guesses", MOST_FOR_AN_ACCOUNT, WINDOW, "")
    for_address = Rate("guesses", MOST_FOR_AN_ADDRESS, WINDOW, "")
    counts = (
        (for_account, _hashed(f"{secret}:{username}")),
        (for_address, _hashed(f"address:{client_address(request)}")),
    )
    waits = [rate.wait_for(who) for rate, who in counts if rate.count(who) > rate.most]
    found = None if waits else check()
    if waits or found:
        for rate, who in counts:
            rate.give_back(who)
    if waits:
        raise TooManyGuessesError(max(waits))
    if found and secret != "key":
        # Also after a recovery, since the password that was being guessed at is gone.
        for_account.forget(_hashed(f"password:{username}"))
    return found


def _hashed(subject: str) -> str:
    """So that the cache holds no username."""
    return salted_hmac("guesses", subject, algorithm="sha256").hexdigest()
