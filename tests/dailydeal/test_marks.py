"""The row of marks in the message that is shared."""

import pytest

from dailydeal.models import Attempt
from games.players.models import Player
from tests.people import Person
from tests.tables.helpers import ended

pytestmark = pytest.mark.django_db


def finisher():
    return ended(Person().get("/daily/").submit("form#daily-start").move())


def marks_shared(person):
    return "".join(
        c for c in person.get("/daily/").page.select_one("#share-text").text if c in "⭐🟢🔶"
    )


def test_marks_stay_as_they_were_first_shown():
    person = finisher()
    assert len(marks_shared(person)) == len(Attempt.objects.get().marks.split()) == 1
    Attempt.objects.update(marks="slip best good")
    assert marks_shared(person) == "🔶⭐🟢"


def test_a_result_from_before_the_coach_gets_no_row():
    person = finisher()
    Attempt.objects.update(marks=Attempt._meta.get_field("marks").db_default)
    assert marks_shared(person) == ""


def test_a_child_who_plays_by_pictures_shares_no_marks():
    person = finisher()
    Player.objects.update(preferences={"pictures": True})
    assert marks_shared(person) == ""
