"""Every error page: what happened in plain words, and the next step."""

import logging
from math import ceil

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.players.identity import current_account, current_player, is_shut_out
from games.players.limits import LimitError
from games.players.names import isolated
from games.players.views import page_asked_for, wants_json
from gofish_site import health

logger = logging.getLogger(__name__)

DATABASE_FAILURES = (OperationalError, InterfaceError, InternalError)
"""The database is away, hung, full or read-only."""


def apology(
    status: int, heading: str, advice: str, origin: str = "", request: HttpRequest | None = None
) -> HttpResponse:
    """Rendered without the request, so that it needs neither a session nor the database.

    Given `request`, it offers the languages.
    """
    context = {"heading": heading, "advice": advice, "origin": origin}
    if request:
        context |= {"csrf_token": get_token(request), "back_to": page_asked_for(request)}
    page = render_to_string("site/apology.html", context)
    return HttpResponse(page, status=status)


def logged(response: HttpResponse, line: str) -> HttpResponse:
    """In place of the line that Django would write, which does not give the cause."""
    log_response("%s", line, response=response, logger=logger)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large()
    if isinstance(exception, DisallowedHost) and settings.PUBLIC_URL:
        return wrong_host(request)
    return apology(
        400,
        _("We could not follow that"),
        _("Nothing was changed. Please try again."),
        request=request,
    )


def wrong_host(request: HttpRequest) -> HttpResponse:
    advice = _("Open {address} instead.").format(address=isolated(settings.PUBLIC_URL))
    host = request.headers.get("Host", "")
    return logged(
        apology(400, _("Go Fish is at another address"), advice, settings.PUBLIC_URL),
        f"A request for {host!r} was refused, since GOFISH_PUBLIC_URL names another host.",
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_shut_out(request):
        return signed_out(request)
    return apology(
        403,
        _("That belongs to someone else"),
        _("You can start a game of your own instead."),
        request=request,
    )


def sealed(request: HttpRequest, results_url: str) -> HttpResponse:
    if is_shut_out(request):
        return signed_out(request)
    return render(request, "accounts/not_for_strangers.html", {"url": results_url}, status=403)


def signed_out(request: HttpRequest, status: int = 403) -> HttpResponse:
    return render(request, "accounts/signed_out.html", {"says_signed_out": True}, status=status)


def overtaken(request: HttpRequest) -> HttpResponse:
    """Another tab has given this browser new cookies, which this answer must leave alone."""
    request.session.modified = False
    note = _("That did not go through, because another tab has just erased or moved your games.")
    if wants_json(request):
        return JsonResponse({"refusal": note}, status=409)
    messages.info(request, note)
    return redirect("home")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return apology(
        404,
        _("Nothing is swimming here"),
        _("If someone sent you a link, check that you have all of it, or ask for their code."),
        request=request,
    )


def table_closed(request: HttpRequest, advice: str) -> HttpResponse:
    return apology(404, _("This table is closed"), advice, request=request)


def too_large() -> HttpResponse:
    return apology(
        413, _("That was too much to send"), _("Nothing was changed. Try something shorter.")
    )


def too_busy() -> HttpResponse:
    return apology(503, _("Time for a little rest"), _("The pond is very busy just now."))


def too_many(request: HttpRequest, error: LimitError) -> HttpResponse:
    minutes = ceil(error.retry_after / 60)
    when = ngettext(
        "Please try again in {minutes} minute.", "Please try again in {minutes} minutes.", minutes
    ).format(minutes=minutes)
    response = (
        JsonResponse({"refusal": error.sentence}, status=429)
        if wants_json(request)
        else apology(429, _("Time for a little rest"), f"{error.sentence} {when}", request=request)
    )
    response["Retry-After"] = error.retry_after
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    return apology(
        500,
        _("Our line got tangled"),
        _("Your games are saved. Please try again in a moment."),
        request=request,
    )


def unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    health.write_test.make_due()
    response = server_error(request)
    response.status_code = 503
    response["Retry-After"] = "2"
    return logged(response, f"The database failed: {error}")


def unreadable_game(request: HttpRequest) -> HttpResponse:
    return apology(
        500,
        _("Sorry, we cannot open this game"),
        _("Your other games are not affected."),
        request=request,
    )


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return apology(
            403,
            _("Go Fish needs cookies"),
            _(
                "A cookie is how this browser keeps your cards and games. "
                "Allow cookies for this site in the browser’s settings, then try again."
            ),
        )
    if reason.startswith(("Origin checking", "Referer checking")):
        return unknown_address(request)
    if note := _already_done(request):
        messages.info(request, note)
        return redirect("home")
    return apology(
        403,
        _("That page was out of date"),
        _("Nothing was changed. Go back and try again."),
        request=request,
    )


def unknown_address(request: HttpRequest) -> HttpResponse:
    """The form is another site's, or came through a tunnel that hides the address it was at."""
    advice = _(
        "Nothing was changed. Whoever runs this site can put it right, "
        "by setting {setting} to the address that you opened."
    ).format(setting="GOFISH_PUBLIC_URL")
    origin = request.headers.get("Origin", "an unknown address")[:200]
    return logged(
        apology(403, _("Go Fish does not know this address"), advice),
        f"A form from {origin!r} was refused. If people open this site at that address, "
        "set GOFISH_PUBLIC_URL to it and start again.",
    )


def _already_done(request: HttpRequest) -> str:
    """Signing out and erasing put every open form out of date, including their own."""
    page = request.resolver_match.url_name if request.resolver_match else None
    if page not in ("logout", "erase", "erase-everyone"):
        return ""
    player = current_player(request)
    if page == "logout" and not current_account(request):
        return _("You have signed out. Your games are safe in your account.")
    return "" if player else _("Nothing is stored about this browser.")
