"""Levels, stand-ins, help and wording, under every combination of house rules."""

import re
from dataclasses import replace
from random import Random

import pytest
from django.utils.html import strip_tags

from games.computers.hint import hint_for
from games.computers.levels import LEVELS
from games.engine.moves import Draw
from games.engine.rules import CLASSIC, Rules
from games.packs.pack import CREATURES, NUMBERS
from games.players.viewer import Viewer
from games.tables.play import seating, turns
from games.tables.render.board import board_for
from games.tables.render.lookback import LookBack
from games.tables.render.scene import Scene
from games.tables.wording.advice import advice
from games.tables.wording.story import story
from games.tables.wording.talk import verdict
from games.tables.wording.voice import Voice
from tests.people import Person
from tests.positions import ALL_RULES, booked, position, table_name
from tests.tables.render.test_secrecy import table_with


def words_in(html):
    return " ".join([strip_tags(html), *re.findall(r'aria-label="([^"]*)"', html)])


@pytest.mark.parametrize("rules", ALL_RULES, ids=table_name)
@pytest.mark.parametrize("level", LEVELS)
def test_a_game_with_a_person_a_stand_in_and_computers_is_told_in_its_own_words(rules, level):
    randomness = Random(f"{rules}{level}")
    seats = randomness.randint(3, 6)
    state = table_with(rules.shuffled_pack(randomness), seats, rules, [])
    state = replace(state, setup=replace(state.setup, level=level), seats=state.seats[:2])
    state = seating.filled_with_computers(
        seating.with_seat(state, replace(state.seats[1], stand_in=True))
    )
    scene, said = Scene.of(state, Viewer(1)), []
    while not (state := turns.settled(state)).over:
        view = state.game.view(0)
        if state.awaited.stand_in:
            state = turns.after_stand_in_turn(state)
            continue
        said += board_for(view, scene).html().values()
        if view.legal_asks:
            said.append(advice(hint_for(view), scene.voice, rules))
        state = turns.played(state, randomness.choice(view.legal_asks or [Draw(0)]))
    view, past = state.game.view(0), LookBack.at(state, scene, {})
    said += [
        *board_for(view, scene).html().values(),
        *(line.text for line in story(view, scene.voice)),
    ]
    for note in past.coaching(gentle=False).notes:
        said += [*note.slipped, note.next_time, *note.luck, note.sharps_choice, *note.why]
    words = words_in(" ".join(set(said)))
    right, wrong = ("pair", "book") if rules.pairs else ("book", "pair")
    assert (right in words, wrong in words, "{" in words) == (True, False, False)
    assert (
        words_in(" ".join(line.text for line in story(view, scene.voice))).count("can catch") <= 1
    )
    assert past.questions == len(view.questions)


def voice_for(seats, pairs=False, pack=NUMBERS):
    return Voice(("Ann", "Bo", "Cy", "Di")[:seats], ("fox",) * seats, 0, pack, pairs, "en")


@pytest.mark.parametrize(
    ("rules", "books", "settled"),
    [
        (CLASSIC, "A 2 3 4 5 6", False),
        (CLASSIC, "A 2 3 4 5 6 7", True),
        (Rules(ranks=7), "A 2 3 4", True),
        (Rules(book_size=2, ranks=7), "A 2 3 4 5 6 7", False),
        (Rules(book_size=2, ranks=7), "A 2 3 4 5 6 7 A", True),
    ],
)
def test_a_lead_that_cannot_be_caught_is_announced_with_the_book_that_settles_it(
    rules, books, settled
):
    log = [booked(1, rank) for rank in books.split()]
    view = position("K", "K", books=["", books], rules=rules, log=log).view(0)
    lines = [strip_tags(line.text) for line in story(view, voice_for(2, rules.pairs))]
    assert ["Nobody can catch Bo now." in line for line in lines] == [False] * (len(lines) - 1) + [
        settled
    ]


@pytest.mark.parametrize(
    ("books", "words"),
    [
        (["A 2", "3", "", ""], "You win!"),
        (["A", "2 3", "", ""], "Bo wins!"),
        (["A", "2", "3", ""], "You share the win with Bo and Cy!"),
        (["", "A", "2", "3"], "Bo, Cy and Di share the win!"),
    ],
)
def test_the_verdict_names_all_who_win(books, words):
    view = position("", "", "", "", books=books, turn=None).view(0)
    assert strip_tags(verdict(view, voice_for(4))) == words


def test_with_pictures_ranks_are_called_by_their_creature():
    voice = voice_for(2, pack=CREATURES)
    assert (voice.ranks("6"), voice.card("8H")) == ("crabs", "an octopus")
    assert (voice_for(2).ranks("6"), voice_for(2).card("QH")) == ("6s", "the queen of hearts")


@pytest.mark.django_db
def test_the_help_reached_from_a_table_tells_that_tables_rules():
    person = Person().play_computer(preset="ours", rule=["pairs", "short", "refill", "asked"])
    menu = person.get(person.url + "menu/")
    assert "The one asked goes next" in menu.text
    text = person.get(menu.page.select_one("main a[href*=how-to-play]")["href"]).text
    for fact in (
        "all 14 pairs",
        "with 8 cannot",
        "get 5 cards",
        "take five",
        "you asked goes next",
    ):
        assert fact in text
    assert "book" not in text
    assert "all 13 books" in person.get("/how-to-play/").text


@pytest.mark.django_db
def test_how_to_play_opens_with_one_turn_in_pictures_and_folds_the_rest_away():
    page = Person().get("/how-to-play/").page.select_one("article")
    assert [bool(step.select(".card")) for step in page.select(".one-turn li")] == [True] * 4
    folds = [fold.extract() for fold in page.select("details:not([open])")]
    assert {"Ask for one card", "Other cards"} < {fold.summary.text for fold in folds}
    assert len(page.text.split()) < 60
