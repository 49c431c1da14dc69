from datetime import timedelta

import pytest
from django.utils import timezone

from games.classes import lessons, overview, player_data
from games.classes.models import CLASS_KEPT, MOST_CLASSES, Lesson, SchoolClass
from games.classes.urls import in_a_class
from games.lobby.models import Code
from games.players.identity import viewer_for_cookie
from games.players.models import Access, Player
from games.players.sessions import own_key
from games.tables.models import Table
from games.tables.operations.commit import change_table
from games.tables.play import turns
from gofish_site.accounts import erasing, pruning
from tests.classes.school import Teacher, under_way
from tests.people import Person

pytestmark = pytest.mark.django_db


def prune():
    for job in pruning.jobs():
        pruning.run_to_the_end(job)


def test_only_the_teachers_own_devices_open_the_classs_pages_or_follow_it():
    teacher, ann, _bob = under_way()
    for route in in_a_class:
        address = f"{teacher.home}{route.pattern}"
        assert ann.get(address).status in (404, 405)
        assert ann.post(address).status in (404, 405)
    assert not overview.snapshot(
        viewer_for_cookie(own_key(ann.cookies)), teacher.home.split("/")[2]
    )
    key = teacher.get("/players/key/").submit("form#new-key").page.select_one("[data-key]")
    second = Person().get("/players/have-key/").submit("form#use-key", key=key["data-key"])
    assert second.get("/class/").page.select(f"a[href='{teacher.home}']")
    assert "Ann" in second.get(teacher.home).text


def test_nobody_outside_the_class_opens_its_table_look_back_or_record():
    _teacher, ann, _bob = under_way()
    change_table(ann.token, turns.played_out)
    other_teacher, other_pupil = under_way("Zed")
    for page in ("", "news/", "history/", "games/1/", "games/1/record/"):
        assert ann.another_tab().get(ann.url + page).status == 200
        for outsider in (Person(), other_teacher, other_pupil):
            assert outsider.get(ann.url + page).status == 404


@pytest.mark.parametrize("how", ["a tap", "erasing the teacher", "the ORM", "time"])
def test_a_class_goes_with_its_pupils_games_and_code(how):
    teacher, *_tablets = under_way()
    player = teacher.player
    if how == "a tap":
        teacher.tap("form#delete-class", "delete/")
    elif how == "erasing the teacher":
        erasing.erase(player)
    elif how == "the ORM":
        player.delete()
    else:
        Lesson.objects.update(active_at=timezone.now() - CLASS_KEPT)
        prune()
    assert not Player.objects.filter(typed_name__in=["Ann", "Bob"])
    assert [each.objects.count() for each in (SchoolClass, Table, Code)] == [0, 0, 0]


def test_pruning_frees_the_tablets_of_a_lesson_left_open_and_keeps_the_class():
    teacher, *_tablets = under_way()
    Lesson.objects.update(active_at=timezone.now() - CLASS_KEPT + timedelta(hours=1))
    Player.objects.exclude(pupil=None).update(seen_on=timezone.localdate() - timedelta(days=500))
    prune()
    assert not Access.objects.exclude(scope="")
    assert teacher.names == ["Ann", "Bob"]
    assert f"{CLASS_KEPT.days} days after its last lesson" in teacher.get("/privacy/").text


def test_a_teachers_classes_are_downloaded_and_merged_with_them():
    teacher, other = Teacher().open_class(title="Otters", names="Ann"), Teacher().open_class()
    [entry] = player_data.download(teacher.player)["classes"]
    assert (entry["title"], entry["pupils"][0]["name"]) == ("Otters", "Ann")
    player_data.merge(teacher.player, other.player)
    assert "Ann" in other.get(teacher.home).text


def test_a_twenty_first_class_is_refused():
    teacher = Teacher().open_class()
    for _ in range(MOST_CLASSES - 1):
        lessons.make_class(teacher.player, [], "")
    assert "20 classes. Please delete" in teacher.open_class().page.select_one("[role=alert]").text
    assert SchoolClass.objects.count() == MOST_CLASSES
