from random import Random
from types import SimpleNamespace

import pytest
import time_machine

from dailydeal import deals
from tests.dailydeal.results import NOON
from tests.table_writes import only_tables_write_their_rows  # noqa: F401


@pytest.fixture
def clock():
    """Standing still at noon UTC on DAY, until it is moved."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


@pytest.fixture(autouse=True)
def _seeded_shuffles(monkeypatch):
    """Each deal differs from the one before, but every run of a test gets the same ones."""
    randomness = Random(1)
    seeded = SimpleNamespace(
        SystemRandom=lambda: randomness, token_hex=lambda size: randomness.randbytes(size).hex()
    )
    monkeypatch.setattr(deals, "secrets", seeded)
