import pytest
import time_machine

from tests.dailydeal.results import NOON
from tests.table_writes import only_tables_write_their_rows  # noqa: F401


@pytest.fixture(autouse=True)
def clock(db):
    """Every test here has a database, and a clock that stands still until it is moved."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller
