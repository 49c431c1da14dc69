import asyncio

import pytest

from games.tables.live import turnstile
from games.tables.live.turnstile import one_at_a_time

pytestmark = pytest.mark.sqlite


async def order_of_work():
    seen = []

    async def job(name):
        seen.append(f"{name} begins")
        await asyncio.sleep(0.01)
        seen.append(f"{name} ends")
        return name

    jobs = [one_at_a_time(lambda name=name: job(name)) for name in "ab"]
    assert await asyncio.gather(*jobs) == ["a", "b"]
    return seen


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(turnstile, "QUICK", 60)


def test_quick_jobs_go_one_at_a_time_in_the_order_that_they_came(patient):
    assert asyncio.run(order_of_work()) == ["a begins", "a ends", "b begins", "b ends"]


def test_jobs_that_wait_for_postgresql_go_side_by_side(patient, monkeypatch):
    monkeypatch.setattr(turnstile, "connection", type("Other", (), {"vendor": "postgresql"}))
    assert asyncio.run(order_of_work())[:2] == ["a begins", "b begins"]


def test_a_slow_job_does_not_keep_the_next_one_waiting():
    async def both():
        next_has_run = asyncio.Event()

        async def following():
            next_has_run.set()

        async with asyncio.timeout(10):
            return await asyncio.gather(one_at_a_time(next_has_run.wait), one_at_a_time(following))

    assert asyncio.run(both()) == [True, None]


def test_a_failure_reaches_its_own_caller_and_lets_the_next_job_in(patient):
    async def fail():
        raise ZeroDivisionError

    async def both():
        with pytest.raises(ZeroDivisionError):
            await one_at_a_time(fail)
        return await order_of_work()

    assert len(asyncio.run(both())) == 4
