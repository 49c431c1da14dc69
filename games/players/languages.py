"""Which language someone reads: their own choice, or else their device's."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.players.language_names import LANGUAGES


class Form(NamedTuple):
    """A catalogue's entry that is made from a table of words, so that no scan could find it."""

    context: str
    english: str
    note: str


def active_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


@lru_cache(maxsize=256)
def tag_of(language: str) -> str:
    """As HTML and voices write it: pt-BR, zh-Hans."""
    return translation.to_locale(language).replace("_", "-")


def direction_of(language: str) -> str:
    return "rtl" if language.split("-")[0] in settings.LANGUAGES_BIDI else "ltr"


def device_language(request: HttpRequest) -> str:
    """What was picked for the whole device, or else the nearest to what its browser asks for."""
    return translation.get_language_from_request(request)


def socket_language(scope: Mapping[str, Any]) -> str:
    """`device_language`, from a socket's handshake."""
    handshake = HttpRequest()
    handshake.COOKIES = scope["cookies"]
    asked_for = dict(scope["headers"]).get(b"accept-language", b"")
    handshake.META["HTTP_ACCEPT_LANGUAGE"] = asked_for.decode("latin-1")
    return device_language(handshake)


def picked_for_device(request: HttpRequest) -> str:
    language = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return language if language in LANGUAGES else ""


def pick_for_device(response: HttpResponse, language: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.SESSION_COOKIE_AGE,
        httponly=True,
        samesite="Lax",
    )
