"""Sockets that open together are let in together, each as it would be alone."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.players.identity import viewer_for_cookie
from games.players.models import Player
from games.players.sessions import own_key
from games.players.viewer import Viewer
from games.tables.live.load import load
from games.tables.models import Game
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.sockets import admissions
from games.tables.sockets.admissions import Admission, Caller, admit_all
from tests.accounts.members import Member
from tests.people import Person
from tests.tables.helpers import friends_playing

pytestmark = [pytest.mark.django_db, pytest.mark.postgres]


def caller_of(person):
    return Caller(person.token, person.cookies, "127.0.0.1")


def test_a_crowd_shares_five_queries_and_each_table_its_state(
    django_assert_num_queries, monkeypatch
):
    people = [person for _ in range(2) for person in friends_playing("Ann", "Bo")]
    callers = [caller_of(person) for person in people]
    monkeypatch.setattr(admissions, "A_CROWD", 4)
    [first] = admit_all(callers[:1])
    assert not load.is_busy
    with django_assert_num_queries(5):
        admitted = admit_all(callers)
    assert load.is_busy
    assert [each.viewer.player_id for each in admitted] == [each.player.pk for each in people]
    assert [each.state for each in admitted] == [person.state for person in people]
    assert first.state is admitted[0].state is admitted[1].state


def test_a_cookie_proves_in_a_crowd_just_what_it_proves_alone():
    guest, lapsed = Person().play_computer(), Person().play_computer()
    Player.objects.filter(pk=guest.player.pk).update(epoch=3, preferences={"language": "de"})
    tablet = Member().add("Ann", "Ben").play_computer()
    signed_in = Member().play_computer()
    callers = [caller_of(person) for person in (guest, tablet, lapsed, signed_in)]
    callers.append(callers[-1]._replace(cookies=signed_in.sign_up().cookies))
    mangled = [{"gofish_session": key} for key in ("", "a\0b", "z" * 32)]
    callers += [callers[0]._replace(cookies=cookies) for cookies in ({}, *mangled)]
    Session.objects.filter(pk=own_key(callers[2].cookies)).update(
        expire_date=timezone.now() - timedelta(1)
    )

    viewers = [each.viewer for each in admit_all(callers)]
    # Unlike ==, repr takes in every field.
    assert repr(viewers) == repr([viewer_for_cookie(own_key(each.cookies)) for each in callers])
    assert [n for n, viewer in enumerate(viewers) if viewer != Viewer()] == [0, 1, 4]


def test_one_who_is_refused_keeps_out_nobody_else():
    broken, sound = Person().play_computer(), Person().play_computer()
    callers = [caller_of(broken), caller_of(sound)]
    callers += [callers[1]._replace(token=token) for token in ("nowhere", "a\0b")]
    Game.objects.filter(pk=broken.state.game_id).update(format=99)
    found = [type(each) for each in admit_all(callers)]
    assert found == [UnreadableGameError, Admission, NoSuchTableError, NoSuchTableError]
