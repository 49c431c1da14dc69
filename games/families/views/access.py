"""Who may see a family. To anyone else its inner pages do not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.families.exceptions import OvertakenError
from games.families.models import Family, Member
from games.families.places import has_powers, place_in, playing_in, scope_of
from games.families.roster import members_of
from games.groups.forms import posted_key
from games.players.identity import (
    borrowed_here,
    current_player,
    enter_scopes,
    lost_its_player,
    players_here,
    viewer_anywhere,
)
from games.players.models import Player

View = Callable[..., HttpResponse]


def own_place(request: HttpRequest, members: list[Member]) -> Member | None:
    """From here on, a loan for this family counts in the request."""
    if not members:
        return None
    family_id, by_player = members[0].family_id, {each.player_id: each for each in members}
    key = playing_in(family_id, by_player, viewer_anywhere(request))
    enter_scopes(request, [scope_of(family_id)])
    for player in borrowed_here(request):
        if player.pk in by_player:
            by_player[player.pk].is_on_loan = True
    return by_player.get(key or 0)


def members_here(request: HttpRequest, members: list[Member]) -> list[Member]:
    keys = {player.pk for player in players_here(request)}
    return [each for each in members if each.player_id in keys or each.is_on_loan]


def by_link(view: View) -> View:
    """Calls `view(request, family, members, you)`, where `you` is None for a visitor."""

    @wraps(view)
    def guarded(request: HttpRequest, token: str, **rest: Any) -> HttpResponse:
        if not (family := Family.objects.filter(token=token).first()):
            return _overtaken(request)
        members = members_of(family)
        you = own_place(request, members)
        if not members or (not you and _was_removed(request, family, members)):
            raise Http404
        try:
            response = view(request, family, members, you, **rest)
        except OvertakenError:
            return _overtaken(request)
        except Player.DoesNotExist:
            if lost_its_player(request):
                raise
            messages.info(request, _("That person is no longer here."))
            return redirect("family", token)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


def for_members(view: View) -> View:
    @wraps(view)
    def guarded(
        request: HttpRequest, family: Family, members: list[Member], you: Member | None, **rest: Any
    ) -> HttpResponse:
        if not you:
            raise Http404
        return view(request, family, members, you, **rest)

    return by_link(guarded)


def require_maker(members: list[Member], you: Member) -> None:
    if not has_powers(you, members[0].pk):
        raise PermissionDenied


def _overtaken(request: HttpRequest) -> HttpResponse:
    """A member's form can outlive its link, as when replacing it is tapped twice."""
    if not (key := posted_key(request, "family")):
        raise Http404
    own = place_in(key, viewer_anywhere(request))
    return redirect(own.family.url if own else "home")


def _was_removed(request: HttpRequest, family: Family, members: list[Member]) -> bool:
    """Adding a player to their device is no way back, unless a member shares it."""
    suspects: list[Player | None] = [current_player(request)]
    if not members_here(request, members):
        suspects += players_here(request)
    return family.removals.filter(player__in=[each for each in suspects if each]).exists()
