"""What someone with the link, who is not yet a member, can see and do."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.families import claims, membership
from games.families.exceptions import FamilyError
from games.families.models import MOST_MEMBERS, Claim, Family, Member
from games.families.views.access import by_link, for_members, members_here
from games.groups.forms import posted_key
from games.lobby.chooser import Chooser
from games.players import limits
from games.players.forms import NameField
from games.players.household import CannotAddError, switch_to
from games.players.identity import (
    current_device,
    current_player,
    current_viewer,
    ensure_player,
)
from games.players.names import isolated
from games.tables.views.table import render_live


def welcome(
    request: HttpRequest, family: Family, members: list[Member], chooser: Chooser | None = None
) -> HttpResponse:
    """It shows no member, except those who play on this very device."""
    context = {
        "family": family,
        "chooser": chooser or Chooser(request),
        "own_claim": _own_claim(request, family),
        "sharers": members_here(request, members),
    }
    return render_live(request, "families/join.html", context, status=400 if chooser else 200)


@require_POST
@by_link
def join(
    request: HttpRequest, family: Family, members: list[Member], you: Member | None
) -> HttpResponse:
    chooser = Chooser(request, sent=True)
    try:
        if chooser.is_valid():
            # Looked at first too, so that a refusal stores nobody.
            if len(members) >= MOST_MEMBERS and not members_here(request, members):
                membership.require_room(family)
            player = chooser.choose()
            membership.require_not_removed(family, player)
            switch_to(request, player)
            membership.admit(family, player)
            family.claims.filter(player=player, refused=True).delete()
            return redirect(family.url)
    except (CannotAddError, FamilyError) as error:
        chooser.add_error(None, str(error))
    return welcome(request, family, members, chooser)


@require_http_methods(["GET", "HEAD", "POST"])
@by_link
def claim(
    request: HttpRequest, family: Family, members: list[Member], you: Member | None
) -> HttpResponse:
    """They type the name, since a list to pick from would show everyone's."""
    complaint = ""
    if "withdraw" in request.POST:
        family.claims.filter(player=current_player(request) or 0).delete()
        return redirect(family.url)
    if request.method == "POST":
        try:
            if not (name := NameField(required=False).clean(request.POST.get("name"))):
                raise FamilyError(_("Please type your name."))
            player = ensure_player(request)
            limits.MOVES.spend(player.pk)
            claims.ask(family, player, current_device(request), name)
            return redirect(family.url)
        except forms.ValidationError as error:
            complaint = error.messages[0]
        except FamilyError as error:
            complaint = str(error)
    context = {
        "family": family,
        "typed": request.POST.get("name", ""),
        "complaint": complaint,
        "back": family.url,
    }
    return render(request, "families/claim.html", context, status=400 if complaint else 200)


@require_safe
def claim_now(request: HttpRequest, token: str) -> HttpResponse:
    """Nothing until there is an answer, and then the whole page anew."""
    if claims.waiting(token, current_viewer(request).player_id).exists():
        return HttpResponse(status=204)
    return HttpResponseClientRefresh()


@require_POST
@for_members
def answer(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    member = None if "no" in request.POST else posted_key(request, "member")
    try:
        if lent := claims.answer(you, posted_key(request, "claim"), member):
            messages.info(
                request, _("{name} can play from that device too.").format(name=isolated(lent.name))
            )
    except FamilyError as error:
        messages.info(request, str(error))
    return redirect(family.url)


@require_POST
@for_members
def play_as(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    """Someone on loan has no face under "Who's playing?", so they are picked here."""
    for member in members_here(request, members):
        if member.player_id == posted_key(request, "player"):
            switch_to(request, member.player)
    return redirect(family.url)


def _own_claim(request: HttpRequest, family: Family) -> Claim | None:
    return claims.standing().filter(family=family, player=current_player(request) or 0).first()
