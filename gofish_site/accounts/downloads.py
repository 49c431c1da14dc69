"""Making a JSON file of any size, without holding up anybody's game.

It is made whole before any of it is sent, so a failure gets a page and never half of a file.
"""

import json
import re
import time
from collections.abc import Iterator
from io import BytesIO
from threading import BoundedSemaphore, Lock
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.utils.text import compress_sequence
from django.utils.translation import gettext as _

from games.players import limits
from gofish_site.backends import connections

BYTES = limits.Rate("downloads", 50_000_000, 600, limits.MOVES.sentence)
"""For each address, as they are sent. Daphne holds whatever a slow client has not yet read."""
AT_ONCE = 4
"""In one process. Each keeps a thread, and those must be left for other pages."""
LONGEST_WAIT = 2
"""Seconds for which a further download waits for a place."""
SPELL = 0.02
"""Seconds of work, after which a download rests for as long as it has worked."""

_places = BoundedSemaphore(AT_ONCE)
_working = Lock()
"""Downloads take turns, so that together they take no more than half of a process's time."""


def json_file(request: HttpRequest, content: dict[str, Any], name: str) -> HttpResponse:
    """An iterator in `content` is written as a list, an item at a time. Raises LimitError."""
    response = HttpResponse(content_type="application/json")
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    chunks = _paced(_pieces(content, "\n"))
    if re.search(r"\bgzip\b", request.headers.get("Accept-Encoding", "")):
        # Here and not in the middleware, so that the file is never held at its full size.
        chunks = compress_sequence(chunks)
        response["Content-Encoding"], response["Vary"] = "gzip", "Accept-Encoding"
    if not _places.acquire(timeout=LONGEST_WAIT):
        raise limits.LimitError(_("The pond is very busy just now."), 60)
    file = BytesIO()
    try:
        for chunk in chunks:
            BYTES.spend(limits.client_address(request), len(chunk))
            file.write(chunk)
    finally:
        _places.release()
    # In one piece, since Django would join several anew each time that it looks at them.
    response.content = file.getvalue()
    return response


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
