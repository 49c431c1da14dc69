"""One browser at a table. It keeps, repeats and reconnects as connection.js and socket.js do."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from random import Random
from ssl import SSLContext
from time import monotonic
from urllib.parse import urlencode, urlsplit

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tests.load.following import Follower

# The scripts' own figures, in seconds. A test holds the two alike.
HEARTBEAT = 10
POLL = 1.5
LONGEST_POLL = 12
FIRST_BACKOFF = 1
LONGEST_BACKOFF = 8
HTTP_PATIENCE = 15
PATIENCE = 2.5
LONGEST_PATIENCE = 20
OPENS_WITHIN = 20
DEAD_AFTER = 30
GRACE = 2
RETRY_AFTER = 1

FORM_TOKEN = "t" * 32
chance = Random(0)
ids = count(1)


def spread(delay: float) -> float:
    return delay * chance.uniform(0.25, 1)


class AnyReleaseFollower(Follower):
    """A benchmark may be run against version 0.2.0, which sends some parts as lists of pieces.

    A number in such a list stands for that piece of the part as it was last sent.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pieces: dict[str, list[str]] = {}

    def begin(self, start: dict, html: str) -> None:
        self.stage, self.parts = start["stage"], {"page": html}
        self.hear(start)

    def apply(self, parts: dict) -> None:
        for name, part in parts.items():
            if isinstance(part, list):
                had = self.pieces.get(name, [])
                self.pieces[name] = [had[each] if isinstance(each, int) else each for each in part]
                part = "".join(self.pieces[name])
            self.parts[name] = part


async def request(
    url: str, cookie: str = "", form: dict | None = None, tls: SSLContext | None = None
) -> tuple[int, bytes]:
    """The status and the body, or 0 if there is no answer. With a `form`, it is a POST."""
    address, body = urlsplit(url), urlencode(form or {})
    head = (
        f"{'GET' if form is None else 'POST'} {address.path}?{address.query} HTTP/1.0\r\n"
        f"Host: {address.netloc}\r\nOrigin: {address.scheme}://{address.netloc}\r\n"
        f"Cookie: gofish_csrf={FORM_TOKEN}; gofish_session={cookie}\r\n"
        f"X-CSRFToken: {FORM_TOKEN}\r\nAccept: application/json\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with suppress(OSError, IndexError):
        async with asyncio.timeout(HTTP_PATIENCE):
            reader, writer = await asyncio.open_connection(address.hostname, address.port, ssl=tls)
            try:
                writer.write(f"{head}{body}".encode())
                answer = await reader.read()
            finally:
                writer.close()
        return int(answer.split(b" ", 2)[1]), answer.partition(b"\r\n\r\n")[2]
    return 0, b""


class Page:
    def __init__(
        self,
        url: str,
        cookie: str,
        heard: Callable[[dict, int], None],
        counts: Counter[str],
        tls: SSLContext | None = None,
    ) -> None:
        """`heard` is told each update and its size. `counts` gains "sockets" and "requests"."""
        self.url, self.cookie, self.heard, self.counts, self.tls = url, cookie, heard, counts, tls
        self.tasks: set[asyncio.Task] = set()

    def open(self, drawn: str = "") -> None:
        """Given the HTML that was `drawn` for it, it begins from there, as a browser does."""
        self.screen, self.socket = AnyReleaseFollower(), None
        if drawn:
            self.screen.begin(orjson.loads(re.search(r'id="start-at".*?>(.*?)<', drawn)[1]), drawn)
        self.awaited: dict[int, tuple[float, asyncio.Future]] = {}
        self.backoff = self.round_trip = self.busy_until = 0.0
        self.poll_every, self.silent_since, self.next_look = POLL, None, None
        self.sockets_work = self.worked = self.beating = False
        self.start(self.keep_a_socket())

    async def close(self) -> None:
        socket = self.socket
        if self.next_look:
            self.next_look.cancel()
        for task in self.tasks:
            task.cancel()
        if socket:
            await socket.close()

    def start(self, work: Coroutine) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def insist(self, fields: dict) -> None:
        """As a move is sent again for as long as the table is waiting for it."""
        version = self.screen.version
        while not await self.send(fields) and self.screen.version == version:
            await asyncio.sleep(RETRY_AFTER)

    async def send(self, fields: dict) -> bool:
        message = self.screen.position() | fields | {"id": next(ids)}
        if not (socket := self.socket):
            return await self.over_http(message)
        if await self.ask(socket, message):
            return True
        began = monotonic()
        if answered := await self.over_http(message):
            self.drop_if_silent_for(GRACE + 2 * (monotonic() - began))
        return answered

    async def ask(self, socket: ClientConnection, message: dict) -> bool:
        sent_at, answer = monotonic(), asyncio.get_running_loop().create_future()
        self.silent_since = self.silent_since or sent_at
        self.awaited[message["id"]] = sent_at, answer
        with suppress(WebSocketException):
            await socket.send(orjson.dumps(message), text=True)
        while not answer.done():
            since = min(sent_at, self.silent_since or sent_at)
            if (left := since + self.patience() - monotonic()) <= 0:
                self.drop_if_silent_for(since + DEAD_AFTER - monotonic())
                return False
            await asyncio.wait([answer], timeout=min(left, PATIENCE))
        return answer.result()

    def patience(self) -> float:
        if monotonic() < self.busy_until:
            return LONGEST_PATIENCE
        return min(max(PATIENCE, 3 * self.round_trip), LONGEST_PATIENCE)

    def drop_if_silent_for(self, delay: float) -> None:
        socket, since = self.socket, self.silent_since
        if socket and since:
            asyncio.get_running_loop().call_later(
                delay, lambda: self.silent_since == since and socket.transport.abort()
            )

    async def over_http(self, message: dict) -> bool:
        self.counts["requests"] += 1
        if message["do"] in ("sync", "beat"):
            address, form = f"{self.url}news/?{urlencode(message)}", None
        else:
            address, form = f"{self.url}act/", message
        status, body = await request(address, self.cookie, form, self.tls)
        if status == 503:
            self.busy_until = monotonic() + LONGEST_PATIENCE
        if status in (200, 429):
            self.hear(body)
        return status in (200, 429)

    async def look(self, kind: str, next_in: float = 0) -> bool:
        self.look_again_in(next_in or HEARTBEAT)
        if kind == "beat" and self.beating:
            return False
        self.beating |= kind == "beat"
        answered = await self.send({"do": kind})
        self.beating &= kind != "beat"
        if not (answered if self.socket else self.sockets_work):
            self.poll_every = POLL if answered else min(self.poll_every * 2, LONGEST_POLL)
            self.look_again_in(POLL if answered else spread(self.poll_every))
        return answered

    def look_again_in(self, delay: float) -> None:
        if self.next_look:
            self.next_look.cancel()
        loop = asyncio.get_running_loop()
        self.next_look = loop.call_later(delay, lambda: self.start(self.look("beat")))

    def hear(self, text: bytes) -> dict:
        update = orjson.loads(text)
        if "stage" in update and not self.screen.hear(update):
            # Pages are opened at all moments, so their heartbeats are not in step.
            self.start(self.look("sync", chance.uniform(1, HEARTBEAT)))
        self.heard(update, len(text))
        return update

    async def keep_a_socket(self) -> None:
        while True:
            self.worked = False
            with suppress(OSError, WebSocketException):
                await self.listen()
            self.socket = self.silent_since = None
            for _, answer in self.awaited.values():
                answer.set_result(False)
            self.awaited.clear()
            self.backoff = min(self.backoff * 2 or FIRST_BACKOFF, LONGEST_BACKOFF)
            if not self.worked:
                self.start(self.poll_if_sockets_are_blocked())
            await asyncio.sleep(spread(self.backoff))

    async def poll_if_sockets_are_blocked(self) -> None:
        if await self.look("beat") and not self.socket:
            self.sockets_work = False
            self.look_again_in(POLL)

    async def listen(self) -> None:
        address, began = urlsplit(self.url), monotonic()
        self.socket = socket = await connect(
            f"{self.url.replace('http', 'ws', 1)}socket/",
            origin=f"{address.scheme}://{address.netloc}",
            additional_headers={"Cookie": f"gofish_session={self.cookie}"},
            open_timeout=OPENS_WITHIN,
            ping_interval=None,
            proxy=None,
            ssl=self.tls,
        )
        self.counts["sockets"] += 1
        self.round_trip = (monotonic() - began) / 2
        self.start(self.look("sync"))
        while True:
            update = self.hear(await socket.recv(decode=False))
            self.silent_since, self.backoff, self.poll_every = None, 0, POLL
            self.worked = self.sockets_work = True
            if "busy" in update:
                self.busy_until = monotonic() + LONGEST_PATIENCE
            if asked := self.awaited.pop(update.get("reply"), None):
                self.round_trip = max(monotonic() - asked[0], self.round_trip * 0.75)
                asked[1].set_result(True)
