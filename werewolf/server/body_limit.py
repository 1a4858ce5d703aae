"""Refuses large request bodies inside daphne.

ASGI middleware would be too late: daphne reads a whole body, then copies it into memory, before it calls the app.
"""

import asyncio

from daphne import http_protocol
from django.conf import settings

SECONDS_TO_READ_THE_REFUSAL = 5


def refusal() -> bytes:
    megabytes = settings.MAX_REQUEST_BODY_BYTES / 1024**2
    text = f"请求超过 {megabytes:g} MB。The request is larger than {megabytes:g} MB.\n".encode()
    return (
        b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain; charset=utf-8\r\n"
        b"Content-Length: %d\r\n\r\n%b" % (len(text), text)
    )


class LimitedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        if length is not None and length > settings.MAX_REQUEST_BODY_BYTES:
            self.requestHeaders.removeHeader(b"Expect")  # Or Twisted would go on to invite the body.
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self.refused:
            return
        self.received += len(data)
        if self.received > settings.MAX_REQUEST_BODY_BYTES:
            self.refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def refuse(self) -> None:
        self.refused = True
        self.channel.write(refusal())
        # Closing on a client that is still sending resets the connection, and it would never see the answer.
        asyncio.get_running_loop().call_later(SECONDS_TO_READ_THE_REFUSAL, self.channel.transport.loseConnection)


def install() -> None:
    """daphne has no option for its request class; it looks this name up for each connection."""
    http_protocol.WebRequest = LimitedRequest
