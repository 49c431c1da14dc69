"""The running score, records and latest games on a family's page."""

from typing import Any

from django import template
from django.utils import timezone

from games.families.models import Family, Member
from games.families.scores import boards, standings
from games.players.timezones import begins_at, zone_for

register = template.Library()


@register.simple_tag(takes_context=True)
def family_scores(
    context: template.Context,
    family: Family,
    members: list[Member],
    you: Member,
    books_today: dict[Member, int],
) -> dict[str, Any]:
    zone = zone_for(context["request"])
    month_began = begins_at(timezone.localdate(timezone=zone).replace(day=1), zone)
    scores = standings.scores_of(family, members, month_began)
    return {
        "wins": boards.score_board(scores, books_today, you),
        "records": [boards.record_shown(each) for each in standings.records_in(scores)],
        "games": boards.game_list(family, standings.recent_games(family), members, zone),
    }
