"""Two members' Daily Deals, side by side."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dailydeal import days
from dailydeal.families.results import WEEK, DailyResults, average_skill
from games.families.models import Family, Member
from games.families.scores.boards import day_called
from games.families.views.access import for_members


@require_safe
@for_members
def head_to_head(
    request: HttpRequest, family: Family, members: list[Member], you: Member, member_id: int
) -> HttpResponse:
    others = [each for each in members if each != you]
    rival = next((each for each in others if each.pk == member_id), None)
    if not rival:
        raise Http404
    today = days.today_for(request)
    results = DailyResults.read(
        family, [you, rival], you.player, days.FIRST_DAY, today + days.ONE_DAY
    )
    deals = results.shared_by(you, rival)
    won = sum(ours.books > theirs.books for _day, ours, theirs in deals)
    lost = sum(ours.books < theirs.books for _day, ours, theirs in deals)
    sides = [
        {
            "member": member,
            "days_won": days_won,
            "mood": "pleased" if days_won == max(won, lost) else "",
            "skill": average_skill(played),
        }
        for member, days_won, played in (
            (you, won, [ours for _day, ours, _theirs in deals]),
            (rival, lost, [theirs for _day, _ours, theirs in deals]),
        )
    ]
    context = {
        "family": family,
        "sides": sides,
        "shows_skill": results.shows_skill,
        "level": len(deals) - won - lost,
        "deals": [(day_called(day, today), a.books, b.books) for day, a, b in deals[:WEEK]],
        "others": [each for each in others if each != rival],
    }
    return render(request, "dailydeal/families/head_to_head.html", context)
