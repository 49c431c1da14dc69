"""A screen that has outlived an upgrade or a restore."""

from dataclasses import replace

import pytest

from games.players.viewer import Viewer
from games.tables.play import turns
from games.tables.render import page_version
from games.tables.render.updates import Screen
from tests.people import Person
from tests.positions import stacked_deck
from tests.tables.helpers import (
    HANDS,
    act_as_script,
    friends_playing,
    known_game,
    lobby_of,
    news,
    seen_at,
    start_of,
)

pytestmark = pytest.mark.django_db


def mark_of(position):
    return position["look"].partition(".")[0]


@pytest.mark.parametrize("page", [known_game, lambda: Person().host()], ids=["table", "lobby"])
def test_the_mark_changes_with_the_scripts(settings, page):
    person = page()
    assert mark_of(news(person)) == mark_of(start_of(person))
    settings.PAGE_VERSION = "the next"
    assert mark_of(news(person)) != mark_of(start_of(person))


def test_the_mark_outlasts_moves_and_changes_in_the_lobby():
    person = known_game()
    assert mark_of(act_as_script(person, "ask", rank="K", target=1)) == mark_of(start_of(person))
    lobby = Person().host().state
    assert page_version.mark(
        replace(lobby, setup=replace(lobby.setup, seats=6))
    ) == page_version.mark(lobby)


def test_a_game_dealt_again_for_other_seats_needs_another_page():
    two, three = (Person().play_computer(players=players) for players in (2, 3))
    assert mark_of(start_of(two)) != mark_of(start_of(three))


def update_between(person, lost, restored):
    """What is sent to a screen that showed `lost`."""
    viewer = Viewer.of(person.player)
    return Screen(viewer).update(restored, seen_at(lost, viewer))


def asked(state, rank):
    return turns.played(state, next(a for a in state.game.view(0).legal_asks if a.rank == rank))


def test_another_move_at_the_same_version_brings_the_whole_board():
    person = known_game()
    assert "board" in update_between(person, asked(person.state, "K"), asked(person.state, "2"))


def test_another_deal_at_the_same_version_brings_the_whole_board():
    host, _ = lobby_of("Ann", "Bo")
    deals = (turns.dealt(host.state, stacked_deck(*hands), "s") for hands in (HANDS, HANDS[::-1]))
    assert 'data-card="9' in str(update_between(host, *deals)["board"]["parts"]["hand"])


def test_a_stand_in_at_the_same_version_brings_the_whole_board():
    host, _ = friends_playing("Ann", "Bo")
    ann, bo = host.state.seats
    restored = replace(host.state, seats=(ann, replace(bo, stand_in=True)))
    assert "board" in update_between(host, host.state, restored)


def test_other_seats_at_the_same_version_redraw_the_lobby():
    host = Person().host()
    restored = replace(host.state, setup=replace(host.state.setup, seats=6))
    assert update_between(host, host.state, restored)["look"] != start_of(host)["look"]
