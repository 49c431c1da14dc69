"""A family's page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.players.identity import current_player
from gofish_site.families.models import Family
from gofish_site.families.roster import members_of


@require_safe
def family_page(request: HttpRequest, token: str) -> HttpResponse:
    family = get_object_or_404(Family, token=token)
    members, player = members_of(family), current_player(request)
    if not (you := next((each for each in members if each.player == player), None)):
        raise Http404
    context = {"family": family, "members": members, "you": you}
    return render(request, "families/family.html", context)
