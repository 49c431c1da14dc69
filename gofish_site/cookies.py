"""Middleware for the site's cookies."""

from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.contrib.sessions.backends.base import UpdateError
from django.http import HttpRequest, HttpResponse

from games.players.sessions import SessionStore, own_cookie, unused_cookie
from gofish_site import errors

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]


def secure_over_https(get_response: Handler) -> Handler:
    """It goes by each request, since one site may be opened both at home and through a tunnel."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if settings.HTTPS or request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def keep_session(get_response: Handler) -> Handler:
    """In place of Django's, which clears or writes over any cookie that it does not know."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            name = own_cookie(request.COOKIES)
            arrived = request.session = SessionStore(request.COOKIES[name] if name else None)
            response = get_response(request)
            if request.session.is_empty():
                if arrived.was_given_here:
                    response.delete_cookie(name, samesite="Lax")
            elif request.session.modified and response.status_code < 500:
                _save(request, response, name, arrived)
        except errors.DATABASE_FAILURES as error:
            return errors.unavailable(request, error)
        return response

    return middleware


def _save(request: HttpRequest, response: HttpResponse, name: str, arrived: SessionStore) -> None:
    try:
        request.session.save()
    except UpdateError as error:
        if isinstance(error.__context__, errors.DATABASE_FAILURES):
            raise error.__context__ from None
        # Another tab has just signed in or out, and the cookie that it got stands.
        return
    key = request.session.session_key or ""
    if key != arrived.opened and not arrived.was_given_here:
        name = unused_cookie(request.COOKIES)
    response.set_cookie(name, key, settings.SESSION_COOKIE_AGE, httponly=True, samesite="Lax")
