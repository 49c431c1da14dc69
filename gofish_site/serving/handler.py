"""Answers each request on a thread that lasts, and so can keep its SQLite connection.

Django's own handler starts a thread for every request, and passes between it and the event loop
for each signal, `process_view` and view. Every view here is synchronous, and none streams.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections, connection
from django.http.response import HttpResponseBase

from games.tables.live.turnstile import one_at_a_time
from gofish_site.serving.lanes import HEALTH, PLACES


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.for_pages = ThreadPoolExecutor(PLACES, thread_name_prefix="page")
        self.for_health = ThreadPoolExecutor(thread_name_prefix="health")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        is_health = scope["path"] == HEALTH
        threads = self.for_health if is_health else self.for_pages
        in_thread: Any = partial(sync_to_async, thread_sensitive=False, executor=threads)
        with body:
            if await _has_gone(receive):
                return
            answer = partial(in_thread(self._answer), scope, body)
            response = await (answer() if is_health else one_at_a_time(answer))
            await self.send_response(response, send)
            # Whatever listens for `request_finished` may take seconds.
            await in_thread(response.close)()

    def _answer(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        vars(response)["_handler_class"] = type(self)
        # An open connection does not notice that its file has become read-only, or writable again.
        if response.status_code >= 500 or scope["path"] == HEALTH:
            connection.close()
        close_old_connections()
        return response


async def _has_gone(receive: Any) -> bool:
    """Whether the browser gave up while it waited in its lane. No other message follows a body."""
    try:
        async with asyncio.timeout(0):
            await receive()
    except TimeoutError:
        return False
    return True
