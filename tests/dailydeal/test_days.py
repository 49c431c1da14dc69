from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from django.utils import timezone

from dailydeal import days
from dailydeal.models import Attempt
from tests.dailydeal.results import CLOSING, DAY
from tests.dailydeal.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

UTC_PLUS_14, UTC_MINUS_12 = "Pacific/Kiritimati", "Etc/GMT+12"
SECOND = timedelta(seconds=1)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "midnight"),
    [
        (UTC_PLUS_14, "2026-06-09 10:00"),
        ("Asia/Kathmandu", "2026-06-09 18:15"),
        (None, "2026-06-10 00:00"),
        (UTC_MINUS_12, "2026-06-10 12:00"),
    ],
)
def test_the_deal_changes_at_the_players_own_midnight(clock, zone, midnight):
    clock.move_to(utc(midnight) - SECOND)
    visitor = Visitor(zone).look()
    assert visitor.day_shown == "2026-06-09"
    assert visitor.read("#next-deal") == "Next deal in 1 minute"
    assert visitor.deal().title == "Daily Deal 160"
    clock.shift(SECOND)
    assert visitor.look().day_shown == "2026-06-10"
    assert visitor.deal().title == "Daily Deal 161"


@pytest.mark.parametrize(
    ("zone", "day", "begins", "hours"),
    [
        ("America/New_York", date(2026, 3, 8), "2026-03-08 05:00", 23),
        ("America/New_York", date(2026, 11, 1), "2026-11-01 04:00", 25),
        pytest.param("America/Havana", date(2026, 3, 8), "2026-03-08 05:00", 23, id="no midnight"),
        pytest.param("America/Havana", date(2026, 11, 1), "2026-11-01 04:00", 25, id="two of them"),
    ],
)
def test_a_short_or_long_day_advances_by_one(clock, zone, day, begins, hours):
    visitor, start, length = Visitor(zone), utc(begins), timedelta(hours=hours)
    shown = []
    for moment in (start - SECOND, start, start + length - SECOND, start + length):
        clock.move_to(moment)
        shown.append((date.fromisoformat(visitor.look().day_shown) - day).days)
    assert shown == [-1, 0, 0, 1]
    clock.move_to(start - timedelta(hours=2))
    assert visitor.look().read("#next-deal") == "Next deal in 2 hours"
    clock.move_to(start + timedelta(hours=hours - 23))
    assert visitor.look().read("#next-deal") == "Next deal in 23 hours"


@pytest.mark.parametrize(
    "zone", ["", "undefined", "Mars/Olympus", "Europe", "../UTC", "+99:00", "é" * 900]
)
def test_a_nonsense_zone_gets_the_sites_own_day(settings, zone):
    settings.TIME_ZONE = "Pacific/Auckland"
    visitor = Visitor(zone)
    assert visitor.look().day_shown == "2026-06-11"
    assert visitor.deal().title == "Daily Deal 162"


def test_a_day_is_open_exactly_while_it_is_today_in_some_zone(clock):
    zones = [ZoneInfo(name) for name in available_timezones()]
    opening = utc("2026-06-09 10:00")
    seen = []
    for moment in (opening - SECOND, opening, CLOSING - SECOND, CLOSING):
        clock.move_to(moment)
        somewhere = DAY in {timezone.localdate(timezone=zone) for zone in zones}
        seen.append((somewhere, days.has_begun(DAY) and not days.is_closed(DAY)))
    assert seen == [(False, False), (True, True), (True, True), (False, False)]
    assert days.closes_at(DAY) == CLOSING


@pytest.mark.parametrize("day", ["2026-06-11", "2031-01-01", "2026-06-01", "2026-02-30", "soon"])
def test_a_date_in_the_form_cannot_choose_the_deal(day):
    Visitor().look().submit("form#daily-start", day=day)
    assert Attempt.objects.get().day == DAY


def test_changing_zone_gives_no_second_try_at_a_day():
    visitor = Visitor(UTC_PLUS_14).deal()
    ahead = visitor.url
    visitor.fly_to(UTC_MINUS_12).deal()
    assert visitor.look("2026-06-11").read("#play") == "Carry on"
    assert visitor.submit("form#daily-start").url == ahead
    assert visitor.fly_to("Pacific/Auckland").deal().url == ahead
    assert Attempt.objects.count() == 2
