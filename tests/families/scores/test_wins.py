"""The running score."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from games.families.models import FamilyTable, Member
from games.families.scores import recording
from games.families.scores.models import RunningTotal, SeatResult
from games.tables.models import Game, Table
from games.tables.operations.commit import change_table
from games.tables.play import seating, turns
from games.tables.storage import store
from gofish_site.accounts.erasing import erase
from gofish_site.accounts.export import file_of
from gofish_site.accounts.merging import merge
from tests.families.factories import make_family
from tests.families.scores.playing import (
    SHORT,
    Reader,
    moved_to_new_device,
    play,
    players,
    table_of,
    wins_in,
)

pytestmark = pytest.mark.django_db


def kept(token, *people):
    family = make_family(*people, tables=[token])
    recording.count_table(family, store.load(token).id)
    return family


def test_each_game_at_a_familys_table_counts_there_and_nowhere_else():
    ann, bo = players("Ann", "Bo")
    family, another = make_family(ann, bo), make_family(ann, bo)
    token = table_of(ann, bo, family=family)
    for winner in (1, 0, 1):
        play(token, winner)
    play(table_of(ann, bo), 0)
    assert Reader(ann).get(family.url).board("wins") == [("Bo", "2", "2"), ("Ann", "1", "1")]
    assert wins_in(another) == {"Ann": 0, "Bo": 0}


def test_a_shared_win_is_a_win_for_each_and_a_computers_is_nobodys():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    token = table_of(ann, bo, family=family, seats=3)
    play(token, 0, 1)
    play(token, 2)
    assert wins_in(family) == {"Ann": 1, "Bo": 1}


def test_a_stand_ins_win_is_its_persons_but_a_hand_given_up_is_not():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    token = table_of(ann, bo, family=family)
    play(token, 1, meanwhile=lambda s: seating.with_seat(s, replace(s.seats[1], stand_in=True)))
    play(token, 1, meanwhile=lambda state: seating.vacated(state, state.seats[1]))
    assert wins_in(family) == {"Ann": 0, "Bo": 1}


def test_a_game_is_not_saved_without_its_score(monkeypatch):
    ann, bo = players("Ann", "Bo")
    token = table_of(ann, bo, family=make_family(ann, bo))
    monkeypatch.setattr(RunningTotal, "save", lambda *_args, **_options: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play(token, 0)
    assert not store.load(token).over


@pytest.mark.parametrize(
    ("zone", "this_month"), [("America/Los_Angeles", 1), ("UTC", 2), ("Asia/Tokyo", 3)]
)
def test_the_month_begins_by_the_readers_own_clock(clock, zone, this_month):
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    token = table_of(ann, bo, family=family)
    for month, day, hour in ((5, 20, 12), (5, 31, 20), (6, 1, 2), (6, 2, 12)):
        clock.move_to(datetime(2026, month, day, hour, tzinfo=UTC))
        play(token, 0)
    assert Reader(ann, zone).get(family.url).board("wins")[0] == ("Ann", str(this_month), "4")


def test_a_kept_table_brings_its_wins_once_and_goes_on_counting():
    ann, bo = players("Ann", "Bo")
    token = table_of(ann, bo)
    for winner in (0, 0, 1):
        play(token, winner)
    family = kept(token, ann, bo)
    play(token, 1)
    recording.count_table(family, store.load(token).id)
    assert wins_in(family) == {"Ann": 2, "Bo": 2}


def test_a_kept_table_gives_wins_to_the_device_that_took_the_seat_over():
    ann, bo, new_bo = players("Ann", "Bo", "Bo")
    token = table_of(ann, bo)
    play(token, 1)
    play(token, 0)
    play(token, 1, meanwhile=lambda state: seating.handed_to(state, 1, new_bo))
    assert wins_in(kept(token, ann, new_bo)) == {"Ann": 1, "Bo": 2}


def test_a_kept_table_gives_a_newcomer_nothing_of_whoever_left():
    ann, bo, cy = players("Ann", "Bo", "Cy")
    token = table_of(ann, bo)
    play(token, 1)
    change_table(token, lambda state: turns.next_lobby(seating.vacated(state, state.seats[1])))
    change_table(token, lambda state: seating.seated(state, cy))
    play(token, 0)
    assert wins_in(kept(token, ann, bo, cy)) == {"Ann": 1, "Bo": 1, "Cy": 0}


def test_a_kept_game_that_cannot_be_read_still_counts():
    ann, bo = players("Ann", "Bo")
    token = table_of(ann, bo)
    play(token, 0)
    play(token, 0)
    Game.objects.filter(number=1).update(moves="nonsense", snapshot={})
    assert wins_in(kept(token, ann, bo)) == {"Ann": 2, "Bo": 0}


def test_wins_show_only_while_their_player_is_a_member():
    ann, guest = players("Ann", "Gus")
    family = make_family(ann)
    play(table_of(ann, guest, family=family), 1)
    for _ in range(2):
        assert wins_in(family) == {"Ann": 0}
        member = Member.objects.create(family=family, player=guest)
        assert wins_in(family) == {"Ann": 0, "Gus": 1}
        member.delete()


def test_wins_carried_to_a_new_device_outlast_the_old_one_and_its_tables():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    play(table_of(bo, family=family, seats=2), 0)
    new_bo = moved_to_new_device(family, bo)
    erase(bo)
    assert not Table.objects.exists()
    play(table_of(ann, new_bo, family=family), 1)
    moved_to_new_device(family, new_bo)
    assert wins_in(family) == wins_in(family, "data-month-wins") == {"Ann": 0, "Bo": 2}


def test_signing_in_adds_up_both_players_wins_and_counts_a_game_between_them_once():
    ann, phone, account = players("Ann", "Bo", "Bo")
    family = make_family(ann, account)
    for winners in ((0,), (1,), (0, 1)):
        play(table_of(phone, account, ann, family=family), *winners)
    play(table_of(phone, ann, family=family), 0)
    merge(phone, account)
    assert wins_in(family) == wins_in(family, "data-month-wins") == {"Ann": 0, "Bo": 4}


def test_erasing_takes_a_players_name_and_results_and_leaves_the_others():
    ann, bo = players("Ann", "Bartholomew")
    family = make_family(ann, bo)
    token = table_of(ann, bo, family=family)
    play(token, 0)
    play(token, 1)
    erase(bo)
    reader = Reader(ann).get(family.url)
    assert reader.figures() == {"Ann": 1}
    assert len(reader.page.select("[data-family-game]")) == 2
    assert "Bartholomew" not in reader.response.text
    assert {each.player for each in SeatResult.objects.all()} == {ann}


def test_the_download_has_a_players_results_and_tells_a_guest_no_title():
    ann, guest = players("Ann", "Gus")
    play(table_of(ann, guest, family=make_family(ann, title="Otters")), 0)
    [own], [guests] = (file_of(each)["family_scores"] for each in (ann, guest))
    assert (own["family"], own["wins"], guests["family"], guests["wins"]) == ("Otters", 1, None, 0)
    assert own["games"][0]["books"] + guests["games"][0].get("books", 0) == SHORT.total_books


def test_a_familys_scores_go_with_it():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    play(table_of(ann, bo, family=family), 0)
    family.delete()
    assert not any(model.objects.exists() for model in (SeatResult, RunningTotal, FamilyTable))
