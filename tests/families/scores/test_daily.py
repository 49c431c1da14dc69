"""A family's daily board."""

from datetime import timedelta

import pytest
from django.test import TestCase

from dailydeal import attempts
from games.computers.skill import VERSION
from games.skill.models import Scorecard
from gofish_site.accounts.merging import merge
from tests.dailydeal.results import CLOSING, DAY, NOON, play_out, score, touched
from tests.families.factories import make_family
from tests.families.scores.playing import Reader, moved_to_new_device, players

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def made(player, books, skill=50, day=DAY):
    attempt = score(attempts.claim(player, day), books)
    Scorecard.objects.create(game_id=attempt.game_id, seat=0, version=VERSION, skill=skill)


def week_of(clock, player, *results):
    """Books and skill for each day up to DAY, or None for one that was missed."""
    for ago, result in enumerate(reversed(results)):
        clock.move_to(NOON - timedelta(ago))
        if result:
            made(player, *result, day=DAY - timedelta(ago))
    clock.move_to(NOON)


def test_the_day_lists_books_then_skill_then_who_has_yet_to_play():
    ann, bo, cy, di = players("Ann", "Bo", "Cy", "Di")
    family = make_family(di, ann, bo, cy)
    made(ann, 0, 90), made(bo, 4, 60), made(cy, 4, 70)
    attempts.claim(di, DAY)
    score(attempts.practise(ann, DAY), 9)
    reader = Reader(ann).get(family.url)
    assert reader.board("today") == [
        ("Cy", "4", "70"),
        ("Bo", "4", "60"),
        ("Ann", "0", "90"),
        ("Di", "Yet to play"),
    ]
    assert reader.figures("data-today-books") == {"Ann": 0, "Bo": 4, "Cy": 4}


@pytest.mark.parametrize("day", [DAY, DAY - timedelta(1), DAY + timedelta(1)])
def test_no_page_changes_with_the_results_of_a_deal_that_its_reader_can_still_play(clock, day):
    ann, bo, cy = players("Ann", "Bo", "Cy")
    family = make_family(ann, bo, cy)
    clock.move_to(NOON - timedelta(hours=1))
    made(bo, 1, 20, day), made(cy, 5, 60, day)
    attempts.claim(ann, day)
    reader, rival = Reader(ann), family.members.get(player=bo)

    def pages():
        urls = (family.url, f"{family.url}head-to-head/{rival.pk}/")
        found = [reader.get(url).page.select_one(".family-scores, .head-to-head") for url in urls]
        return [each.decode() for each in found]

    before = pages()
    bo.attempts.update(books=9)
    Scorecard.objects.filter(game__attempt__player=bo).update(skill=99)
    assert pages() == before
    assert not reader.get(family.url).figures("data-today-books")


def test_a_brothers_try_on_the_same_device_shows_his_sister_only_that_he_has_played():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    made(bo, 6)
    device = Reader(bo, beside=[ann]).get(family.url)
    assert device.figures("data-today-books") == {"Bo": 6}
    device.get("/players/").submit("form#switch-player", player=ann.pk).get(family.url)
    assert device.board("today") == [("Bo", "Played"), ("Ann", "Yet to play")]
    assert not device.board("week")
    assert not device.look().page.select("[data-family-day]")


def test_a_missed_deal_joins_the_week_when_it_closes(clock):
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    made(bo, 6)
    clock.move_to(CLOSING - timedelta(seconds=1))
    assert not Reader(ann).get(family.url).board("week")
    clock.move_to(CLOSING)
    assert Reader(ann).get(family.url).board("week") == [("Bo", "6", "50")]


def test_members_in_different_zones_are_compared_by_deal():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    made(ann, 3), made(bo, 2), made(bo, 8, day=DAY + timedelta(1))
    behind = Reader(ann, "America/Los_Angeles").get(family.url)
    ahead = Reader(bo, "Pacific/Auckland").get(family.url)
    assert behind.figures("data-today-books") == {"Ann": 3, "Bo": 2}
    assert behind.board("week") == [("Ann", "3", "50"), ("Bo", "2", "50")]
    assert ahead.board("today") == [("Bo", "8", "50"), ("Ann", "Yet to play")]


def test_the_week_is_the_best_five_of_seven_days_with_the_average_skill_of_all(clock):
    ann, bo = players("Ann", "Bo")
    family = make_family(bo, ann)
    week_of(clock, ann, (13, 0), (1, 10), (5, 80), (4, 80), (0, 10), (3, 80), (2, 80), (6, 80))
    week_of(clock, bo, (7, 71), None, (2, None))
    assert Reader(ann).get(family.url).board("week") == [("Ann", "20", "60"), ("Bo", "9", "71")]


def test_head_to_head_counts_the_deals_that_both_played(clock):
    ann, bo, cy = players("Ann", "Bo", "Cy")
    family = make_family(ann, cy, bo)
    week_of(clock, ann, (5, 60), (9, 0), (2, 60), (3, 60), (4, 60))
    week_of(clock, bo, (1, 80), None, (6, 80), (3, 80), (0, 80))
    reader = Reader(ann).get(family.url).follow("#head-to-head")
    assert reader.read_all(".rival-days div > *") == ["Ann", "2", "Bo", "1"]
    assert "1 deal ended level." in reader.text
    assert reader.cells(".rival-deals tbody tr")[0] == ("Today", "4", "0")
    assert reader.cells(".rival-deals tfoot tr") == [("Average skill", "60", "80")]
    assert reader.follow(".other-rivals a").read_all(".rival-days dd") == ["0", "0"]


def test_a_new_device_keeps_the_week_and_gets_no_second_try_on_the_familys_board(clock):
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    week_of(clock, bo, (3, 50), (2, 50))
    new_bo = moved_to_new_device(family, moved_to_new_device(family, bo))
    made(new_bo, 13)
    [account] = players("Bo")
    merge(new_bo, account)
    reader = Reader(account).get(family.url)
    assert reader.figures("data-today-books") == {"Bo": 2}
    assert reader.board("week") == [("Bo", "5", "50")]


def test_what_an_old_device_plays_afterwards_is_not_the_members():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    moved_to_new_device(family, bo)
    made(ann, 1), made(bo, 9)
    assert Reader(ann).get(family.url).figures("data-today-books") == {"Ann": 1}


def test_skill_is_shown_though_its_player_never_opened_their_result():
    ann, newcomer = players("Ann", "Bo")
    family = make_family(ann)
    with TestCase.captureOnCommitCallbacks(execute=True):
        for each in (ann, newcomer):
            play_out(touched(attempts.claim(each, DAY)))
    assert Scorecard.objects.get().game.attempt.player == ann
    family.members.create(player=newcomer)
    skills = {skill for _name, _books, skill in Reader(ann).get(family.url).board("today")}
    assert skills == {str(Scorecard.objects.get(game__attempt__player=newcomer).skill)}


def test_the_result_shows_the_family_first_and_the_world_no_typed_name():
    ann, bo, stranger = players("Annabel", "Bartholomew", "Cy")
    make_family(ann, bo, title="The <i>Otters")
    made(ann, 3), made(bo, 4), made(stranger, 5)
    reader = Reader(ann).look()
    family, world = reader.page.select("[data-family-day], #leaderboard")
    assert reader.cells("[data-family-day] tbody tr")[0] == ("Bartholomew", "4", "50")
    assert family.h2.bdi.text == "The <i>Otters"
    assert len(world.select("#places tbody tr")) == 3
    outside = Reader(stranger).look()
    for page in (world.decode(), outside.response.text):
        assert not any(typed in page for typed in ("Annabel", "Bartholomew", "Otters"))
    assert outside.follow("#start-family").page.select("form#new-family")
