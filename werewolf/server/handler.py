"""Django's ASGI handler, running each request on one of a few lasting threads.

The stock handler starts a thread for every request, which then opens a database connection of its own, and it
changes between that thread and the event loop several times. Together that costs more than a tap's own work.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from games.live.push import request_loop

THREADS = 6


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        request_loop.set(loop := asyncio.get_running_loop())
        response = await loop.run_in_executor(self.threads, copy_context().run, self.respond, scope, body)
        await self.send_response(response, send)

    def respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        """No view streams, so a response can be closed before it is sent."""
        with body:
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            response.close()
        return response
