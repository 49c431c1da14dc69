"""The boards, for the family's page and the Daily Deal's, which knows nothing of families."""

from datetime import date
from typing import Any

from django import template
from django.utils.safestring import SafeString

from dailydeal import days
from games.players.identity import current_player
from gofish_site.families.models import Family, Member
from gofish_site.families.roster import members_of
from gofish_site.families.scores import presenting, standings
from gofish_site.families.scores.daily import DailyResults

register = template.Library()


@register.simple_tag(takes_context=True)
def family_scores(
    context: template.Context, family: Family, members: list[Member], you: Member
) -> dict[str, Any]:
    request = context["request"]
    zone, today, reader = days.zone_for(request), days.today_for(request), current_player(request)
    assert reader
    scores = standings.scores_of(family, members, days.begins_at(today.replace(day=1), zone))
    results = DailyResults.of_week(family, members, reader, today)
    others = [each for each in members if each != you]
    return {
        "wins": presenting.score_board(scores, results, today, you),
        "records": [presenting.record_shown(each) for each in standings.records_in(scores)],
        "games": presenting.game_list(family, standings.recent_games(family), members, zone),
        "number": days.number_of(today),
        "today": presenting.day_board(members, results, today, you, closed=False),
        "has_played": results.on(today, you) is not None,
        "week": presenting.week_board(members, results, you),
        "leaves_out": bool(results.hidden),
        "rival": max(others, key=lambda each: len(results.shown[each.player_id]), default=None),
    }


@register.simple_tag(takes_context=True)
def family_days(context: template.Context, day: date) -> list[tuple[Family, SafeString]]:
    """One deal's board for each family of the player who is present."""
    if not (reader := current_player(context["request"])):
        return []
    boards = []
    for family in Family.objects.filter(members__player=reader).order_by("members__pk"):
        members = members_of(family)
        if you := next((each for each in members if each.player_id == reader.pk), None):
            results = DailyResults.read(family, members, reader, day, day)
            board = presenting.day_board(members, results, day, you, closed=days.is_closed(day))
            boards.append((family, board))
    return boards
