"""Inviting, adding, leaving, and the maker's powers."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.families import membership
from games.families.exceptions import FamilyError
from games.families.forms import FamilyForm
from games.families.guests import guests_of
from games.families.models import MOST_FAMILIES, MOST_MEMBERS, Family, Member
from games.families.places import has_powers, may_take_over, scope_of
from games.families.views.access import by_link, for_members, require_maker
from games.groups.forms import posted_key
from games.lobby.invitation import Invitation
from games.players.forms import NameField
from games.players.household import CannotAddError, add_player, player_named
from games.players.identity import current_device, players_here
from games.players.models import Player
from games.players.names import isolated
from games.tables.operations import loans
from games.tables.views.addresses import site_address

READ_OR_POST = require_http_methods(["GET", "HEAD", "POST"])


def invitation_to(family: Family, request: HttpRequest) -> Invitation:
    address = site_address(request)
    return Invitation(address, address.url + family.url, code="")


@require_safe
@for_members
def invite(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    context = {"invitation": invitation_to(family, request), "back": family.url}
    return render(request, "families/invite.html", context)


@require_safe
@for_members
def people(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    return _people_page(request, family, members, you)


@require_POST
@for_members
def add(request: HttpRequest, family: Family, members: list[Member], you: Member) -> HttpResponse:
    """A guest of the family's table, or someone on this device."""
    try:
        removed = _removed(family).filter(pk=posted_key(request, "player")).first()
        letting_back = removed is not None and has_powers(you, members[0].pk)
        if player := removed if letting_back else _person(request, family):
            membership.add(you, player, letting_back=letting_back)
            messages.info(
                request, _("{name} is in the family now.").format(name=isolated(player.name))
            )
        return redirect(family.url)
    except forms.ValidationError as error:
        complaint = error.messages[0]
    except (FamilyError, CannotAddError) as error:
        complaint = str(error)
    return _people_page(request, family, members, you, complaint)


@READ_OR_POST
@for_members
def rename(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    require_maker(members, you)
    form = FamilyForm(request.POST if request.method == "POST" else None, family)
    if form.is_valid():
        membership.rename(you, *form.chosen)
        return redirect(family.url)
    context = {"family": family, "form": form, "back": family.url}
    return render(request, "families/rename.html", context, status=400 if form.is_bound else 200)


@READ_OR_POST
@for_members
def new_link(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    require_maker(members, you)
    if request.method != "POST":
        return render(request, "families/new_link.html", {"family": family, "back": family.url})
    membership.replace_link(you)
    return redirect("family-invite", family.token)


@READ_OR_POST
@for_members
def remove(
    request: HttpRequest, family: Family, members: list[Member], you: Member, key: int
) -> HttpResponse:
    require_maker(members, you)
    if you.is_on_loan:
        raise PermissionDenied
    member = next((each for each in members if each.pk == key and each != you), None)
    if member and request.method != "POST":
        context = {"family": family, "member": member, "back": f"{family.url}people/"}
        return render(request, "families/remove.html", context)
    if request.method == "POST":
        membership.remove(you, key, new_link=request.POST.get("new_link") == "1")
    return redirect("family-people", family.token)


@READ_OR_POST
@by_link
def leave(
    request: HttpRequest, family: Family, members: list[Member], you: Member | None
) -> HttpResponse:
    if request.method == "POST":
        # The second half of a double tap finds them gone.
        if you and you.is_on_loan:
            # Only the loan ends. The place is not this device's to give up.
            held = you.player.accesses.filter(device=current_device(request))
            loans.end(held.filter(scope=scope_of(family.pk)))
        elif you:
            membership.leave(you)
            messages.info(request, _("You have left the family."))
        return redirect("home")
    if not you:
        raise Http404
    context = {
        "family": family,
        "you": you,
        "alone": len(members) == 1,
        "heir": members[1] if members[1:] and you == members[0] else None,
        "back": family.url,
    }
    return render(request, "families/leave.html", context)


@require_POST
@for_members
def take_over(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> HttpResponse:
    membership.take_over(you)
    return redirect("family-people", family.token)


def _person(request: HttpRequest, family: Family) -> Player | None:
    here = players_here(request)
    if "player" in request.POST:
        key = posted_key(request, "player")
        return next((each for each in (*here, *guests_of(family)) if each.pk == key), None)
    if not (name := NameField(required=False).clean(request.POST.get("name"))):
        raise forms.ValidationError(_("Please type their name."))
    if known := player_named(here, name):
        return known
    membership.require_room(family)
    return add_player(request, name)


def _removed(family: Family) -> QuerySet[Player]:
    return Player.objects.filter(family_removals__in=family.removals.filter(follows=None))


def _people_page(
    request: HttpRequest, family: Family, members: list[Member], you: Member, complaint: str = ""
) -> HttpResponse:
    removed, is_maker = list(_removed(family).order_by("pk")), has_powers(you, members[0].pk)
    taken = {each.player_id for each in members} | {each.pk for each in removed}
    sharers = [each for each in players_here(request) if each.pk not in taken]
    context = {
        "family": family,
        "members": members,
        "you": you,
        "is_maker": is_maker,
        "may_take_over": may_take_over(you, members[0]),
        "guests": [each for each in guests_of(family) if each not in sharers],
        "sharers": sharers,
        "removed": removed if is_maker else [],
        "complaint": complaint,
        "typed": request.POST.get("name", ""),
        "most_members": MOST_MEMBERS,
        "most_families": MOST_FAMILIES,
    }
    return render(request, "families/people.html", context, status=400 if complaint else 200)
