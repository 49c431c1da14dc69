"""Sending a JSON file of any size, a little at a time, without holding up anybody's game."""

import json
import re
import time
import zlib
from collections.abc import AsyncIterator, Iterator
from itertools import chain
from threading import Lock
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse

from gofish_site.backends import connections

SENT_WHOLE = 256 * 1024
"""Bytes. A smaller file is made before it is sent, so that a failure gets a page of its own."""
SPELL = 0.02
"""Seconds of work, after which a download rests for as long as it has worked."""
GZIP = 16 + zlib.MAX_WBITS

_working = Lock()
"""Downloads take turns, so that together they take no more than half of a process's time."""


def json_file(request: HttpRequest, content: dict[str, Any], name: str) -> HttpResponseBase:
    """An iterator in `content` is written as a list, and read only as the file is sent."""
    headers = {
        "Content-Type": "application/json",
        "Content-Disposition": f'attachment; filename="{name}"',
    }
    rest, start = _paced(_pieces(content, "\n")), b""
    while len(start) < SENT_WHOLE:
        if not (chunk := next(rest, b"")):
            return HttpResponse(start, headers=headers)
        start += chunk
    chunks: Iterator[bytes] = chain([start], rest)
    if re.search(r"\bgzip\b", request.headers.get("Accept-Encoding", "")):
        # Django would make a gzip file of each chunk, and browsers read only the first of those.
        chunks = _gzipped(chunks)
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    # Given the other kind of iterator, Django reads all of it before it sends any.
    is_async = isinstance(request, ASGIRequest)
    return StreamingHttpResponse(_awaited(chunks) if is_async else chunks, headers=headers)


def _pieces(value: Any, newline: str) -> Iterator[str]:
    """Together they are what `json.dumps` writes with an indent of 1."""
    if isinstance(value, Iterator):
        brackets, members = "[]", (("", each) for each in value)
    elif isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values()):
        brackets, members = "{}", ((f"{json.dumps(key)}: ", each) for key, each in value.items())
    else:
        text = json.dumps(value, cls=DjangoJSONEncoder, indent=1, ensure_ascii=False)
        yield text.replace("\n", newline)
        return
    before = brackets[0]
    for label, member in members:
        yield f"{before}{newline} {label}"
        yield from _pieces(member, newline + " ")
        before = ","
    yield newline + brackets[1] if before == "," else brackets


def _paced(pieces: Iterator[str]) -> Iterator[bytes]:
    while True:
        connections.give_back()
        with _working:
            began, made = time.monotonic(), []
            for piece in pieces:
                made.append(piece)
                if (worked := time.monotonic() - began) > SPELL:
                    connections.give_back()
                    time.sleep(worked)
                    break
        if not made:
            return
        yield "".join(made).encode()


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=GZIP)
    for chunk in chunks:
        yield packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


async def _awaited(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    following = sync_to_async(lambda: next(chunks, b""))
    while chunk := await following():
        yield chunk
