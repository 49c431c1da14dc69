"""The chart of a player's skill over their latest games."""

from statistics import mean
from typing import Any

from django.db.models import QuerySet

from games.tables.models import Seat
from games.tables.storage.skills import recent_skills

CHART_WIDTH, CHART_HEIGHT = 300, 100
WIDEST_STEP = 60


def skill_over_time(seats: QuerySet[Seat]) -> dict[str, Any] | None:
    """What `tables/_skill_over_time.html` needs as `skill_over_time`. None before a first game."""
    if not (results := recent_skills(seats)):
        return None
    step = min(WIDEST_STEP, CHART_WIDTH // max(len(results) - 1, 1))
    left = (CHART_WIDTH - step * (len(results) - 1)) // 2
    points = [
        {"x": left + place * step, "y": CHART_HEIGHT - result.skill, "result": result}
        for place, result in enumerate(results)
    ]
    return {
        "points": points,
        "latest": results[-1].skill,
        "average": round(mean(result.skill for result in results)),
        "any_helped": any(result.helped for result in results),
    }
