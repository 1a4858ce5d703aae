"""Django's ASGI handler, running each request on one of a few lasting threads.

The stock handler starts a thread for every request, which then opens a database connection of its own, and it
switches between that thread and the event loop several times. This one relies on the stock handler's undocumented
`read_body`, `create_request` and `send_response`.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import IO, Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections, connections
from django.http import FileResponse, HttpResponseBase

from games.room.live.push import request_loop

THREADS = 6


class PooledHandler(ASGIHandler):
    """Runs the middleware and the view in one go on a pooled thread, and closes every response that it is given."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        request_loop.set(loop := asyncio.get_running_loop())
        with body:
            response = await loop.run_in_executor(self.threads, copy_context().run, self.respond, scope, body)
            if response.streaming:
                await self.stream(response, receive, send)
            else:
                await self.send_response(response, send)

    def respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        if response.streaming:
            close_old_connections()  # Connections are per thread, and this response is closed on another one.
        else:
            response.close()  # Its content is already in memory, so closing it here saves a switch of threads.
        return response

    async def stream(self, response: Any, receive: Any, send: Any) -> None:
        """Sends a file or another stream piece by piece, until it ends or the client leaves.

        The stream is read on a thread of its own, so that a long download does not occupy a pooled thread.
        """
        if isinstance(response, FileResponse):
            response.block_size = self.chunk_size
        if not response.is_async:  # Django would read all of it into memory before sending any.
            response.streaming_content = _piece_by_piece(response.streaming_content)
        async with ThreadSensitiveContext():
            sending, leaving = asyncio.create_task(self.send_response(response, send)), asyncio.create_task(receive())
            try:
                await asyncio.wait((sending, leaving), return_when=asyncio.FIRST_COMPLETED)
                if sending.done():
                    sending.result()  # This raises the error of a stream that broke.
            finally:
                sending.cancel()
                leaving.cancel()
                await asyncio.wait((sending, leaving))
                await sync_to_async(_close_stream)(response)


async def _piece_by_piece(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    read = sync_to_async(lambda: next(pieces, None))
    while (piece := await read()) is not None:
        yield piece


def _close_stream(response: HttpResponseBase) -> None:
    """The stream's thread ends with it, so any database connection that it opened is closed too."""
    response.close()
    connections.close_all()
