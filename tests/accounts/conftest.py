import pytest
import time_machine

from tests.dailydeal.results import NOON


@pytest.fixture(autouse=True)
def clock(db):
    """Every test here has a database, and a clock that stands still until it is moved."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller
