import pytest
import time_machine

from tests.dailydeal.results import NOON


@pytest.fixture
def clock():
    """Standing still at noon UTC on DAY, until it is moved."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller
