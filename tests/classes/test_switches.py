"""Speed, Sound, Bigger and tips are a pupil's own. Every other setting is the teacher's."""

import json

import pytest

from games.classes import events, lessons
from games.players.models import Player
from games.players.preferences import Preferences
from tests.classes.school import key_of, under_way

pytestmark = pytest.mark.django_db


def player(name):
    return Player.objects.get(pupil=key_of(name))


def saved(name):
    return Preferences.from_json(player(name).preferences)


def switch(tablet, name, **fields):
    token = tablet.client.cookies["gofish_csrf"].value
    headers = {"Accept": "application/json", "X-CSRFToken": token}
    fields["player"] = player(name).pk
    return tablet.client.post("/settings/", fields, headers=headers).status_code


def test_a_pupils_switches_last_to_the_next_page():
    _teacher, ann, bob = under_way()
    assert switch(ann, "Ann", large_cards=1, pace="slow", sound=1) == 200
    assert (saved("Ann").large_cards, saved("Ann").pace, saved("Ann").sound) == (True, "slow", True)
    sheets = [each.reload().page.select_one("link[href*=bigger]") for each in (ann, bob)]
    assert [sheet["media"] == "all" for sheet in sheets] == [True, False]


def test_a_tablet_changes_nothing_else_and_nobody_else():
    teacher, ann, _bob = under_way()
    before = saved("Ann"), saved("Bob")
    assert switch(ann, "Ann", answer_self=1, memory_helper=1, pictures=1, language="fr") == 200
    assert switch(ann, "Bob", large_cards=1) == 409
    lessons.end(teacher.lesson)
    assert switch(ann, "Ann", large_cards=1) == 409
    assert (saved("Ann"), saved("Bob")) == before


def test_the_next_lesson_keeps_bigger_and_speed_but_starts_with_the_classs_sound():
    teacher, ann, _bob = under_way()
    assert switch(ann, "Ann", large_cards=1, pace="slow", sound=1, muted=1) == 200
    lessons.end(teacher.lesson)
    lessons.begin_next(teacher.lesson)
    kept = saved("Ann")
    assert (kept.large_cards, kept.pace, kept.sound, kept.muted) == (True, "slow", False, False)


def test_a_new_pupil_is_shown_each_tip_once_on_any_tablet():
    def seen(tablet):
        return json.loads(tablet.reload().page.select_one("#start-at").text)["tips"]

    teacher, ann, _bob = under_way()
    assert seen(ann) == {str(player("Ann").pk): []}
    for name in ("Ann", "Bob"):
        ann.another_tab().post("/settings/tips/", player=player(name).pk, tips="pick target")
    spare = teacher.tablet("Ann")
    teacher.admit()
    assert seen(spare) == {str(player("Ann").pk): ["pick", "target"]}
    assert player("Bob").tips_seen == []


def test_open_tables_are_loaded_afresh_when_the_teacher_changes_what_their_pages_obey(monkeypatch):
    teacher, ann, _bob = under_way()
    sent = []
    monkeypatch.setattr(events, "send_to_tables", lambda _lesson, seats: sent.append(seats))
    teacher.tap("form#class-settings", "settings/", title="Wrens")
    assert sent == []
    teacher.tap("form#class-settings", "settings/", answer_self="1")
    assert sent == [{player(name).pk: ann.token for name in ("Ann", "Bob")}]
