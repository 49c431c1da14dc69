"""A family's daily boards, for its own page and for the Daily Deal's."""

from datetime import date
from typing import Any

from django import template
from django.utils.safestring import SafeString

from dailydeal import days
from dailydeal.families import boards
from dailydeal.families.results import DailyResults
from games.families.models import Family, Member
from games.families.roster import members_of
from games.players.identity import current_player

register = template.Library()


@register.simple_tag(takes_context=True)
def family_week(
    context: template.Context, family: Family, members: list[Member], you: Member
) -> dict[str, Any]:
    today = days.today_for(context["request"])
    results = DailyResults.of_week(family, members, you.player, today)
    others = [each for each in members if each != you]
    return {
        "number": days.number_of(today),
        "today": boards.day_board(members, results, today, you, closed=False),
        "books_today": {each: own.books for each in members if (own := results.on(today, each))},
        "has_played": results.on(today, you) is not None,
        "week": boards.week_board(members, results, you),
        "shows_skill": results.shows_skill,
        "leaves_out": bool(results.hidden),
        "rival": max(others, key=lambda each: len(results.shown[each.player_id]), default=None),
    }


@register.simple_tag(takes_context=True)
def family_days(context: template.Context, day: date) -> list[tuple[Family, SafeString]]:
    """One deal's board for each family of the player who is present."""
    if not (reader := current_player(context["request"])):
        return []
    found = []
    for family in Family.objects.filter(members__player=reader).order_by("members__pk"):
        members = members_of(family)
        if you := next((each for each in members if each.player_id == reader.pk), None):
            results = DailyResults.read(family, members, reader, day, day)
            board = boards.day_board(members, results, day, you, closed=days.is_closed(day))
            found.append((family, board))
    return found
