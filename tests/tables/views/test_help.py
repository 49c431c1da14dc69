"""Hint and the memory helper."""

import re

import pytest
from django.utils.html import strip_tags

from games.computers.hint import hint_for
from games.computers.reasons import GoodGuess
from games.engine.rules import CLASSIC, Rules
from games.packs.pack import CREATURES, NUMBERS
from games.tables.play.presets import LITTLE_ONES
from games.tables.wording.advice import advice
from games.tables.wording.ranks import ranks_called
from games.tables.wording.voice import Voice
from tests.computers.games import before_questions
from tests.tables.helpers import HANDS, JSON, friends_playing

pytestmark = pytest.mark.django_db


def hint(person):
    return person.client.get(person.url + "hint/", headers=JSON).json()


def after_bo_asks_for_sevens(**choices):
    """Ann holds three 7s, and Bo has shown the fourth by asking Cy."""
    hands = (*HANDS, "A A 8 8 10 J Q")
    ann, bo, cy = friends_playing("Ann", "<i>Bo</i>", "Cy", hands=hands, pond="J 10 6", **choices)
    for person, rank, target in ((ann, "K", 1), (bo, "7", 2), (cy, "A", 1)):
        person.reload().submit("form#ask", rank=rank, target=target).submit("form#fish")
    return ann.reload(), bo.reload(), cy


def test_a_hint_gives_what_was_seen_and_makes_no_move():
    ann, bo, _ = after_bo_asks_for_sevens()
    before = ann.state
    assert (hint(ann)["rank"], hint(ann)["target"]) == ("7", 1)
    assert "<i>" not in hint(ann)["words"]
    said = ann.get(ann.url + "hint/").page.select_one("#toast").text
    assert said == "Ask <i>Bo</i> for 7s. <i>Bo</i> asked for them and still has some."
    assert ann.state == before
    assert "rank" not in hint(bo)


def known_ranks(person):
    seats = person.page.select(".seat:has(.known)")
    return [[chip.text.strip() for chip in seat.select(".known .chip")] for seat in seats]


def test_the_memory_helper_is_off_until_chosen_and_follows_the_hint_rule():
    ann, bo, _ = after_bo_asks_for_sevens()
    assert known_ranks(ann) == []
    assert known_ranks(ann.post("/settings/", memory_helper=1, next=ann.url)) == [["7"], ["A"]]
    assert "Only the host" in bo.act("hints-off").text
    assert known_ranks(ann.act("hints-off")) == []
    assert hint(ann)["words"] == "Hints are off at this table."


def test_a_table_can_be_made_without_hints():
    assert "rank" not in hint(after_bo_asks_for_sevens(hints="0")[0])


def hints_said(rules, pictures):
    """Every hint of a few games, each with its words."""
    voice = Voice(
        ("Wren", "Buck", "Tess", "Otto"),
        ("fox",) * 4,
        None,
        CREATURES if pictures else NUMBERS,
        rules.pairs,
        "en",
    )
    games = [game for seed in range(2) for game in before_questions(4, rules, seed)]
    found = [hint_for(game.view(game.turn)) for game in games]
    return [(each, strip_tags(advice(each, voice, rules))) for each in found]


@pytest.mark.parametrize(
    ("rules", "pictures", "odds"),
    [
        (CLASSIC, False, True),
        (Rules(book_size=2), False, True),
        (CLASSIC, True, False),
        (LITTLE_ONES, False, False),
        (Rules(book_size=2, ranks=7, refill=5), False, False),
    ],
)
def test_little_ones_and_pictures_are_given_no_odds(rules, pictures, odds):
    guesses = [
        said for found, said in hints_said(rules, pictures) if type(found.reason) is GoodGuess
    ]
    assert {bool(re.search("chance|in 10|long shot|certain", said)) for said in guesses} == {odds}


def test_a_hint_is_three_short_lines_even_when_it_names_a_sure_hit_passed_over():
    hints = hints_said(CLASSIC, pictures=False)
    assert max(len(said) for _, said in hints) <= 3 * 30
    waits = [(found.passed_over.ask, said) for found, said in hints if found.passed_over]
    assert waits
    for sure, said in waits:
        assert f" has {ranks_called(sure.rank, NUMBERS)}, but " in said
