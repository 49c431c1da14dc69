"""Four classes of 30 join and start together, from one address: python -m benchmarks.classes

It fails if anyone is refused, or has no cards within 3 seconds of Start.
"""

import asyncio
import re
from argparse import ArgumentParser
from collections import Counter
from html import unescape
from time import monotonic

import orjson
import psutil

from benchmarks.rig.browser import Browser
from benchmarks.rig.page import HEARTBEAT, Page, chance
from benchmarks.rig.site import DATABASES, hardware, new_site, print_figures
from tests.server import Server

CLASSES, PUPILS = 4, 30
ARRIVE_WITHIN = 10
CARDS_WITHIN = 3
GIVE_UP_AFTER = 120
CARDS_FIRST = 3
"""As in class.js."""
REFUSALS = "Refusals"
LAST_CARDS = "From Start until the last pupil has cards, s"


def found(pattern: str, html: str) -> str:
    return unescape(re.search(pattern, html)[1])


async def follow(browser: Browser) -> None:
    """As follower.js and class.js do, until the page is led on to another."""
    refresh = found(r'data-follow=[^>]*?hx-get="(.*?)"', browser.html)
    socket = await browser.socket(found(r'data-follow="(.*?)"', browser.html))
    onward, stale = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def listen() -> None:
        async for message in socket:
            if "go" in (news := orjson.loads(message)) and not onward.done():
                onward.set_result(news["go"])
            elif "changed" in news:
                stale.set()

    async def beat() -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            await socket.send('{"do": "beat", "id": 1}')

    async def look() -> None:
        while await stale.wait():
            stale.clear()
            # An answer that is given up halfway would be read as the next one.
            answer = await asyncio.shield(browser.request(refresh, htmx=True))
            if "hx-redirect" in answer.headers and not onward.done():
                onward.set_result(answer.headers["hx-redirect"])

    stale.set()
    try:
        async with asyncio.TaskGroup() as page:
            tasks = [page.create_task(work()) for work in (listen, beat, look)]
            await onward
            for task in tasks:
                task.cancel()
        await browser.visit(onward.result())
    finally:
        socket.transport.abort()


class Pupil:
    """On a tablet of their own, which is the most work for the server."""

    def __init__(self, browser: Browser, code: str, name: str) -> None:
        self.browser, self.code, self.name = browser, code, name
        self.joined, self.dealt, self.live = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def take_part(self) -> None:
        browser = self.browser
        await asyncio.sleep(chance.uniform(0, ARRIVE_WITHIN))
        came_at = monotonic()
        await browser.visit(f"/{self.code}")
        key = found(rf'name="pupil" value="(\d+)">(?:(?!</button).)*>{self.name}<', browser.html)
        await browser.submit("join-class", pupil=key)
        self.joining_took = monotonic() - came_at
        self.joined.set()

        while not browser.path.startswith("/t/"):
            await follow(browser)
        assert 'id="hand"' in browser.html
        self.dealt_at = monotonic()
        self.dealt.set()

        cookie = browser.cookies["gofish_session"].value
        table = Page(browser.site + browser.path, cookie, self._hear, Counter())
        table.open(drawn=browser.html)
        try:
            await asyncio.sleep(CARDS_FIRST * chance.uniform(1, 1.5))
            await follow(browser)
        finally:
            await table.close()

    def _hear(self, update: dict, _size: int) -> None:
        self.browser.counts["refusals"] += "refusal" in update
        if not self.live.is_set():
            self.live_at = monotonic()
            self.live.set()


async def lesson(site: Server, pack: str) -> dict[str, float]:
    counts: Counter[str] = Counter()
    process, names = psutil.Process(site.process.pid), [f"Pupil {n + 1}" for n in range(PUPILS)]
    teachers, pupils = [Browser(site.url, counts) for _ in range(CLASSES)], []
    for teacher in teachers:
        await teacher.visit("/class/")
        await teacher.submit("new-class", names="\n".join(names), pack=pack)
        code = found(r'data-code="(\w+)"', teacher.html)
        pupils += [Pupil(Browser(site.url, counts), code, name) for name in names]

    def cpu() -> float:
        return sum(process.cpu_times()[:2])

    async with asyncio.timeout(GIVE_UP_AFTER), asyncio.TaskGroup() as room:
        cpu_at_first = cpu()
        pages = [room.create_task(follow(teacher)) for teacher in teachers]
        pages += [room.create_task(pupil.take_part()) for pupil in pupils]
        await asyncio.gather(*(pupil.joined.wait() for pupil in pupils))
        # The teachers see the last face appear.
        await asyncio.sleep(2)
        started_at, cpu_at_start = monotonic(), cpu()
        await asyncio.gather(*(teacher.submit("start-class") for teacher in teachers))
        await asyncio.gather(*(pupil.dealt.wait() for pupil in pupils))
        cpu_when_dealt = cpu()
        await asyncio.gather(*(pupil.live.wait() for pupil in pupils))
        for page in pages:
            page.cancel()
    for browser in [*teachers, *(pupil.browser for pupil in pupils)]:
        browser.close()
    return {
        REFUSALS: counts["refusals"],
        "The slowest join, from the code to “You are in!”, s": max(p.joining_took for p in pupils),
        "The server's CPU for all the joins, s": cpu_at_start - cpu_at_first,
        LAST_CARDS: max(pupil.dealt_at for pupil in pupils) - started_at,
        "The server's CPU in that time, s": cpu_when_dealt - cpu_at_start,
        "From Start until the last table's socket answers, s": (
            max(pupil.live_at for pupil in pupils) - started_at
        ),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES, nargs="?", default="sqlite")
    parser.add_argument("--pack", default="make-ten.en")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(f"{options.database}. {hardware()}", flush=True)
    runs = []
    for _ in range(options.runs):
        with new_site(options.database) as site, site:
            runs.append(asyncio.run(lesson(site, options.pack)))
    print_figures(runs)
    if any(run[REFUSALS] or run[LAST_CARDS] > CARDS_WITHIN for run in runs):
        raise SystemExit(f"Somebody was refused, or waited over {CARDS_WITHIN} s for cards.")


if __name__ == "__main__":
    main()
