"""Whose day it is. A day is open for the 50 hours in which it is today somewhere on Earth."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from datetime import timezone as fixed_offset
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

ZONE_COOKIE = "gofish_zone"
FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)
EARLIEST_ZONE = fixed_offset(timedelta(hours=14))
LATEST_ZONE = fixed_offset(timedelta(hours=-12))


def zone_for(request: HttpRequest) -> tzinfo:
    """The zone that the browser told, or the site's if it told none that exists."""
    name = request.COOKIES.get(ZONE_COOKIE, "")
    return ZoneInfo(name) if name and name in _zone_names() else timezone.get_default_timezone()


def today_for(request: HttpRequest) -> date:
    return timezone.localdate(timezone=zone_for(request))


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def begins_at(day: date, zone: tzinfo) -> datetime:
    """In UTC, where subtracting gives real hours even across a change of the clocks."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def closes_at(day: date) -> datetime:
    return begins_at(day + ONE_DAY, LATEST_ZONE)


def oldest_open_day() -> date:
    return timezone.localdate(timezone=LATEST_ZONE)


def has_begun(day: date) -> bool:
    return day <= timezone.localdate(timezone=EARLIEST_ZONE)


def is_closed(day: date) -> bool:
    return day < oldest_open_day()


@cache
def _zone_names() -> set[str]:
    return available_timezones()
