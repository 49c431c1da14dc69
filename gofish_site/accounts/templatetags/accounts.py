from django import template
from django.http import HttpRequest

from games.players.identity import is_shut_out, rights_here
from games.players.models import Player

register = template.Library()


@register.filter
def shut_out(request: HttpRequest | str) -> bool:
    """Error pages are drawn without a request."""
    return isinstance(request, HttpRequest) and is_shut_out(request)


@register.filter
def newly_lent(request: HttpRequest) -> list[Player]:
    page = request.resolver_match.url_name if request.resolver_match else None
    return rights_here(request).newly_lent if page != "table" and request.method == "GET" else []
