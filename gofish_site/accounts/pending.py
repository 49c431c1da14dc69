"""A sign-in that waits to be told who is who. Until then nothing stored has changed.

The proof of the password travels in a cookie that is tied to the browser's form cookie, so it is
worthless after any signing in or out there, and after a change of password.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.players.identity import current_account, players_here
from games.players.models import User

COOKIE = "gofish_signin"
COOKIE_PATH = "/account/"
MINUTES = 30


def must_ask(request: HttpRequest, user: User) -> bool:
    guests = [] if current_account(request) else players_here(request)
    return bool(guests) and len(guests) + len(user.player.with_housemates()) > 2


def begin(request: HttpRequest, response: HttpResponse, user: User) -> HttpResponse:
    response.set_signed_cookie(
        COOKIE,
        f"{user.pk}:{_proof(request, user)}",
        max_age=MINUTES * 60,
        path=COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def waiting_user(request: HttpRequest) -> User | None:
    value = request.get_signed_cookie(COOKIE, default="", max_age=MINUTES * 60) or ""
    key, _, proof = value.partition(":")
    user = User.objects.filter(pk=key).first() if key else None
    return user if user and constant_time_compare(proof, _proof(request, user)) else None


def end(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(COOKIE, path=COOKIE_PATH, samesite="Lax")
    return response


def _proof(request: HttpRequest, user: User) -> str:
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    return salted_hmac("signing in", f"{browser}:{user.password}", algorithm="sha256").hexdigest()
