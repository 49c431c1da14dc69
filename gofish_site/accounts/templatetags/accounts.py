from django import template
from django.http import HttpRequest

from games.players.identity import is_shut_out

register = template.Library()


@register.filter
def shut_out(request: HttpRequest | str) -> bool:
    """Error pages are drawn without a request."""
    return isinstance(request, HttpRequest) and is_shut_out(request)
