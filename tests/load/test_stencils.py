from dataclasses import replace

import pytest
from django.template.loader import render_to_string

from games.players.identity import Viewer
from games.players.preferences import Preferences
from games.tables import parts, stencils, turns
from games.tables.board import board_for
from games.tables.scene import Scene
from tests.people import Person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("players", "preset"), [(2, "classic"), (4, "little")])
def test_a_stencil_gives_just_what_its_template_would(monkeypatch, players, preset):
    host = Person().host(players=players, preset=preset, name="<i>{0} zq0qz 'Al'")
    state = turns.played_out(host.submit("form#start").state)
    filled, compared = stencils.render, set()

    def render_both_ways(template, values):
        html = filled(template, values)
        assert html == " ".join(render_to_string(template, values).split())
        compared.add(template.removeprefix("tables/board/_").removesuffix(".html"))
        return html

    monkeypatch.setattr(stencils, "render", render_both_ways)
    for cached in vars(parts).values():
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()
    for step, game in enumerate(state.replay()):
        helped = Preferences(memory_helper=step % 2 == 0, pictures=step % 3 == 0)
        own = replace(state.seats[0], preferences=helped, stand_in=step % 5 == 4)
        now = replace(state, seats=(own, *state.seats[1:]))
        scene = Scene.of(now, Viewer() if step % 7 == 6 else Viewer(own.player_id))
        assert board_for(game.view(scene.voice.you), scene).parts
    assert compared >= {"seat", "own_seat", "talk", "prompt", "pond", "strip", "chip", "card"}
