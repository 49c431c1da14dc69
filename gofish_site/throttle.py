"""Applies the limits for each address to whichever view a request reaches."""

from contextvars import ContextVar
from typing import Any

from django.db.models import Model
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from games.lobby import views as lobby
from games.players import limits
from games.players.models import Player
from games.tables.models import Table
from gofish_site import errors
from gofish_site.middleware import Handler

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class ThrottleMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        before = _request.set(request)
        try:
            response = self.get_response(request)
        finally:
            _request.reset(before)
        if response.status_code == 404 and _tries_a_code(request):
            limits.WRONG_CODES.count(limits.client_address(request))
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        try:
            # Right codes wait too, or the refusals would tell a guesser which ones are wrong.
            if _tries_a_code(request):
                limits.WRONG_CODES.check(limits.client_address(request))
        except limits.LimitError as error:
            return errors.too_many(request, error)
        return None


def _tries_a_code(request: HttpRequest) -> bool:
    view = request.resolver_match.func if request.resolver_match else None
    return view is lobby.by_code or (
        view is lobby.join and ("code" in request.GET or "code" in request.POST)
    )


@receiver(pre_save, sender=Player)
@receiver(pre_save, sender=Table)
def _count_new_row(sender: type[Model], instance: Model, **details: Any) -> None:
    """Counted where they are stored, so that no way of making one can be overlooked."""
    if instance.pk is None and (request := _request.get()):
        rate = limits.NEW_PLAYERS if sender is Player else limits.NEW_TABLES
        rate.spend(limits.client_address(request))
