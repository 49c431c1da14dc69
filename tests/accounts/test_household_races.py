"""A second tap, tab or device arrives at every point of adding a player and of who is who."""

from itertools import count

import pytest

from games.players.household import MOST_PLAYERS, newcomer
from games.players.models import Device, Player, User
from games.tables.links import table_url
from tests.accounts.members import PASSWORD, Member, solo
from tests.accounts.test_races import overtaken_at, ready_to_send

pytestmark = pytest.mark.django_db(transaction=True)

WHOLE_SWEEP = pytest.param(1, marks=pytest.mark.slow)


def races(stage, stride):
    """Stages two requests afresh for each point at which the second overtakes the first, and
    gives their statuses with whatever else `stage` returned."""
    for step in count(0, stride):
        for model in (Player, User, Device):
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
        players[-1].save()
        players[-1].accesses.create(device=players[0].accesses.get().device, way="made")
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
        assert Device.objects.count() == 1


@pytest.mark.slow
def test_a_double_tap_on_who_is_who_brings_each_player_and_game_once():
    def stage():
        phone = Member().add("Ann", "Ben").sign_up()
        tablet = Member().add("Cy", "Benji")
        game, same = solo(tablet), {f"is_{tablet.player.pk}": phone.player.pk}
        taps = tablet.sign_in(), tablet.twin()
        return *(ready_to_send(tap, "form#who-is-who", **same) for tap in taps), taps, game

    for statuses, taps, game in races(stage, 11):
        assert (statuses, Player.objects.count()) == ([302, 302], 3)
        for tap in taps:
            assert list(tap.faces) == ["Ann", "Ben", "Cy"]
        assert taps[0].switch_to("Ben").games == [table_url(game)]


@pytest.mark.parametrize("stride", [9, WHOLE_SWEEP])
def test_a_double_tap_on_sign_in_never_loses_the_devices_own_player(stride):
    def stage():
        Member().add("Ann").sign_up()
        tablet = Member().add("Cy").get("/account/login/")
        taps, account = (tablet, tablet.twin()), {"username": "robin", "password": PASSWORD}
        return *(ready_to_send(tap, "form#login", **account) for tap in taps), taps

    for statuses, taps in races(stage, stride):
        assert statuses == [302, 302]
        assert [list(tap.faces) for tap in taps] == [["Ann", "Cy"]] * 2
