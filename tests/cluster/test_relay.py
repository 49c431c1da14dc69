"""Two layers on one Redis, as two processes have, and the cache beside them."""

import asyncio
import signal

import pytest
import pytest_asyncio
from redis import Redis as Client

from gofish_site.backends import breaker, relay
from gofish_site.backends.cache import SharedCache
from gofish_site.backends.relay import RelayChannelLayer

pytestmark = pytest.mark.asyncio


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


def listeners(redis):
    with Client.from_url(redis.url) as client:
        return client.pubsub_numsub("relay__group__table")[0][1]


class Process:
    def __init__(self, url):
        self.layer = RelayChannelLayer(url)

    async def join(self):
        self.channel = await self.layer.new_channel()
        await self.layer.group_add("table", self.channel)
        return self

    async def say(self, number):
        await self.layer.group_send("table", {"number": number, "state": self})

    async def hear(self):
        return (await asyncio.wait_for(self.layer.receive(self.channel), 30))["number"]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(relay, "PATIENCE", 1)


@pytest_asyncio.fixture
async def pair(redis):
    both = [await Process(redis.url).join() for _ in range(2)]
    await until(lambda: listeners(redis) == 2)
    yield both
    for process in both:
        process.layer.task.cancel()
    await asyncio.wait([process.layer.task for process in both])


async def test_every_process_hears_each_message_once_and_in_order(pair, redis):
    for number in range(3):
        await pair[0].say(number)
    assert [await pair[1].hear() for _ in range(3)] == [0, 1, 2]
    command = Process(redis.url)
    await command.say(3)
    await command.layer.redis.flush()
    assert [await pair[0].hear() for _ in range(4)] == [0, 1, 2, 3]
    await asyncio.to_thread(asyncio.run, pair[0].say(4))
    assert [await pair[1].hear() for _ in range(2)] == [3, 4]
    await pair[1].layer.group_discard("table", pair[1].channel)
    await until(lambda: listeners(redis) == 1)


@pytest.mark.slow
@pytest.mark.parametrize("while_away", [False, True])
async def test_the_first_broadcast_after_a_restart_arrives(pair, redis, while_away):
    await pair[0].say(1)
    assert await pair[1].hear() == 1
    await until(lambda: not pair[0].layer.unsent)
    redis.stop()
    if while_away:
        await pair[0].say(2)
    await asyncio.to_thread(redis.start)
    if not while_away:
        await until(lambda: listeners(redis) == 2)
        await pair[0].say(2)
    assert await pair[1].hear() == 2


@pytest.mark.slow
async def test_a_hung_redis_keeps_no_socket_waiting_and_loses_nothing(impatient, pair, redis):
    redis.process.send_signal(signal.SIGSTOP)
    # It could not pass if either had to wait for anything.
    async with asyncio.timeout(0):
        await pair[0].say(1)
        await pair[0].layer.group_add("another", await pair[0].layer.new_channel())
    assert await pair[0].hear() == 1
    await asyncio.sleep(3 * relay.PATIENCE)
    await pair[0].say(2)
    redis.process.send_signal(signal.SIGCONT)
    while (number := await pair[1].hear()) != 2:
        assert number == 1


@pytest.mark.slow
async def test_a_command_s_first_broadcast_after_a_restart_arrives(pair, redis):
    command = Process(redis.url)
    await command.say(1)
    assert await pair[1].hear() == 1
    redis.stop()
    redis.start()
    await until(lambda: listeners(redis) == 2)
    await command.say(2)
    await command.layer.redis.flush()
    assert await pair[1].hear() == 2


@pytest.mark.slow
async def test_a_hung_redis_is_asked_once_and_then_left_alone_until_it_answers(redis, monkeypatch):
    cache, asked = SharedCache(redis.url, {}), []
    watch = breaker.breaker_for(redis.url)
    get = watch.client.get
    monkeypatch.setattr(watch.client, "get", lambda key: asked.append(key) or get(key))
    cache.set("kept", "in Redis")
    redis.process.send_signal(signal.SIGSTOP)
    for _ in range(3):
        assert cache.get("kept") is None
        await asyncio.sleep(breaker.REST)
    assert len(asked) == 1
    redis.process.send_signal(signal.SIGCONT)
    await until(lambda: cache.get("kept") == "in Redis")
