"""The time zone that a browser says it is in."""

from datetime import UTC, date, datetime, time, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

ZONE_COOKIE = "gofish_zone"


def zone_for(request: HttpRequest) -> tzinfo:
    """The zone that the browser told, or the site's if it told none that exists."""
    name = request.COOKIES.get(ZONE_COOKIE, "")
    return ZoneInfo(name) if name and name in _zone_names() else timezone.get_default_timezone()


def begins_at(day: date, zone: tzinfo) -> datetime:
    """In UTC, where subtracting gives real hours even across a change of the clocks."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


@cache
def _zone_names() -> set[str]:
    return available_timezones()
