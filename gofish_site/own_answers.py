"""Lets a page tell our answers from those that a tunnel or proxy gives while the site is away."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from gofish_site.cookies import Handler

HEADER = ("Go-Fish", "1")
"""static/js/http.js believes no answer without it."""


def mark_as_ours(get_response: Handler) -> Handler:
    """It is the outermost middleware, so that error pages are marked too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault(*HEADER)
        return response

    return middleware


@require_safe
def reachable(request: HttpRequest) -> HttpResponse:
    """A page asks this before it reloads. Some proxies keep /healthz to themselves."""
    return HttpResponse(status=204)
