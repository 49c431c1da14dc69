from copy import deepcopy
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.players.models import Player
from games.tables.models import Table
from tests.people import Person
from tests.tables.helpers import all_at_once

pytestmark = pytest.mark.django_db


def copy_of(person):
    """The same page and cookies, as the second half of a double tap has."""
    twin = Person()
    twin.page, twin.client.cookies = person.page, deepcopy(person.client.cookies)
    return twin


@pytest.mark.django_db(transaction=True)
def test_a_double_tap_on_a_first_visit_makes_one_player_and_one_game():
    first = Person().get("/")
    taps = [copy_of(first) for _ in range(4)]
    all_at_once([lambda tap=tap: tap.submit("form#new-game") for tap in taps])
    assert (Player.objects.count(), Table.objects.count()) == (1, 1)
    assert all(tap.hand == taps[0].hand != [] for tap in taps)


def test_the_form_cookie_alone_soon_stops_being_a_way_in():
    person = Person().get("/")
    later = copy_of(person)
    person.submit("form#new-game")
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        assert later.submit("form#new-game").player != person.player
    assert later.get(person.url).hand == []


def test_the_cookie_lasts_400_days_and_is_renewed_by_use():
    person = Person().play_computer()
    hand, start = person.hand, timezone.now()
    assert person.client.cookies["gofish_session"]["max-age"] == 400 * 86400
    for days in (399, 798):
        with time_machine.travel(start + timedelta(days=days)):
            assert person.reload().hand == hand
            assert person.response.cookies["gofish_session"]["max-age"] == 400 * 86400
    with time_machine.travel(start + timedelta(days=1199)):
        assert person.reload().hand == []


def test_with_cookies_blocked_a_page_says_so():
    person = Person().get("/")
    person.client.cookies.clear()
    assert "Go Fish needs cookies" in person.submit("form#new-game").text
    assert not Player.objects.exists()
