"""A family's page, the parts that follow who is there, and sitting down to play."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from games.families import claims, matchmaking
from games.families.guests import guests_of
from games.families.matchmaking import MOST_AT_A_TABLE, Plan
from games.families.models import Family, Member
from games.families.places import place_in
from games.families.presence import glimpses
from games.families.roster import member_named, members_of
from games.families.summaries import Summary
from games.families.views.access import by_link, for_members, members_here, own_place
from games.families.views.join import welcome
from games.families.views.manage import invitation_to
from games.players import limits
from games.players.identity import current_player, viewer_anywhere
from games.players.models import Player
from games.tables.play.refusals import Refusal
from games.tables.views.table import render_live
from games.tables.wording.refusals import sentence_for

ON_THE_BANK = 6


@require_safe
@by_link
def family_page(
    request: HttpRequest, family: Family, members: list[Member], you: Member | None
) -> HttpResponse:
    """Opening it joins nobody, because chat apps fetch links for their previews."""
    if not you:
        return welcome(request, family, members)
    context = _live_context(request, family, members, you)
    if len(members) == 1:
        context["invitation"] = invitation_to(family, request)
    return render_live(request, "families/family.html", context)


@require_safe
def family_now(request: HttpRequest, key: str) -> HttpResponse:
    """By its key, so that a member's open page follows the family to a new link."""
    place = place_in(int(key), viewer_anywhere(request))
    family = place.family if place else None
    members = members_of(family) if family else []
    if not family or not (you := own_place(request, members)):
        return HttpResponseClientRefresh()
    alone = len(members) == 1
    if request.GET.get("link") != family.token or ("alone" in request.GET and not alone):
        return HttpResponseClientRedirect(family.url)
    return render(request, "families/_now.html", _live_context(request, family, members, you))


@require_POST
@for_members
def play(request: HttpRequest, family: Family, members: list[Member], you: Member) -> HttpResponse:
    limits.MOVES.spend(you.player_id)
    plan = next((each for each in Plan if each == request.POST.get("plan")), Plan.ASK_ME)
    party = _party(request, family, members, you)
    if len(party) > MOST_AT_A_TABLE:
        messages.info(request, sentence_for(Refusal.NO_ROOM))
        return redirect(family.url)
    if token := matchmaking.gather(family, party, plan):
        return redirect("table", token)
    if plan is Plan.NEXT_GAME:
        messages.info(request, sentence_for(Refusal.NO_ROOM))
    beside = "&".join(f"beside={player.pk}" for player in party[1:])
    return redirect(f"{family.url}busy/?{beside}".rstrip("?"))


@require_safe
@for_members
def busy(request: HttpRequest, family: Family, members: list[Member], you: Member) -> HttpResponse:
    seen = [each for each in glimpses([family])[family.pk] if not each.is_spent(you.player_id)]
    if not (tables := matchmaking.busy_among(seen)):
        return redirect(family.url)
    beside = request.GET.getlist("beside")
    room = MOST_AT_A_TABLE - 1 - len(beside)
    has_room = [each for each in tables if not each.closed and len(each.people) <= room]
    context = {
        "family": family,
        "table": (has_room or tables)[0],
        "has_room": bool(has_room),
        "beside": beside,
    }
    return render(request, "families/busy.html", context)


def _party(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> list[Player]:
    player = you.player
    sharers = [each.player for each in members_here(request, members) if each != you]
    if "party_chosen" not in request.POST:
        return matchmaking.usual_party(family, player, sharers)
    return [player, *(each for each in sharers if str(each.pk) in request.POST.getlist("beside"))]


def _live_context(
    request: HttpRequest, family: Family, members: list[Member], you: Member
) -> dict[str, Any]:
    summary = Summary(family, glimpses([family])[family.pk], you.player_id)
    here = summary.others_here
    guests = (summary.last_seated | here) - {each.player_id for each in members}
    asked = list(claims.standing().filter(family=family).select_related("player").order_by("pk"))
    sharers = [each for each in members_here(request, members) if each != you]
    party = matchmaking.usual_party(family, you.player, [each.player for each in sharers])
    shown = sorted(members, key=lambda each: (each.player_id not in here, each != you))
    has_loan = any(each.is_on_loan for each in members)
    namesake = member_named(members[: members.index(you)], you.player.name)
    return {
        "family": family,
        "members": members,
        "you": you,
        "summary": summary,
        "bank": [(each, each.player_id in here) for each in members if each in shown[:ON_THE_BANK]],
        "sharers": [(each, each.player in party) for each in sharers],
        "guests": guests_of(family).filter(pk__in=guests) if guests else [],
        "questions": claims.questions_for(you, members, asked),
        "own_claim": next((each for each in asked if each.player == current_player(request)), None),
        "namesake": namesake if you.is_new and not has_loan else None,
        "has_loan": has_loan,
    }
