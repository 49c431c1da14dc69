from django import template
from django.http import HttpRequest

from games.players.identity import current_account, current_device, current_player
from games.players.models import Access, Way

register = template.Library()

WHERE_GAMES_ARE_SOUGHT = ("home", "table", "daily", "family")


@register.filter
def may_miss_games(request: HttpRequest | str) -> bool:
    """In a home-screen app: a stranger, or someone who played before looking for their games."""
    if not isinstance(request, HttpRequest) or not request.resolver_match:
        return False
    page = request.resolver_match.url_name
    if page == "me":
        keyed = Access.objects.filter(device=current_device(request), way=Way.KEY)
        return not (current_account(request) or keyed.exists())
    return page in WHERE_GAMES_ARE_SOUGHT and not current_player(request)
