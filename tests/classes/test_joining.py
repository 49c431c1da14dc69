from dataclasses import replace

import pytest

from games.classes import roster
from games.classes.models import JoinRequest, Pupil, SchoolClass
from games.lobby import codes
from games.players.models import Access, Way
from games.tables.operations.commit import change_table
from games.tables.play import turns
from tests.classes.school import Teacher, key_of, under_way
from tests.people import Person

pytestmark = pytest.mark.django_db


def test_the_code_leads_to_the_class_and_after_start_to_the_pupils_table():
    teacher = Teacher().open_class(title="Otters")
    ann = Person().get(f"/{teacher.code.lower()}").submit("form#join-class", name="Ann")
    bob = Person().get("/friends/").submit("form#join", code=teacher.code)
    bob.submit("form#join-class", animal="owl")
    assert teacher.names == ["Ann", "Clever Owl"]
    teacher.start()
    assert ann.get(f"/{teacher.code}").token == bob.get(f"/{teacher.code}").token
    assert ann.hand
    assert len(ann.state.seats) == 2
    assert teacher.player.pk not in [seat.player_id for seat in ann.state.seats]


def test_a_table_never_gets_the_letters_of_a_lesson(monkeypatch):
    letters = iter(["FKRT", "FKRT", "BCDG"])
    monkeypatch.setattr(codes, "random_letters", lambda: next(letters))
    assert Teacher().open_class().code == "FKRT"
    assert Person().host().page.select_one("[data-code]")["data-code"] == "BCDG"


def test_a_tablet_holds_its_pupils_only_on_loan_and_until_the_lesson_ends():
    teacher, ann, _bob = under_way()
    assert "Ann" not in ann.another_tab().get("/players/").text
    assert set(Access.objects.exclude(player=teacher.player).values_list("way")) == {(Way.LOAN,)}
    table = ann.url
    teacher.tap("form#end-lesson", "end/")
    assert not Access.objects.exclude(player=teacher.player)
    assert ann.get(table).status == 404
    assert "The lesson is over" in ann.get(teacher.lesson.url).text


def test_a_form_that_is_sent_twice_adds_one_pupil_or_one_class():
    teacher = Teacher().get("/class/")
    action, fields = teacher._form("form#new-class")
    teacher.home = teacher.post(action, **fields).post(action, **fields).url
    tablet = Person().get(teacher.lesson.url)
    action, fields = tablet._form("form#join-class")
    tablet.post(action, **fields, animal="cat").post(action, **fields, animal="cat")
    assert (SchoolClass.objects.count(), Pupil.objects.count()) == (1, 1)


def test_a_listed_first_name_that_is_sent_twice_adds_nobody():
    teacher = Teacher().open_class(names="Mia Smith")
    tablet = Person().get(teacher.lesson.url)
    action, fields = tablet._form("form#join-class")
    fields["name"] = "Mia"
    tablet.post(action, **fields).post(action, **fields)
    assert teacher.names == ["Mia Smith"]


def test_sixty_pupils_who_all_want_one_animal_have_sixty_faces_and_names():
    teacher = Teacher().open_class()
    school_class, pupils = teacher.lesson.school_class, []
    for _ in range(60):
        pupils.append(roster.add_one(school_class, pupils, "", "fox"))
    assert len({(each.player.animal, each.hat) for each in pupils}) == 60
    assert len(set(teacher.names)) == 60
    late = teacher.tablet("Zed")
    assert late.status == 400
    assert "the most for one class is 60" in late.page.select_one("[role=alert]").text


def test_a_listed_pupil_taps_or_types_their_name_and_a_namesake_is_someone_new():
    teacher = Teacher().open_class(names="1. Smith, Mia\n2. Jones, Leo\n3. Ava")
    teacher.tablet("", pupil=key_of("Mia Smith"))
    teacher.tablets("leo AVA Ava")
    assert teacher.names == ["Mia Smith", "Leo Jones", "Ava", "Ava 2"]
    assert not teacher.page.select("[data-absent]")


def test_a_name_that_is_on_another_tablet_needs_the_teachers_yes():
    teacher = Teacher().open_class()
    first, second = teacher.tablet("Ann"), teacher.tablet("", pupil=key_of("Ann"))
    assert "Waiting for your teacher" in second.text
    teacher.admit()
    assert "You are in!" in second.reload().text
    assert "You are in!" not in first.reload().text


def test_a_pupil_who_is_refused_one_name_and_taps_their_own_is_not_sent_to_the_teacher():
    teacher = Teacher().open_class(names="Ann\nBob")
    teacher.tablet("Ann")
    bob = teacher.tablet("", pupil=key_of("Ann"))
    teacher.admit(refuse="1")
    assert "see your teacher" in bob.reload().text
    assert "You are in!" in bob.submit("form#join-class", pupil=key_of("Bob")).text
    assert "see your teacher" not in bob.text


def test_a_wrong_tap_is_undone_on_the_tablet_but_not_once_cards_are_dealt():
    teacher = Teacher().open_class(names="Ann\nBob")
    tablet, other = teacher.tablet("Ann", "Zed"), teacher.tablet("Bob")
    ann, bob, zed = Pupil.objects.order_by("pk").values_list("player", flat=True)
    for player in (ann, bob, zed):
        tablet.post(f"{teacher.lesson.url}leave/", player=player)
    assert teacher.names == ["Bob", "Ann"]
    assert [each.bdi.text for each in teacher.page.select("[data-absent]")] == ["Ann"]
    teacher.start()
    assert other.submit("form#leave-class", player=bob).state.seat_of_player(bob)


def test_a_tablets_own_pages_show_none_of_its_pupils_during_the_lesson_or_after():
    teacher = Teacher().open_class()
    tablet = Person().play_computer()
    for name in ("Annika", "Bobby"):
        tablet.get(f"{teacher.lesson.url}?stay").submit("form#join-class", name=name)
    teacher.start()
    token = tablet.get(teacher.lesson.url).token
    change_table(token, turns.played_out)
    for _ in ("during", "after"):
        assert not tablet.get("/").page.select("[data-keepsake]")
        for page in ("/", "/me/", "/players/", "/friends/", "/together/"):
            assert tablet.get(page).status == 200
            assert not [word for word in ("Annika", "Bobby", token) if word in tablet.text]
        teacher.post(f"{teacher.home}end/")


def test_a_fifth_pupil_on_one_tablet_is_told_to_use_another():
    teacher = Teacher().open_class()
    assert "Please use another" in teacher.tablet("A", "B", "C", "D", "E").text
    assert teacher.names == list("ABCD")


def test_start_closes_the_door_and_the_code_then_shows_no_name():
    teacher, *_tablets = under_way()
    stranger = Person().get(f"/{teacher.code}")
    assert "Ann" not in stranger.response.content.decode()
    stranger.submit("form#join-class", pupil=key_of("Ann"))
    assert "Ann" not in stranger.response.content.decode()
    teacher.admit(refuse="1")
    assert "go and see your teacher" in stranger.reload().text
    assert teacher.tables == [["Ann", "Bob"]]


def test_latecomers_are_dealt_in_at_the_teachers_yes_and_sit_together():
    teacher, *_tablets = under_way()
    cy, di = teacher.tablets("Cy Di")
    assert teacher.names == ["Ann", "Bob"]
    teacher.admit().admit()
    assert teacher.tables == [["Ann", "Bob"], ["Cy", "Di"]]
    assert cy.reload().token == di.reload().token
    assert not JoinRequest.objects.exists()


def test_a_latecomers_new_table_has_the_cards_and_rules_of_the_round():
    teacher, ann, _bob = under_way(pack="make-ten")
    teacher.tap("form#class-settings", "settings/", pack="happy-families")
    cy = teacher.tablet("Cy")
    teacher.admit()
    assert cy.reload().token != ann.token
    assert replace(cy.state.setup, seats=2) == ann.state.setup


def test_a_latecomer_on_a_tablet_that_is_playing_sees_no_hand_and_waits_for_the_next_round():
    teacher, ann, _bob = under_way()
    table = ann.url
    ann.get(f"{table}class/").submit("form#join-class", name="Cy")
    teacher.admit()
    assert ann.get(table).hand == []
    assert ann.page.select_one("#class-cover")
    assert "Your cards will come" in ann.get(f"{table}class/").text
    assert [*map(sorted, teacher.start().tables)] == [["Ann", "Bob", "Cy"]]


def test_the_curtain_that_follows_a_removal_still_follows_the_lesson():
    teacher = Teacher().open_class()
    shared = teacher.tablet("Ann", "Bob")
    teacher.start()
    shared.reload()
    teacher.change("Ann", do="remove").tap("form#pause-class")
    assert shared.reload().page.select_one(".last-curtain ~ #class-cover [data-paused]")
    old, cover = shared.url, shared.page.select_one("#class-cover")["hx-get"]
    teacher.start()
    assert shared.client.get(cover)["HX-Redirect"] == shared.reload().url != old


def test_a_class_table_announces_no_host():
    teacher, _ann, bob = under_way()
    teacher.change("Ann", do="remove")
    news = bob.reload().page.select_one("#start-at").text
    assert "Ann" in news
    assert "is the host" not in news
    assert "are the host" not in news


def test_a_door_that_is_opened_again_lets_a_latecomer_straight_in():
    teacher, *_tablets = under_way()
    teacher.tap("form#door")
    assert teacher.tablet("Cy").hand


def test_a_pupil_whose_tablet_died_carries_on_with_the_same_hand_on_another():
    teacher, ann, _bob = under_way()
    spare = teacher.tablet("ann")
    teacher.admit()
    assert (spare.reload().token, spare.hand) == (ann.token, ann.hand)
    assert spare.move().status == 200
    assert ann.reload().status == 404
    assert teacher.names == ["Ann", "Bob"]


@pytest.mark.parametrize(("typed", "offered"), [("mei", ["Mei Li"]), ("Ben", []), ("Li", [])])
def test_a_first_name_is_enough_after_a_tablet_dies_unless_two_share_it(typed, offered):
    teacher = Teacher().open_class()
    for name in ("Mei Li", "Ben Smith", "Ben Jones"):
        teacher.tablet(name)
    teacher.start()
    teacher.tablet(typed)
    chosen = teacher.look().page.select("[data-asker] option[selected]")
    assert [each.text for each in chosen] == offered


def test_a_pupil_can_carry_on_from_the_tablet_of_a_friend_at_another_table():
    teacher, ann, bob, _cy, _di = under_way("Ann Bob Cy Di", table_size=2)
    assert ann.token != bob.token
    table, hand = ann.url, ann.hand
    bob.get(f"{bob.url}class/").submit("form#join-class", name="Ann")
    teacher.admit()
    assert bob.get(teacher.lesson.url).page.select_one(f"a[href='{table}']").text.strip() == "Ann"
    assert bob.get(table).hand == hand


def test_the_teacher_renames_removes_and_undoes_a_removal_in_mid_game():
    teacher, ann, bob = under_way()
    teacher.change("Bob", name="Robert")
    assert "Robert" in ann.reload().text
    teacher.change("Robert", do="remove")
    assert teacher.tables == [["Ann"]]
    assert bob.another_tab().get(bob.url).status == 404
    teacher.tap(f"form#put-back-{key_of('Robert')}", "pupils/")
    assert teacher.tables == [["Ann", "Robert"]]
    assert bob.reload().hand


def put_back(teacher, name):
    teacher.tap(f"form#put-back-{key_of(name)}", "pupils/")


def test_pupils_who_are_put_back_in_any_order_get_their_own_hands():
    teacher, _ann, bob, cy = under_way("Ann Bob Cy")
    hands = bob.hand, cy.hand
    for name in ("Bob", "Cy"):
        teacher.change(name, do="remove")
    for name in ("Cy", "Bob"):
        put_back(teacher, name)
    assert (bob.reload().hand, cy.reload().hand) == hands


def test_a_pupil_who_is_put_back_at_a_finished_table_is_in_its_next_game():
    teacher, ann, bob = under_way(preset="little")
    change_table(ann.token, turns.played_out)
    teacher.change("Bob", do="remove")
    put_back(teacher, "Bob")
    bob.reload()
    ann.reload().act("again")
    assert (ann.state.number, teacher.tables) == (2, [["Ann", "Bob"]])


def test_a_list_that_is_pasted_again_adds_only_the_new_names():
    teacher = Teacher().open_class(names="Mia\nLeo\nMia")
    teacher.tap("form#add-pupils", "pupils/", names="Mia\nLeo\nMia\nNoor")
    assert teacher.names == ["Mia", "Leo", "Mia 2", "Noor"]


def test_too_long_a_list_is_refused_and_kept_on_the_form():
    names = "\n".join(f"Pupil {number}" for number in range(61))
    teacher = Teacher().open_class(names=names)
    assert "61 pupils" in teacher.page.select_one("[role=alert]").text
    assert teacher.page.select_one("textarea").text.strip() == names
    assert not SchoolClass.objects.exists()
