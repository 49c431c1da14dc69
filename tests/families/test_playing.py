from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from games.engine.rules import Rules
from games.families import matchmaking
from games.families.models import Family
from games.players.models import Player
from games.players.viewer import Viewer
from games.tables.models import Table
from games.tables.play.presets import LITTLE_ONES
from games.tables.storage import store
from tests.families.factories import make_family
from tests.families.relatives import Relative, deal, family_of, names_at, play_out
from tests.tables.helpers import seen_at

pytestmark = pytest.mark.django_db


def later(**span):
    return time_machine.travel(timezone.now() + timedelta(**span))


def test_a_week_later_three_devices_reach_a_dealt_game_in_two_taps_with_the_score_right():
    ann = Relative().host(name="Ann", players=3, preset="little")
    bo, cy = (Relative().sit(ann.url, name=name) for name in ("Bo", "Cy"))
    table, first = ann.url, play_out(ann.reload().submit("form#start"))
    ann.get(f"{table}keep/").submit("form#keep-table")
    with later(days=7):
        assert cy.sit_down().url == table
        assert names_at(cy) == ["Cy"]
        assert "has left" not in cy.text
        assert "Cy is waiting at the table" in ann.get("/").text
        ann.submit("form[data-family]")
        assert "and 1 other are waiting at the table" in bo.get("/").text
        bo.submit("form[data-family]")
        cy.reload().submit("form#start")
        assert all(each.reload().hand for each in (ann, bo, cy))
        assert cy.state.setup.rules == LITTLE_ONES
        second = play_out(cy)
        third = play_out(cy.reload().act("again"))
        games = (first, second, third)
        assert bo.wins == {name: sum(name in won for won in games) for name in ("Ann", "Bo", "Cy")}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("people", "tables"), [(2, [2]), (7, [1, 6])])
def test_those_who_tap_together_fill_one_table_before_another(people, tables):
    family = make_family(*"ABCDEFG"[:people])
    start = Barrier(people)

    def tap(member):
        try:
            own = Family.objects.get(pk=family.pk)
            start.wait()
            return matchmaking.gather(own, [member.player], matchmaking.Plan.SECOND_TABLE)
        finally:
            connection.close()

    with ThreadPoolExecutor(people) as pool:
        tokens = list(pool.map(tap, family.members.select_related("player")))
    assert sorted(len(store.load(token).people) for token in set(tokens)) == tables


def test_tapping_again_leads_to_the_same_seat():
    ann, bo = family_of("Ann", "Bo")
    assert ann.sit_down().url == ann.sit_down().url
    version = deal(ann, bo).version
    assert "Carry on" in bo.get("/").page.select_one("[data-family]").text
    assert not bo.page.select(".carry-on")
    assert (bo.sit_down().url, bo.version, Table.objects.count()) == (ann.url, version, 1)


def test_during_a_game_the_next_game_or_a_second_table_is_offered():
    ann, bo, cy, di = family_of("Ann", "Bo", "Cy", "Di")
    ann.sit_down().post(f"{ann.url}arrange/", players=2, preset="ours", rule="short")
    deal(ann)
    assert "Ann is playing" in bo.get("/").text
    assert "A game is under way" in bo.sit_down().text
    assert bo.submit("form#family-busy", plan="next").url == ann.url
    assert cy.sit_down().submit("form#family-busy", plan="second").url != ann.url
    assert di.sit_down().url == cy.url
    assert cy.state.setup.rules == Rules(ranks=7)
    play_out(ann)
    assert names_at(ann.reload().act("again")) == ["Ann", "Bo"]


@pytest.mark.slow
def test_a_seventh_is_offered_a_second_table():
    *six, seventh = family_of(*"ABCDEFG")
    assert len({each.sit_down().url for each in six}) == 1
    assert [each["value"] for each in seventh.sit_down().page.select("[name=plan]")] == ["second"]
    assert "room for six" in seventh.submit("form#family-busy", plan="next").text
    assert names_at(seventh.submit("form#family-busy", plan="second")) == ["G"]


def test_whoever_is_still_at_a_finished_game_comes_into_the_next():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    play_out(deal(ann, bo))
    bo.close_page()
    assert sorted(names_at(cy.sit_down())) == ["Ann", "Cy"]
    assert cy.page.select("form#start")


@pytest.mark.slow
def test_someone_who_steps_out_keeps_their_seat_but_not_overnight():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    ann.sit_down()
    with later(minutes=2):
        assert "waiting" not in bo.get("/").text
        assert names_at(bo.sit_down()) == ["Ann", "Bo"]
        assert bo.page.select("form#start")
    with later(days=1, hours=1):
        assert names_at(cy.sit_down()) == ["Cy"]


def test_last_weeks_unfinished_game_is_kept_but_stands_in_nobodys_way():
    ann, bo = family_of("Ann", "Bo")
    unfinished = deal(ann, bo).url
    with later(days=7):
        assert ann.sit_down().url == bo.sit_down().url != unfinished
        assert bo.get("/").page.select_one(".carry-on a")["href"] == unfinished


@pytest.mark.slow
def test_those_who_share_a_device_sit_down_together_as_they_did_last_time():
    [ann] = family_of("Ann")
    for name in ("Kit", "Lou"):
        ann.visit("people/").submit("form#add-member", name=name)
    kit = ann.page.select_one("[name=beside]")["value"]
    assert names_at(ann.submit("form#family-play", beside=kit)) == ["Ann", "Kit"]
    play_out(ann.submit("form#start"))
    with later(days=7):
        assert names_at(ann.sit_down()) == ["Ann", "Kit"]


@pytest.mark.slow
def test_being_sent_from_one_lobby_does_not_bar_a_member_for_good():
    ann, bo = family_of("Ann", "Bo")
    bo_key = bo.player.pk
    ann.sit_down(), bo.sit_down()
    ann.reload().act("remove", player=bo_key)
    assert bo.sit_down().page.select("form#family-busy")
    with later(days=1):
        assert names_at(bo.sit_down()) == ["Bo"]


def test_an_open_ending_is_drawn_again_when_its_table_is_kept_or_closed():
    ann = Relative().host(players="2", preset="little", level="easy")
    play_out(ann.post(f"{ann.url}act/", do="start"))
    table, looks = ann.url, [seen_at(ann.state, Viewer.of(ann.player))]
    for page, form in ((f"{table}keep/", "form#keep-table"), ("", "form#new-link")):
        ann.get(page or f"{ann.family.url}new-link/").submit(form)
        looks.append(seen_at(ann.get(table).state, Viewer.of(ann.player)))
    assert len(set(looks)) == 3


def test_a_familys_next_game_keeps_its_pack_and_deals_the_rest_of_it():
    ann, bo = family_of("Ann", "Bo")
    ann.sit_down().get(f"{ann.url}arrange/").submit("form#arrange", pack="letters.en")
    first = ann.act("start").state.pack
    play_out(ann)
    with later(days=7):
        second = deal(bo).state.pack
    assert len({*first.sets, *second.sets}) == 2 * len(first.sets) == 24


def test_a_familys_table_has_seats_for_those_who_came_and_no_computer():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    Player.objects.update(last_setup={})
    assert ann.sit_down().state.setup.seats == 2
    assert [seat.name for seat in deal(ann, bo, cy).state.seats] == ["Ann", "Bo", "Cy"]
    play_out(ann)
    with later(days=7):
        assert [seat.name for seat in deal(cy, bo).state.seats] == ["Cy", "Bo"]


def test_seats_that_the_host_has_kept_for_computers_stay_as_others_arrive():
    ann, bo = family_of("Ann", "Bo")
    ann.sit_down().post(f"{ann.url}arrange/", players=4)
    assert [seat.is_computer for seat in deal(ann, bo).state.seats] == [False, False, True, True]


def test_the_mornings_game_is_still_the_familys_game_in_the_evening():
    ann, bo = family_of("Ann", "Bo")
    morning = deal(ann, bo).url
    with later(hours=11):
        assert "Ann’s turn" in bo.get("/").page.select_one("[data-family]").text
        assert ann.visit().page.select_one("#who-is-there").text == "Your turn"
        assert bo.sit_down().url == morning
