from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.classes.grouping import Party, arrange, heads


def parties_of(sizes, tables=None):
    keys = count()
    return [
        Party(tuple(next(keys) for _ in range(size)), table=table)
        for size, table in zip(sizes, tables or [None] * len(sizes), strict=True)
    ]


@given(
    st.lists(st.tuples(st.integers(1, 4), st.none() | st.integers(1, 6)), min_size=2, max_size=20),
    st.integers(2, 4),
)
def test_every_tablet_has_one_table_of_two_to_four_unless_all_others_are_full(tablets, size):
    parties = parties_of(*zip(*tablets, strict=True))
    tables = arrange(parties, size)
    assert sorted(party for table in tables for party in table) == sorted(parties)
    assert max(map(heads, tables)) <= 4
    for lonely in (table for table in tables if heads(table) == 1):
        assert all(len(party.pupils) == 4 for party in parties if party not in lonely)


@pytest.mark.parametrize(
    ("sizes", "size", "expected"),
    [
        ([1] * 26, 3, [3] * 8 + [2]),
        ([1] * 5, 4, [3, 2]),
        ([1] * 5, 2, [3, 2]),
        ([3, 3, 1], 3, [4, 3]),
    ],
)
def test_tables_are_as_even_as_they_can_be(sizes, size, expected):
    assert sorted(map(heads, arrange(parties_of(sizes), size)), reverse=True) == expected


def test_pupils_with_one_animal_are_kept_apart():
    animals = ["fox", "cat", "cat", "fox", "owl", "owl"]
    parties = [Party((key,), frozenset([animal])) for key, animal in enumerate(animals)]
    for table in arrange(parties, 3):
        assert len({party.animals for party in table}) == 3
