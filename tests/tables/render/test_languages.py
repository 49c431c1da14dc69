"""One process draws boards for readers of several languages."""

import re
from dataclasses import replace

import pytest
from django.utils import translation
from django.utils.translation import trans_real

from games.players.preferences import Preferences
from games.players.viewer import Viewer
from games.tables.play import turns
from games.tables.play.protocol import Seen
from games.tables.render.board import board_for
from games.tables.render.scene import Scene
from games.tables.render.updates import Screen
from tests.people import Person
from tests.tables.helpers import seen_at

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _marked_languages(monkeypatch):
    """Every sentence begins with the language that it was asked for in.

    None of these is offered, so what the boards' caches keep of them reaches no other test.
    """

    def marked(method):
        def translate(catalogue, *message):
            # Another language's catalogue falls back on the English one.
            return f"«{catalogue.language()}»{method(catalogue, *message).removeprefix('«en»')}"

        return translate

    for name in ("gettext", "ngettext"):
        method = getattr(trans_real.DjangoTranslation, name)
        monkeypatch.setattr(trans_real.DjangoTranslation, name, marked(method))


def languages_in(html):
    return set(re.findall("«([a-z]+)»", str(html)))


@pytest.fixture
def state():
    return Person().host(name="Nana", players=3, preset="little").submit("form#start").state


def test_no_board_holds_words_drawn_for_a_reader_of_another_language(state):
    for game in turns.played_out(state).replay():
        for language in ("it", "nl"):
            with translation.override(language):
                scene = Scene.of(state, Viewer(state.host_id))
                assert languages_in(board_for(game.view(0), scene).html()) == {language}


def test_a_screen_that_changes_language_is_sent_every_part_again(state):
    socket, view = Screen(Viewer(state.host_id)), state.game.view(0)
    with translation.override("it"):
        stage = seen_at(state, socket.viewer).stage
        before = socket.update(state, Seen(stage))["board"]["parts"]
    ann, *others = state.seats
    seats = replace(ann, preferences=Preferences(language="nl")), *others
    moved = turns.played(replace(state, seats=seats), view.legal_asks[0])
    [step] = socket.update(moved, socket.seen)["steps"]
    assert step["board"]["parts"].keys() == before.keys()
    assert languages_in(step["board"]["parts"]) == {"nl"}
