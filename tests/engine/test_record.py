import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.record import Record, RecordError
from games.engine.rules import CLASSIC

GOOD = {"format": 1, "players": 2, "deck": list(CLASSIC.pack), "asks": [[0, 1, "A"]]}
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 8) | st.floats() | st.sampled_from(["A", "7H", ""]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["ranks", "named", "alike"]), inner)
    ),
)


def replay(**changes):
    return Record.parse(json.dumps(GOOD | changes)).replay()


def test_unknown_keys_are_ignored():
    assert replay(note="hello", rules={"colour": "red"}) == replay()


def test_a_record_names_the_face_asked_for_and_the_rules_that_need_it():
    rules = {"named": True, "alike": ["2"]}
    record = Record.parse(json.dumps(GOOD | {"rules": rules, "asks": [[0, 1, "AD"], [0, 1, "2"]]}))
    assert [asked.given for asked in record.replay().view(None).questions] == [
        ("AD",),
        ("2D", "2S"),
    ]
    written = json.loads(record.to_line())
    assert written["asks"] == [[0, 1, "AD"], [0, 1, "2"]]
    assert written["rules"].items() >= rules.items()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "format 2 is unknown"),
        ({"players": 7}, "2 to 6 players"),
        ({"players": "2"}, "players must be a whole number"),
        ({"first": 2}, "first seat"),
        ({"deck": GOOD["deck"][1:]}, "lacks AC"),
        ({"deck": ["AD", *GOOD["deck"][1:]]}, "AD is in the deck 2 times"),
        ({"deck": ["1X", *GOOD["deck"][1:]]}, "'1X' in the deck is not a card"),
        ({"asks": [[0, 1, 7]]}, "ask 1 must be"),
        ({"asks": [[0, 1, "A"], [0, 1, "K"]]}, "ask 2 .* does not hold"),
        ({"rules": {"book_size": 3}}, "book_size must be 4 or 2"),
        ({"rules": {"ranks": 3}}, "ranks must be 4 to 13"),
        ({"rules": {"ranks": 14}}, "ranks must be 4 to 13"),
        ({"rules": {"ranks": 7.0}}, "ranks must be 4 to 13"),
        ({"rules": {"ranks": 12}}, "'KC' in the deck is not a card"),
        ({"rules": {"named": 1}}, "named must be false or true"),
        ({"rules": {"alike": "7"}}, "alike must list ranks"),
        ({"rules": {"alike": [7]}}, "alike must list ranks"),
        ({"rules": {"alike": [["7"]]}}, "alike must list ranks"),
        ({"rules": {"ranks": 6, "alike": ["7"]}}, "alike must list ranks"),
        ({"rules": {"named": True}}, "ask 1 .* no card of that name"),
        ({"rules": {"named": True}, "asks": [[0, 1, "AC"]]}, "ask 1 .* already holds"),
        ({"asks": [[0, 1, "AD"]]}, "ask 1 .* no card of that name"),
        ({"asks": [[0, 1, "AX"]]}, "ask 1: 'AX' is not"),
        ({"levels": ["easy"]}, "levels must give"),
    ],
)
def test_a_bad_record_names_its_cause(changes, cause):
    with pytest.raises(RecordError, match=cause):
        replay(**changes)


@pytest.mark.parametrize("line", ["", "{", "[]", "[" * 100_000, "9" * 5000], ids=len)
def test_a_line_that_is_no_record_is_refused(line):
    with pytest.raises(RecordError):
        Record.parse(line)


@given(st.sampled_from([*GOOD, "first", "rules", "levels"]), JSON_VALUES)
def test_any_value_in_any_field_gives_a_game_or_a_record_error(key, value):
    try:
        game = replay(**{key: value})
    except RecordError:
        return
    assert len(game.pond) + sum(map(len, game.hands)) + 4 * sum(map(len, game.books)) == 52
