"""Tables of people playing real games over real sockets, with their heartbeats."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from ssl import SSLContext
from time import monotonic

from benchmarks.rig.page import RETRY_AFTER, Page, chance

GIVE_UP_AFTER = 90


@dataclass
class Totals:
    waits: list[float] = field(default_factory=list)
    """For each move, seconds from when it was due until the last of its pages had it."""
    shown_at: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    """Of each message that carried a move."""
    counts: Counter[str] = field(default_factory=Counter)
    """Sockets opened, requests made in place of them, and refusals."""


class LiveTable:
    def __init__(
        self, url: str, token: str, cookies: list[str], totals: Totals, tls: SSLContext | None
    ) -> None:
        self.totals, self.news = totals, asyncio.Event()
        address = f"{url}/t/{token}/"
        self.pages = [Page(address, cookie, self.heard, totals.counts, tls) for cookie in cookies]

    def heard(self, update: dict, size: int) -> None:
        if "steps" in update:
            self.totals.sizes.append(size)
        if "refusal" in update:
            self.totals.counts["refusals"] += 1
        self.news.set()

    async def open(self) -> None:
        for page in self.pages:
            page.open()
        await self.all_reach(1)

    async def close(self) -> None:
        for page in self.pages:
            await page.close()

    async def all_reach(self, version: int) -> None:
        """Raises TimeoutError if a move is never shown."""
        async with asyncio.timeout(GIVE_UP_AFTER):
            while any(page.screen.version < version for page in self.pages):
                self.news.clear()
                await self.news.wait()

    async def play(self, seconds: float, every: float, *, patiently: bool = False) -> None:
        """Moves fall due on a fixed schedule, so that a slow server cannot slow its own load.

        Played `patiently`, a move is never due before the last has been shown, as among people.
        """
        due, end = monotonic() + chance.uniform(0, every), monotonic() + seconds
        while due < end:
            await self.move_at(due)
            await self.play_again_if_over()
            due = max(due + every, monotonic()) if patiently else due + every

    async def move_within(self, seconds: float) -> None:
        await self.move_at(monotonic() + chance.uniform(0, seconds))

    async def move_at(self, due: float) -> None:
        await asyncio.sleep(due - monotonic())
        await self.move()
        self.totals.waits.append(monotonic() - due)
        self.totals.shown_at.append(monotonic())

    async def move(self) -> None:
        async with asyncio.timeout(GIVE_UP_AFTER):
            # A page that has just begun a new game has no board yet.
            while not (mover := next((page for page in self.pages if page.screen.move()), None)):
                self.news.clear()
                await self.news.wait()
        move = mover.screen.move()
        await mover.insist(move)
        await self.all_reach(move["version"] + 1)

    async def play_again_if_over(self) -> bool:
        first = self.pages[0]
        if first.screen.phase != "over":
            return False
        stage = first.screen.stage
        async with asyncio.timeout(GIVE_UP_AFTER):
            # It deals nothing while somebody seems to be away, and people then tap it again.
            await first.insist({"do": "again"})
            while first.screen.stage == stage:
                await asyncio.sleep(RETRY_AFTER)
                await first.insist({"do": "again"})
        self.totals.counts["games"] += 1
        # A new game is a new page, and so a new socket.
        await self.close()
        await self.open()
        return True
