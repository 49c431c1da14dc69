"""The board with a pack's cards, and with "Ask for one card"."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from games.engine.game import GameState
from games.packs.pack import CREATURES, NUMBERS, Face
from games.players.preferences import Preferences
from games.players.viewer import Viewer
from games.tables.play.protocol import Seen
from games.tables.render import cards
from games.tables.render.board import board_for
from games.tables.render.scene import Scene
from games.tables.render.updates import Screen
from tests.people import Person
from tests.positions import random_game
from tests.tables.helpers import seen_at
from tests.tables.packs import listed, setup_of
from tests.tables.render.test_secrecy import table_with


def holding(name, hand, turn=0):
    setup = setup_of(name)
    hands = (tuple(hand.split()), ("4S",))
    game = GameState(setup.rules, hands, hands, ((), ()), ("4H",), turn, None, ())
    return replace(table_with(setup.rules.pack, 2, setup.rules, [], pack=setup.pack), game=game)


def board_of(state):
    parts = board_for(state.game.view(0), Scene.of(state, Viewer(1))).html()
    return BeautifulSoup("".join(parts.values()), "lxml")


def values(board, selector):
    return [each["value"] for each in board.select(selector)]


@pytest.mark.parametrize(
    "name", ["words-10", "make-ten", "happy-families", "one-card", "one-colour"]
)
def test_the_form_offers_each_face_that_may_be_asked_for_once(name):
    state = holding(name, "AC AH AS 2D 6C" if not setup_of(name).rules.pairs else "AC 2D 6C")
    offered = values(board_of(state), "[name=rank]")
    assert sorted(offered) == sorted(state.game.view(0).faces_wanted)


def test_a_partners_card_shows_its_own_face_and_asks_for_the_other():
    (stack,) = board_of(holding("make-ten", "4C")).select(".stack")
    assert (stack.get_text(strip=True), stack.input["aria-label"]) == ("3", "3")
    assert BeautifulSoup(stack.input["data-called"], "lxml").get_text() == "7"


def test_neither_its_place_nor_its_colour_tells_a_cards_partner():
    board = board_of(holding("make-ten", "4D AC 5C 2D"))
    assert [each["data-card"] for each in board.select("[data-card]")] == ["4D", "AC", "5C", "2D"]
    assert len({str(card.attrs) for card in board.select("#hand .pack-card")}) == 1


def test_a_family_offers_what_it_lacks_only_on_its_holders_turn():
    assert values(board_of(holding("happy-families", "AC AH")), "#needs input") == ["AD", "AS"]
    assert values(board_of(holding("happy-families", "AC AH", turn=1)), "#needs input") == []


@pytest.mark.parametrize("own", [{}, {"question": "Do you like ___?"}, {"language": "it"}])
def test_a_family_is_drawn_before_a_card_is_chosen_however_it_is_asked_for(own):
    state = holding("happy-families", "AC AH")
    state = replace(state, setup=replace(state.setup, pack=replace(state.pack, **own)))
    assert values(board_of(state), "[name=family]") == ["A"]


@pytest.mark.parametrize(
    ("name", "suits"), [("creatures", 0), ("one-creature", 2), ("one-card", 2)]
)
def test_creatures_have_suits_only_where_a_question_names_one(name, suits):
    hand = board_of(holding(name, "AC 2H")).select_one("#hand")
    assert len(hand.select(".suit")) == suits
    assert hand.get_text(strip=True) == ("A2" if name == "one-card" else "")


def test_everyone_sees_creatures_if_anyone_uses_pictures():
    state = holding("creatures", "KC")
    state = replace(state, setup=replace(state.setup, pack=NUMBERS))
    child = replace(state.seats[1], preferences=Preferences(pictures=True))
    with_child = replace(state, seats=(state.seats[0], child))
    assert [len(board_of(each).select(".unnumbered")) for each in (state, with_child)] == [0, 1]
    assert with_child.pack == CREATURES


@pytest.mark.parametrize("faces", [1, 2, 4])
def test_one_packs_words_never_reach_a_table_with_another(faces):
    """The two packs have one key and one title, and here even one hash."""

    def all_that_is_sent(word):
        pack = listed(*([Face(f"<{word}{n}{f}>") for f in range(faces)] for n in range(4)))
        vars(pack)["digest"] = 1
        deck, moves, _ = random_game(2, pack.rules(), seed=3)
        state = table_with(deck, 2, pack.rules(), moves, pack=pack)
        steps = Screen(Viewer(1)).update(state, Seen(seen_at(state, Viewer(1)).stage, 0))
        return str(steps) + cards.draw(cards.Stock(pack))

    first, second = all_that_is_sent("plum"), all_that_is_sent("quince")
    assert "&lt;plum00&gt;" in first
    assert "<plum" not in first
    assert first.replace("plum", "quince") == second


def test_tables_with_the_same_words_share_one_drawing_of_a_card():
    sets = [[Face(word)] for word in ("was", "said", "they", "come")]
    assert cards.card("AC", listed(*sets)) is cards.card("4H", listed(*sets[::-1]))


@pytest.mark.django_db
@pytest.mark.parametrize(("pack", "loaded"), [("numbers", False), ("happy-families", True)])
def test_only_a_table_with_a_pack_loads_its_styles_and_art(pack, loaded):
    html = Person().play_computer(pack=pack).response.content.decode()
    files = ("pack-cards.", "table/pack.", "table/needs.", "art/packs/")
    assert [file in html for file in files] == [loaded] * len(files)
