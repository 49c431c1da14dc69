from datetime import timedelta

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.classes import overview, roster
from games.classes.models import ClassTable, Lesson, SchoolClass
from games.players.models import Access, Device, Way
from games.tables.live.load import load
from games.tables.operations.commit import change_table
from games.tables.play import turns
from tests.classes.school import Teacher, key_of, under_way
from tests.packs.test_pages import maker
from tests.people import finish_together

pytestmark = pytest.mark.django_db


def with_pupils(count, **choices):
    """Each on a tablet of their own, without the time that joining takes."""
    teacher = Teacher().open_class(**choices)
    school_class = teacher.lesson.school_class
    for pupil in roster.add_listed(school_class, [f"Pupil {n}" for n in range(count)]):
        loan = {"player": pupil.player, "way": Way.LOAN, "scope": school_class.scope}
        Access.objects.create(device=Device.objects.create(), **loan)
    return teacher


def test_those_who_share_a_tablet_sit_together_behind_a_curtain():
    teacher = Teacher().open_class(table_size=2)
    shared = teacher.tablet("Ann", "Bob", "Cy")
    teacher.tablets("Di Ed")
    assert [*map(sorted, teacher.start().tables)] == [["Ann", "Bob", "Cy"], ["Di", "Ed"]]
    assert (shared.reload().phase, shared.hand) == ("pass", [])
    assert shared.submit("form#reveal").hand


def test_the_only_pupil_plays_with_a_computer_and_an_empty_class_does_not_start():
    teacher = Teacher().open_class()
    assert "Nobody has joined yet" in teacher.start().text
    ann = teacher.tablet("Ann")
    teacher.start()
    assert [seat.is_computer for seat in ann.reload().state.seats] == [False, True]


def test_tables_get_the_teachers_pack_and_voice_with_sounds_off():
    _teacher, ann, _bob = under_way(pack="make-ten", read_aloud="1")
    assert ann.state.pack.key.startswith("make-ten")
    assert {(s.preferences.sound, s.preferences.read_aloud) for s in ann.state.seats} == {
        (False, True)
    }


def test_a_pupil_wears_their_own_hat_at_any_table_whatever_the_teacher_changes():
    teacher = Teacher().open_class(table_size=2)
    *_others, fourth_fox = (teacher.tablet(name, animal="fox") for name in "ABCD")
    teacher.tap("form#class-settings", "settings/", read_aloud="1").start()
    assert fourth_fox.reload().page.select("[data-you] use[href$='#hat-3']")
    assert all(seat.preferences.read_aloud for seat in fourth_fox.state.seats)


def test_start_is_not_refused_while_the_site_is_busy_and_deals_once_if_sent_twice():
    teacher = with_pupils(6)
    action, fields = teacher.look()._form("form#start-class")
    load.note_busy()
    assert teacher.post(action, **fields).post(action, **fields).status == 200
    assert ClassTable.objects.count() == 2


def test_the_teacher_moves_pupils_and_cannot_overfill_a_table():
    teacher = Teacher().open_class()
    teacher.tablets("A B C D E F")
    to = lambda number, names: {f"table_{key_of(name)}": number for name in names}  # noqa: E731
    assert "more than four" in teacher.tap("form#class-tables", "tables/", **to(1, "ABCDE")).text
    teacher.tap("form#class-tables", "tables/", **to(1, "AB"), **to(2, "CDEF"), start="1")
    assert teacher.tables == [list("AB"), list("CDEF")]


def test_a_new_round_keeps_the_tables_or_shuffles_them():
    teacher = with_pupils(24)
    first = teacher.start().tables
    assert teacher.start().tables == first
    assert sorted(map(sorted, teacher.start(shuffle="1").tables)) != sorted(map(sorted, first))


def test_a_new_round_leads_pupils_from_their_old_table_which_takes_no_more_moves():
    teacher, ann, _bob = under_way()
    old, cover = ann.state, ann.page.select_one("#class-cover")["hx-get"]
    teacher.start()
    assert ann.move().token != old.token
    assert ann.client.get(cover)["HX-Redirect"] == ann.url
    assert not change_table(old.token, lambda state: state).moves


def test_a_pause_refuses_moves_and_outlasts_a_restart_and_play_then_goes_on():
    teacher, ann, _bob = under_way()
    teacher.tap("form#pause-class")
    cache.clear()
    assert ann.move().page.select_one("[data-paused]")
    assert ann.state.moves == ()
    teacher.tap("form#pause-class")
    assert not ann.reload().move().page.select("[data-paused]")
    assert len(ann.state.moves) == 1


def test_a_table_that_finishes_early_can_play_again_in_the_same_lesson():
    teacher, ann, bob = under_way(preset="little")
    change_table(ann.token, turns.played_out)
    assert "Finished" in teacher.look().text
    bob.reload()
    ann.reload().act("again")
    assert ann.state.number == 2
    assert teacher.lesson.tables.get().table.games.count() == 2


@pytest.mark.parametrize("do", ["again", "again-without"])
def test_playing_again_keeps_the_seat_of_a_pupil_whose_tablet_is_asleep(do):
    _teacher, ann, bob = under_way(preset="little")
    state = change_table(ann.token, turns.played_out)
    with time_machine.travel(timezone.now() + timedelta(minutes=5)):
        ann.reload().act(do)
        assert [(seat.name, seat.stand_in) for seat in ann.state.seats] == [
            ("Ann", False),
            ("Bob", True),
        ]
        assert (bob.reload().token, bob.state.number) == (state.token, 2)


def test_a_class_goes_on_with_its_cards_when_their_pack_is_deleted():
    author = maker()
    key = author.url.split("/")[2]
    teacher, ann, _bob = under_way(pack=key)
    dealt = ann.state.setup
    author.get(f"/packs/{key}/delete/").submit("form#delete-pack")
    teacher.tap("form#class-settings", "settings/", title="Wrens").start()
    assert (teacher.lesson.round, teacher.lesson.school_class.title) == (2, "Wrens")
    assert (ann.reload().state.setup, dealt.pack.key) == (dealt, key)


def test_the_teacher_sees_who_is_waited_on_and_calls_a_stand_in(monkeypatch):
    teacher, ann, _bob = under_way()
    assert "Waiting for" not in teacher.look().text
    monkeypatch.setattr(overview, "A_WHILE", timedelta(0))
    assert "Waiting for Ann" in teacher.look().text
    teacher.submit("form[data-stand-in]")
    assert ann.state.seats[0].stand_in
    assert ann.state.moves


def test_the_teachers_page_and_a_watched_table_show_no_hand_and_the_page_no_score():
    teacher, ann, _bob = under_way()
    assert not teacher.look().page.select("[data-card], [data-score], [data-books]")
    assert teacher.get(ann.url).hand == []
    assert "You are watching this game." in teacher.text


def test_the_teachers_page_takes_the_same_queries_for_2_tables_as_for_20():
    counts = []
    for tables in (2, 20):
        teacher = with_pupils(3 * tables).start()
        with CaptureQueriesContext(connection) as queries:
            assert len(teacher.tables) == tables
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_next_week_the_class_has_its_names_and_a_new_code():
    teacher, ann, _bob = under_way()
    teacher.change("Bob", do="remove")
    old, link = teacher.code, teacher.lesson.url
    Lesson.objects.update(active_at=timezone.now() - timedelta(days=7))
    assert "The lesson is over" in teacher.look().text
    assert teacher.submit("form#next-lesson").code != old
    assert teacher.names == ["Ann"]
    assert ann.get(f"/{old}").status == 404
    assert "Ann" not in ann.get(link).text
    ann.get(f"/{teacher.code}").submit("form#join-class", pupil=key_of("Ann"))
    assert "You are in!" in ann.text
    assert teacher.lesson.school_class.pupils.count() == 1


@pytest.mark.parametrize("page", ["/packs/make-ten/", "/friends/?pack=make-ten"])
def test_with_a_class_is_two_taps_from_a_code_and_keeps_the_pack(page):
    teacher = Teacher().get(page)
    teacher.get(teacher.page.find("a", string="With a class")["href"]).submit("form#new-class")
    assert teacher.page.select_one("[data-code]")
    assert SchoolClass.objects.get().setup["pack"] == "make-ten.en"


def test_a_pause_and_a_new_round_reach_a_pupil_who_is_reading_about_the_game():
    teacher, ann, bob = under_way(pack="make-ten")
    finish_together(ann, bob)
    look_back = ann.page.select_one("#look-back")["href"]
    pages = [look_back, f"{look_back}?step=1", f"/how-to-play/?table={ann.token}"]
    teacher.tap("form#pause-class")
    assert all(ann.get(page).page.select("#class-cover [data-paused]") for page in pages)
    covers = [ann.get(page).page.select_one("#class-cover")["hx-get"] for page in pages]
    teacher.start()
    assert all(ann.client.get(cover).headers["HX-Redirect"].startswith("/t/") for cover in covers)
