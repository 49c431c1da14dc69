import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.players.names import is_too_long, tidy_name
from games.players.namesakes import told_apart
from games.players.ready_made import ADJECTIVES, ANIMALS, ready_made_name

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Nana \u00a0 Jo\r\n", "Nana Jo"),
        ("\ufeffSam\x00\x1b", "Sam"),
        ("\u202emaS\u202c\u2066", "maS"),
        ("Zoe\u0308", "Zoë"),
        ("奶奶", "奶奶"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        (FAMILY, FAMILY),
        ("\u200b\u3164 \u200d", ""),
        ("<b>Sam</b>", "<b>Sam</b>"),
        ("x" + "\u0489" * 50, "x" + "\u0489" * 4),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, name):
    assert tidy_name(typed) == name


@given(st.text())
def test_a_tidied_name_has_no_control_or_direction_character(typed):
    name = tidy_name(typed)
    assert name == name.strip()
    for character in name:
        assert unicodedata.category(character) != "Cc"
        assert unicodedata.bidirectional(character) not in (
            "RLO",
            "LRO",
            "RLE",
            "LRE",
            "RLI",
            "LRI",
        )


def test_twenty_characters_are_counted_as_people_see_them():
    assert not is_too_long(FAMILY * 20)
    assert is_too_long(FAMILY * 21)
    assert is_too_long("a" * 21)


def test_names_that_look_alike_are_numbered():
    assert told_apart("Sam", ["Jo"]) == "Sam"
    assert told_apart("sam", ["Ｓａｍ", "Sam 2"]) == "sam 3"
    assert told_apart("a" * 20, ["a" * 20]) == "a" * 18 + " 2"


def test_every_ready_made_name_fits():
    assert not any(is_too_long(ready_made_name(a, b)) for a in ADJECTIVES for b in ANIMALS)
