"""Which tests each run takes, by the markers that pyproject.toml lists."""

from collections import defaultdict
from random import Random

from tests.positions import ALL_RULES, RANK_RULES

TOUCH_SQL = (
    "*/storage/*",
    "operations/test_moves.py",
    "test_migrat*",
    "accounts/test_household_data.py",
    "accounts/test_keys.py",
    "accounts/test_merging.py",
    "accounts/test_privacy.py",
    "accounts/test_pruning.py",
    "dailydeal/test_leaderboard.py",
    "dailydeal/test_players.py",
    "lobby/test_codes.py",
)
"""Their database tests run on PostgreSQL too, as do all that use real transactions."""
NO_SQL_OF_THEIR_OWN = ("sharing/test_secrecy.py", "views/test_socket.py", "test_one_table.py")
"""These use real transactions only so that a socket's thread can see their rows."""
SAME_SQL_IN_EACH_CASE = (
    "lobby/test_codes.py",
    "operations/test_moves.py",
    "storage/test_damage.py",
)
"""PostgreSQL repeats only the first case of their tests."""


def mark(items, *, everything):
    repeated = set()
    for item in items:
        test = item.path, item.originalname
        is_covered = test in repeated and any(map(item.path.match, SAME_SQL_IN_EACH_CASE))
        if _uses_any_database(item) and (everything or (_touches_sql(item) and not is_covered)):
            item.add_marker("postgres")
            repeated.add(test)
        if item.path.match("cluster/*") or {"postgres", "database"} & set(item.fixturenames):
            item.add_marker("services")
    for item in _outside_the_sample(items):
        item.add_marker("slow")


def _uses_any_database(item):
    fixtures = {"db", "transactional_db"}.intersection(item.fixturenames)
    uses_one = fixtures or item.get_closest_marker("django_db")
    return uses_one and not item.get_closest_marker("sqlite")


def _touches_sql(item):
    if any(map(item.path.match, NO_SQL_OF_THEIR_OWN)):
        return False
    return (
        any(map(item.path.match, TOUCH_SQL))
        or "transactional_db" in item.fixturenames
        or any(marker.kwargs.get("transaction") for marker in item.iter_markers("django_db"))
    )


def _outside_the_sample(items):
    """Of a test that crosses all house rules with something else, such as the number of seats.

    The sample keeps each set of rules once, and takes the other values in turn.
    """
    matrices = defaultdict(lambda: defaultdict(list))
    for item in (item for item in items if not item.get_closest_marker("slow")):
        if hasattr(item, "callspec") and (rules := item.callspec.params.get("rules")) in ALL_RULES:
            matrices[item.path.name, item.originalname][rules].append(item)
    for (_, name), matrix in matrices.items():
        if len(matrix) >= len(RANK_RULES):
            for turn, rules in enumerate(Random(name).sample(list(matrix), len(matrix))):
                cases = matrix[rules]
                yield from (case for case in cases if case is not cases[turn % len(cases)])
