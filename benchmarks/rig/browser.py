"""A browser that loads pages and sends forms, with its own cookies and one lasting connection."""

import asyncio
import gzip
from collections import Counter
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.asyncio.client import ClientConnection, connect

from tests.forms import filled_in

REFUSALS = (429, 503)
RETRY_AFTER = 0.4


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    text: str


class Browser:
    def __init__(self, site: str, counts: Counter[str]) -> None:
        """`counts` gains "requests" and "refusals"."""
        self.site, self.counts, self.cookies = site, counts, SimpleCookie()
        self.path = self.html = ""
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.turn = asyncio.Lock()

    async def visit(self, path: str) -> None:
        while (answer := await self.request(path)).status == 302:
            path = answer.headers["location"]
        assert answer.status == 200, (path, answer.status)
        self.path, self.html = path, answer.text

    async def submit(self, form: str, **fields: str) -> None:
        action, filled = filled_in(self.html, form)
        answer = await self.request(action, filled | fields)
        assert answer.status == 302, (action, answer.status)
        await self.visit(answer.headers["location"])

    async def socket(self, path: str) -> ClientConnection:
        return await connect(
            self.site.replace("http", "ws", 1) + path,
            origin=self.site,
            additional_headers={"Cookie": self._cookie_header()},
            open_timeout=60,
            ping_interval=None,
            proxy=None,
        )

    async def request(self, path: str, form: dict | None = None, *, htmx: bool = False) -> Answer:
        """A refusal is counted, and the request is made again."""
        body = urlencode(form or {}, doseq=True)
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: {urlsplit(self.site).netloc}",
            f"Origin: {self.site}",
            f"Cookie: {self._cookie_header()}",
            "Accept-Encoding: gzip",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            *(["HX-Request: true"] if htmx else []),
        ]
        while True:
            async with self.turn:
                answer = await self._exchange("\r\n".join([*lines, "", body]))
            self.counts["requests"] += 1
            if answer.status not in REFUSALS:
                return answer
            self.counts["refusals"] += 1
            await asyncio.sleep(RETRY_AFTER)

    def close(self) -> None:
        if self.connection:
            self.connection[1].close()

    def _cookie_header(self) -> str:
        return "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())

    async def _exchange(self, message: str) -> Answer:
        if not self.connection or self.connection[0].at_eof():
            address = urlsplit(self.site)
            self.connection = await asyncio.open_connection(address.hostname, address.port)
        reader, writer = self.connection
        writer.write(message.encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                self.cookies.load(value)
        if "content-length" in headers:
            body = await reader.readexactly(int(headers["content-length"]))
        else:
            body = await _chunks(reader)
        if headers.get("content-encoding") == "gzip":
            body = gzip.decompress(body)
        return Answer(int(status.split()[1]), headers, body.decode(errors="replace"))


async def _chunks(reader: asyncio.StreamReader) -> bytes:
    body, size = b"", -1
    while size:
        size = int(await reader.readline(), 16)
        body += (await reader.readexactly(size + 2))[:size]
    return body
