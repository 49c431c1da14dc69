"""Two games that differ only in cards a seat may not know must look the same from that seat."""

import json
import re
from datetime import UTC, datetime
from random import Random

import pytest
import time_machine

from games.computers.hint import hint_for
from games.packs.pack import NUMBERS
from games.players.preferences import Preferences
from games.players.viewer import Viewer
from games.tables.links import table_url
from games.tables.models import Game
from games.tables.play import journal
from games.tables.play.protocol import Seen
from games.tables.play.state import Options, SeatState, Setup, TableState
from games.tables.render.scene import Scene
from games.tables.render.updates import Screen
from games.tables.storage import store
from games.tables.wording.advice import advice
from games.tables.wording.story import story
from tests.people import Person
from tests.positions import ALL_TABLES, any_table, random_game, replayed, table_name, twin_deck
from tests.tables.helpers import act_as_script, friends_playing, news, seen_at
from tests.tables.packs import setup_of


def table_with(deck, seats, rules, moves, secret="s", pack=NUMBERS):
    helped = Preferences(memory_helper=True)
    return TableState(
        id=1,
        token="t",
        version=len(moves),
        host_id=1,
        options=Options(),
        game_id=1,
        number=1,
        setup=Setup(seats, rules, pack=pack),
        seats=tuple(SeatState(n, f"P{n}", "fox", n + 1, preferences=helped) for n in range(seats)),
        deck=deck,
        secret=secret,
        moves=tuple(journal.entry(move, by_computer=False) for move in moves),
        game=replayed(deck, seats, rules, moves),
    )


def all_that_is_shown(state, seat):
    viewer = Viewer() if seat is None else Viewer(seat + 1)
    stage, scene = seen_at(state, viewer).stage, Scene.of(state, viewer)
    view = state.game.view(seat)
    return json.dumps(
        [
            Screen(viewer).update(state, Seen(stage, 0)),
            Screen(viewer).update(state, Seen(stage)),
            [line.text for line in story(view, scene.voice)],
            view.legal_asks and advice(hint_for(view), scene.voice, view.rules),
        ]
    )


WIDER = [pytest.param(*any_table(seed), marks=pytest.mark.slow) for seed in range(30)]


@pytest.mark.parametrize(("seats", "rules"), ALL_TABLES + WIDER, ids=table_name)
def test_boards_steps_history_and_hints_do_not_depend_on_hidden_cards(seats, rules):
    assert_nothing_hidden_shows(seats, rules, NUMBERS)


@pytest.mark.parametrize("name", ["words-10", "make-ten", "happy-families", "one-creature"])
def test_nor_do_they_with_a_pack(name):
    setup = setup_of(name, seats=3)
    assert_nothing_hidden_shows(3, setup.rules, setup.pack)


def assert_nothing_hidden_shows(seats, rules, pack):
    deck, moves, games = random_game(seats, rules, seed=7)
    moves = moves[: min(len(moves) // 3, 10)]
    turn, twins = games[len(moves)].turn, 0
    for seat in (None, turn, (turn + 1) % seats):
        twin = twin_deck(deck, seats, rules, moves, seat, Random(1), tries=12)
        twins += twin != deck
        real, other = (
            table_with(deck, seats, rules, moves, pack=pack),
            table_with(twin, seats, rules, moves, "x", pack),
        )
        assert all_that_is_shown(real, seat) == all_that_is_shown(other, seat)
    assert twins


def test_the_comparison_notices_a_card_that_the_seat_does_hold():
    deck, _, _ = random_game(2, ALL_TABLES[0][1], seed=7)
    swapped = (deck[-1], *deck[1:-1], deck[0])
    real, other = (table_with(each, 2, ALL_TABLES[0][1], []) for each in (deck, swapped))
    assert all_that_is_shown(real, 0) != all_that_is_shown(other, 0)
    assert all_that_is_shown(real, 1) == all_that_is_shown(other, 1)


def everything_served(person, url):
    pages = [
        person.client.get(url + path, follow=True).content.decode()
        for path in ("", "history/", "books/", "menu/", "hint/", "games/1/", "games/1/record/")
    ]
    refusals = [act_as_script(person.get(url), "ask", rank=rank, target=0) for rank in ("Z", "")]
    served = json.dumps([pages, news(person, step=0), refusals], ensure_ascii=False)
    # A form's token is masked afresh on every page.
    return re.sub(r"[A-Za-z0-9]{64}", "", served)


@pytest.mark.django_db
@time_machine.travel(datetime(2026, 6, 1, tzinfo=UTC), tick=False)
@pytest.mark.parametrize("pack", ["numbers", "happy-families"])
def test_whole_pages_and_refusals_do_not_depend_on_hidden_cards(pack):
    people = friends_playing("Ann", "Bo", "Cy", pack=pack)
    for _ in range(6):
        next(person for person in people if person.reload().phase != "wait").move()
    state = people[0].state
    moves = [journal.move_in(entry) for entry in state.moves]
    for person, seat in ((people[1], 1), (Person(), None)):
        twin = twin_deck(state.deck, 3, state.setup.rules, moves, seat, Random(1))
        assert twin != state.deck
        served = []
        for deck in (state.deck, twin):
            Game.objects.update(deck=" ".join(deck), secret=deck[-1] + deck[-2], snapshot={})
            assert store.load(state.token).deck == deck
            served.append(everything_served(person, table_url(state)))
        assert served[0] == served[1]
