"""Recovery codes. The database holds only a hash; a cookie carries the code to its one showing."""

from hashlib import sha256
from textwrap import wrap
from unicodedata import normalize

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, get_random_string, salted_hmac

from games.players.models import User

# No vowels, so no words, and nothing that handwriting confuses, such as 5 and S.
ALPHABET = "34679BCDFHJKMNPRTWXY"
LENGTH = 20
GROUP = 4
COOKIE = "gofish_code"
COOKIE_SECONDS = 5 * 60


def random_code() -> str:
    return _grouped(get_random_string(LENGTH, ALPHABET))


def code_for_form(request: HttpRequest) -> str:
    """Unguessable, but the same for both halves of a double tap, which can thus be recognised."""
    digest = salted_hmac("recovery code", request.POST.urlencode(), algorithm="sha512").digest()
    number, base = int.from_bytes(digest), len(ALPHABET)
    return _grouped("".join(ALPHABET[number // base**place % base] for place in range(LENGTH)))


def hash_of(code: str) -> str:
    """Case, spaces and dashes do not count. With 86 bits to guess, it need not be slow."""
    letters = "".join(filter(str.isalnum, normalize("NFKC", code))).upper()
    return sha256(letters.encode()).hexdigest()


def opens(user: User, code: str) -> bool:
    return constant_time_compare(hash_of(code), user.recovery_hash)


def hand_over(response: HttpResponse, code: str) -> HttpResponse:
    response.set_cookie(
        COOKIE,
        code,
        max_age=COOKIE_SECONDS,
        path=reverse("recovery-code"),
        httponly=True,
        samesite="Lax",
    )
    return response


def handed_over(request: HttpRequest, user: User) -> str:
    code = request.COOKIES.get(COOKIE, "")
    return code if opens(user, code) else ""


def forget(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(COOKIE, path=reverse("recovery-code"), samesite="Lax")
    return response


def _grouped(letters: str) -> str:
    return "-".join(wrap(letters, GROUP))
