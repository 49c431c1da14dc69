"""A socket sends only what changes, and that must add up to the whole board."""

from dataclasses import replace
from random import Random

import pytest

from games.engine.moves import Draw
from games.players.preferences import Preferences
from games.players.viewer import Viewer
from games.tables.play import turns
from games.tables.play.protocol import Seen
from games.tables.render.board import board_for
from games.tables.render.scene import Scene
from games.tables.render.updates import Screen
from tests.load.following import Follower
from tests.tables.helpers import HANDS, friends_playing, seen_at

pytestmark = pytest.mark.django_db


def after_a_move(state, chance):
    view = state.game.view(state.game.turn)
    move = Draw(view.seat) if view.draw_due else chance.choice(view.legal_asks)
    return replace(turns.settled(turns.played(state, move)), version=state.version + 1)


def after_a_change_of_seat(state, chance):
    seats, number = list(state.seats), chance.randrange(2)
    change, versions = chance.choice(
        [
            ({"name": f"Name {chance.randrange(9)}"}, 0),
            ({"preferences": Preferences(pictures=chance.random() < 0.5)}, 0),
            ({"preferences": Preferences(memory_helper=True)}, 0),
            ({"stand_in": not seats[number].stand_in}, 1),
        ]
    )
    seats[number] = replace(seats[number], **change)
    return replace(state, seats=tuple(seats), version=state.version + versions)


def ask(screen, page, state):
    while not page.hear(
        screen.update(state, Seen(page.stage, None if page.step == "" else page.step, page.look))
    ):
        pass


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("seat", [0, None])
def test_a_page_ends_up_right_whatever_it_misses_or_learns_by_polling(seat, seed):
    chance = Random(seed)
    state = friends_playing("Ann", "Bo", players=4)[0].state
    state = turns.dealt(replace(state, game=None), state.setup.rules.shuffled_pack(chance), "s")
    viewer = Viewer() if seat is None else Viewer(state.seats[seat].player_id)
    socket, page = Screen(viewer), Follower()
    ask(socket, page, state)
    while not state.over:
        state = chance.choices([after_a_move, after_a_change_of_seat], [3, 1])[0](state, chance)
        fate = chance.choices(["pushed", "not broadcast", "lost", "polled"], [6, 1, 1, 1])[0]
        if fate == "polled":
            ask(Screen(viewer), page, state)
        elif fate != "not broadcast":
            update = socket.update(state, socket.seen)
            if fate == "pushed" and not page.hear(update):
                ask(socket, page, state)
        if fate in ("pushed", "polled"):
            scene = Scene.of(state, viewer)
            board = board_for(state.game.view(scene.voice.you), scene)
            assert (page.phase, page.parts) == (board.phase, board.html())


def test_a_miss_sends_the_other_player_only_the_words():
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    viewer, before = Viewer.of(bo.player), ann.state
    socket = Screen(viewer)
    socket.update(before, replace(seen_at(before, viewer), look=""))
    after = ann.submit("form#ask", rank="K", target=1).state
    [step] = socket.update(after, socket.seen)["steps"]
    assert step["board"]["parts"].keys() == {"talk", "last-0"}
