"""A second tap, tab or device arrives at every point of adding a player and of who is who."""

from itertools import count

import pytest

from games.players.household import MOST_PLAYERS, newcomer, shared_by
from games.players.models import Household, Player, User
from games.tables.links import table_url
from tests.accounts.members import Member, solo
from tests.accounts.test_races import overtaken_at, ready_to_send

pytestmark = pytest.mark.django_db(transaction=True)

WHOLE_SWEEP = pytest.param(1, marks=pytest.mark.slow)


def races(stage, stride):
    """Stages two requests afresh for each point at which the second overtakes the first, and
    gives their statuses with whatever else `stage` returned."""
    for step in count(0, stride):
        for model in (Player, User, Household):
            model.objects.all().delete()
        first, second, *rest = stage()
        if not (answers := overtaken_at(step, first, second)):
            break
        yield sorted(answer.status_code for answer in answers), *rest
    assert step > 5


def household_of(size):
    member = Member().add("Ann")
    players = [member.player]
    while len(players) < size:
        players.append(newcomer(players))
        players[-1].household_id = shared_by(players)
        players[-1].save()
    return member


def adding(member, name):
    return ready_to_send(member, "form#add-player", name=name)


@pytest.mark.parametrize("stride", [5, WHOLE_SWEEP])
def test_of_two_who_want_the_last_place_one_gets_it(stride):
    def stage():
        tablet = household_of(MOST_PLAYERS - 1).get("/players/")
        return adding(tablet, "Hal"), adding(tablet.twin().get("/players/"), "Ivy")

    for (statuses,) in races(stage, stride):
        assert (statuses, Player.objects.count()) == ([302, 400], MOST_PLAYERS)


@pytest.mark.parametrize("stride", [5, WHOLE_SWEEP])
@pytest.mark.parametrize("size", [0, 1])
def test_a_double_tap_on_add_makes_one_player(size, stride):
    def stage():
        tablet = (household_of(size) if size else Member()).get("/players/")
        other_half = tablet.twin()
        return adding(tablet, "Cy"), adding(other_half, "Cy"), (tablet, other_half)

    for statuses, taps in races(stage, stride):
        assert (statuses, Player.objects.count()) == ([302, 302], size + 1)
        assert [tap.player.name for tap in taps] == ["Cy", "Cy"]
        assert Household.objects.count() == size


@pytest.mark.slow
def test_a_double_tap_on_who_is_who_brings_each_player_and_game_once():
    def stage():
        phone = Member().add("Ann", "Ben").sign_up()
        tablet = Member().add("Cy", "Benji")
        game, same = solo(tablet), {f"is_{tablet.player.pk}": phone.player.pk}
        taps = tablet.sign_in(), tablet.twin()
        return *(ready_to_send(tap, "form#who-is-who", **same) for tap in taps), taps, game

    for statuses, taps, game in races(stage, 11):
        assert (statuses, Player.objects.count(), Household.objects.count()) == ([302, 302], 3, 1)
        for tap in taps:
            assert list(tap.faces) == ["Ann", "Ben", "Cy"]
        assert taps[0].switch_to("Ben").games == [table_url(game)]


@pytest.mark.slow
def test_who_is_who_and_an_add_on_another_device_never_make_nine_or_lose_anyone():
    def stage():
        phone = household_of(MOST_PLAYERS - 2).sign_up().get("/players/")
        tablet = Member().add("Cy", "Di").sign_in()
        return ready_to_send(tablet, "form#who-is-who"), adding(phone, "Ivy"), tablet, phone

    for statuses, tablet, phone in races(stage, 3):
        assert statuses == [302, 400]
        assert len(phone.faces) <= MOST_PLAYERS
        assert {"Cy", "Di"} <= set(tablet.faces)
