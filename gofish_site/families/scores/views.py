"""The pages behind the boards. Only members open them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dailydeal import days
from games.players.identity import current_player, current_viewer
from games.tables.play.secrecy import require_may_see
from games.tables.storage import store
from games.tables.views.finished import look_back_from
from gofish_site.families.models import Family, Member
from gofish_site.families.scores.daily import WEEK, DailyResults, average_skill
from gofish_site.families.scores.models import FamilyGame, SeatResult
from gofish_site.families.scores.presenting import day_called
from gofish_site.families.views.access import for_members


@require_safe
@for_members
def look_back(
    request: HttpRequest, family: Family, members: list[Member], you: Member, game_id: str
) -> HttpResponse:
    """From the reader's own seat if they played, and otherwise as someone who watched."""
    games = FamilyGame.objects.filter(family=family, game=int(game_id))
    if not (address := games.values_list("game__table__token", "game__number").first()):
        raise Http404
    state = store.load(*address)
    require_may_see(state, current_viewer(request))
    played = SeatResult.objects.filter(game=state.game_id, player=you.player_id).first()
    own = state.seats[played.seat] if played else None
    return look_back_from(request, state, own, "families/scores/look_back.html", family=family)


@require_safe
@for_members
def head_to_head(
    request: HttpRequest, family: Family, members: list[Member], you: Member, member_id: str
) -> HttpResponse:
    others = [each for each in members if each != you]
    rival = next((each for each in others if each.pk == int(member_id)), None)
    if not rival or not (reader := current_player(request)):
        raise Http404
    today = days.today_for(request)
    results = DailyResults.read(family, [you, rival], reader, days.FIRST_DAY, today + days.ONE_DAY)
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
        "level": len(deals) - won - lost,
        "deals": [(day_called(day, today), a.books, b.books) for day, a, b in deals[:WEEK]],
        "others": [each for each in others if each != rival],
    }
    return render(request, "families/scores/head_to_head.html", context)
