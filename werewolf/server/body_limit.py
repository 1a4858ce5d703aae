"""Refuses large request bodies inside daphne.

ASGI middleware would be too late: daphne reads a whole body, then copies it into memory, before it calls the app.
"""

import asyncio
from typing import Any

from daphne import http_protocol
from django.conf import settings
from django.http import HttpRequest

from games.owner import sign_in

SECONDS_TO_READ_THE_REFUSAL = 5


def refusal(limit: int) -> bytes:
    megabytes = limit / 1024**2
    text = f"请求超过 {megabytes:g} MB。The request is larger than {megabytes:g} MB.\n".encode()
    return (
        b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain; charset=utf-8\r\n"
        b"Content-Length: %d\r\n\r\n%b" % (len(text), text)
    )


class LimitedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    received = 0
    refused = False
    limit = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each form on the event loop, though daphne only passes the raw body on to Django.
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self.limit = settings.MAX_REQUEST_BODY_BYTES
        if length is not None and length > self.limit and self.is_from_owner():
            self.limit = settings.MAX_BACKUP_UPLOAD_BYTES
        if length is not None and length > self.limit:
            self.requestHeaders.removeHeader(b"Expect")  # Otherwise Twisted would answer "100 Continue".
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self.refused:
            return
        self.received += len(data)
        if self.received > self.limit:
            self.refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def is_from_owner(self) -> bool:
        request = HttpRequest()
        request.COOKIES[sign_in.COOKIE] = (self.getCookie(sign_in.COOKIE.encode()) or b"").decode("latin-1")
        return sign_in.is_asking(request)

    def refuse(self) -> None:
        self.refused = True
        self.channel.write(refusal(self.limit))
        # Closing on a client that is still sending resets the connection, and it would never see the answer.
        asyncio.get_running_loop().call_later(SECONDS_TO_READ_THE_REFUSAL, self.channel.transport.loseConnection)


def install() -> None:
    """daphne has no option for its request class; it looks this name up for each connection."""
    http_protocol.WebRequest = LimitedRequest
