"""Who is dealt into the next game."""

import pytest

from games.tables.models import Seat
from tests.people import Person
from tests.tables.helpers import HANDS, ended, friends_playing
from tests.tables.operations.asking import YES, ask_for_seat, names, notice

pytestmark = pytest.mark.django_db


@pytest.fixture
def bo_has_gone(wait):
    ann, bo = friends_playing("Ann", "Bo", preset="little")
    ended(ann, bo)
    Seat.objects.filter(player=bo.player).update(earlier_wins=2, won=True)
    wait(15)
    assert ann.act("again").state.number == 1
    assert notice(ann).startswith("Bo is not here")
    return ann, bo


def test_the_table_can_play_without_someone_who_has_gone_and_they_keep_their_wins(bo_has_gone):
    ann, bo = bo_has_gone
    ann.submit("form:has([value=again-without])")
    assert (names(ann), ann.state.awaited.name) == (["Ann", "Wren"], "Ann")
    assert "began while you were away" in notice(bo)
    ask_for_seat(ann.url, 1, bo)
    seat = ann.reload().submit(YES).state.seats[1]
    assert (seat.name, seat.earlier_wins) == ("Bo", 3)


def test_a_seat_that_is_kept_has_a_stand_in_so_that_the_game_does_not_stall(bo_has_gone):
    ann, bo = bo_has_gone
    state = ann.submit("form:has([value=again-keeping])").state
    assert (state.awaited.name, state.awaited.stand_in) == ("Bo", True)
    assert ann.act("nudge").state.moves
    assert bo.reload().act("back").state.seats[1].stand_in is False


def test_someone_who_is_back_before_the_answer_is_dealt_in(bo_has_gone):
    ann, bo = bo_has_gone
    assert notice(bo) == "Everyone is here now."
    assert names(ann.submit("form:has([value=again-without])")) == ["Ann", "Bo"]


def test_a_stand_in_does_not_stay_on_for_someone_who_is_back(wait):
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    wait(30)
    bo.act("stand-in")
    state = ended(bo, ann).act("again").state
    assert (state.number, state.seats[0].stand_in) == (2, False)


def test_a_latecomer_to_a_finished_game_is_offered_the_next():
    ann, bo = friends_playing("Ann", "Bo", preset="little")
    late = Person().get(ended(ann, bo).url)
    assert notice(late) == "There is room for you in the next game."
    late.get(late.page.select_one(".notice a")["href"]).submit("form#ask-for-seat", name="Cy")
    assert "dealt into the next game" in notice(late)
    assert "Cy will join the next game" in ann.reload().text
    assert names(ann.act("again")) == ["Ann", "Bo", "Cy"]
    assert late.reload().page.select("[data-you]")


@pytest.mark.parametrize("do", ["again", "rearrange"])
def test_latecomers_replace_computers_and_then_add_seats_up_to_six(do):
    ann, bo = friends_playing("Ann", "Bo", players=3, preset="little")
    *_, last = [ask_for_seat(ann.url, "next", name=name) for name in "CDEFG"]
    assert "six people at most" in last.text
    assert names(ended(ann, bo).act(do)) == ["Ann", "Bo", *"CDEF"]


def test_a_latecomer_who_has_gone_again_is_asked_about(wait):
    ann, bo = friends_playing("Ann", "Bo", preset="little")
    late = ask_for_seat(ann.url, "next", name="Cy")
    wait(15)
    ended(ann, bo).act("again")
    assert notice(bo).startswith("Cy is not here")
    assert names(bo.submit("form:has([value=again-without])")) == ["Ann", "Bo"]
    assert "A new game has begun" in notice(late)


def test_computers_keep_their_wins_through_a_change_of_rules():
    ann, bo = friends_playing("Ann", "Bo", players=3, preset="little")
    ended(ann, bo)
    Seat.objects.filter(name="Wren").update(earlier_wins=4, won=True)
    wren = ann.act("rearrange").submit("form#start").state.seats[2]
    assert (wren.name, wren.earlier_wins) == ("Wren", 5)


def test_keeping_a_missing_persons_seat_is_the_answer_that_is_offered_first(bo_has_gone):
    ann, _bo = bo_has_gone
    assert ann.page.select(".notice form:has(.sun) [name=do]")[0]["value"] == "again-keeping"


def test_a_leaver_who_comes_back_is_told_and_can_be_dealt_in_after_all():
    ann, bo = friends_playing("Ann", "Bo", preset="little")
    ended(ann, bo)
    assert "next game will be without you" in notice(bo.act("leave").get(ann.url))
    bo.submit(".notice form")
    assert names(ann.act("again")) == ["Ann", "Bo"]
