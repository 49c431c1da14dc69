"""Every error page: what happened in plain words, and the next step."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


def apology(status: int, heading: str, advice: str) -> HttpResponse:
    """Rendered without the request, so that it needs neither a session nor the database."""
    page = render_to_string("site/apology.html", {"heading": heading, "advice": advice})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return apology(400, _("We could not follow that"), _("Nothing was changed. Please try again."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return apology(
        403, _("That belongs to someone else"), _("You can start a game of your own instead.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return apology(
        404,
        _("Nothing is swimming here"),
        _("If someone sent you a link, check that you have all of it, or ask for their code."),
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return apology(
        500, _("Our line got tangled"), _("Your games are saved. Please try again in a moment.")
    )


def unavailable(request: HttpRequest) -> HttpResponse:
    response = server_error(request)
    response.status_code = 503
    response["Retry-After"] = "2"
    return response


def unreadable_game(request: HttpRequest) -> HttpResponse:
    return apology(
        500, _("Sorry, we cannot open this game"), _("Your other games are not affected.")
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
    return apology(
        403, _("That page was out of date"), _("Nothing was changed. Go back and try again.")
    )
