"""Tables of people playing real games over real sockets, with their heartbeats."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from time import monotonic

from websockets.asyncio.client import connect
from websockets.exceptions import InvalidMessage

from tests.load.following import Follower

HEARTBEAT = 10
GIVE_UP_AFTER = 90
chance = Random(0)
ids = count(1)


@dataclass
class Totals:
    waits: list[float] = field(default_factory=list)
    """For each move, seconds from when it was due until the last of its sockets had it."""
    sizes: list[int] = field(default_factory=list)
    """Of each message that carried a move."""


class LiveSeat:
    def __init__(self, table: "LiveTable", cookie: str) -> None:
        self.table, self.cookie = table, cookie

    async def open(self) -> None:
        url = self.table.url
        self.screen = Follower()
        # An overloaded server drops a slow handshake, and a browser then tries again.
        dial = partial(
            connect,
            f"{url.replace('http', 'ws')}/t/{self.table.token}/socket/",
            origin=url,
            additional_headers={"Cookie": f"gofish_session={self.cookie}"},
            ping_interval=None,
            proxy=None,
        )
        async with asyncio.timeout(GIVE_UP_AFTER):
            self.socket = None
            while not self.socket:
                with suppress(InvalidMessage, TimeoutError):
                    self.socket = await dial()
        self.tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.beat())]

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        await self.socket.close()

    async def send(self, **fields: object) -> None:
        await self.socket.send(json.dumps(self.screen.position() | fields | {"id": next(ids)}))

    async def beat(self) -> None:
        await self.send(do="sync")
        await asyncio.sleep(chance.uniform(0, HEARTBEAT))
        while True:
            await self.send(do="beat")
            await asyncio.sleep(HEARTBEAT)

    async def listen(self) -> None:
        async for text in self.socket:
            update = json.loads(text)
            assert "refusal" not in update, update["refusal"]
            if "steps" in update:
                self.table.totals.sizes.append(len(text))
            if not self.screen.hear(update):
                await self.send(do="sync")
            self.table.heard.set()


class LiveTable:
    seat_class = LiveSeat

    def __init__(self, url: str, token: str, cookies: list[str], totals: Totals) -> None:
        self.url, self.token, self.totals = url, token, totals
        self.seats = [self.seat_class(self, cookie) for cookie in cookies]
        self.heard = asyncio.Event()

    async def open(self) -> None:
        for seat in self.seats:
            await seat.open()
        await self.all_reach(1)

    async def close(self) -> None:
        for seat in self.seats:
            await seat.close()

    async def all_reach(self, version: int) -> None:
        async with asyncio.timeout(GIVE_UP_AFTER):
            while any(seat.screen.version < version for seat in self.seats):
                self.heard.clear()
                await self.heard.wait()

    async def play(self, seconds: float, every: float) -> None:
        """Moves fall due on a fixed schedule, so that a slow server cannot slow its own load."""
        start, offset = monotonic(), chance.uniform(0, every)
        for number in range(round(seconds / every)):
            due = start + offset + number * every
            await asyncio.sleep(due - monotonic())
            await self.move()
            self.totals.waits.append(monotonic() - due)
            await self.play_again_if_over()

    async def move(self) -> None:
        mover = next(seat for seat in self.seats if seat.screen.phase in ("ask", "fish"))
        move = mover.screen.move()
        await mover.send(**move)
        await self.all_reach(move["version"] + 1)

    async def play_again_if_over(self) -> bool:
        screen = self.seats[0].screen
        if screen.phase != "over":
            return False
        version = screen.version
        await self.seats[0].send(do="again")
        await self.all_reach(version + 1)
        # A new game is a new page, and so a new socket.
        await self.close()
        await self.open()
        return True


class FloorSeat(LiveSeat):
    async def beat(self) -> None:
        """The floor is spared heartbeats."""

    async def listen(self) -> None:
        async for text in self.socket:
            self.screen.version = json.loads(text)["version"]
            self.table.heard.set()


class FloorTable(LiveTable):
    seat_class = FloorSeat
    size = 0

    async def open(self) -> None:
        for seat in self.seats:
            await seat.open()

    async def move(self) -> None:
        version = self.seats[0].screen.version
        await self.seats[0].send(version=version, bytes=self.size)
        await self.all_reach(version + 1)
