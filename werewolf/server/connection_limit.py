"""Keeps the number of connections within what the system allows, and turns the rest away with an answer.

Past the system's own limit, a server on Windows exits, and one on macOS or Linux can no longer open its database.
As the limit nears, keep-alive is switched off first, then new websockets are refused, and only then pages and taps.
"""

import logging
import select
import socket
import sys
import time
from contextlib import suppress
from functools import cache
from typing import Any

from daphne import http_protocol, server
from twisted.internet import protocol

from werewolf.server.body_limit import LimitedRequest

logger = logging.getLogger(__name__)
reactor: Any = server.reactor

FILES_TO_ASK_FOR = (65_536, 10_240)  # macOS may refuse more than the second, even when it reports no limit.
SELECT_SIZES = (16_384, 2048, 512)  # Python for Windows is built with one of these. python.org's has the last.
KEPT_FOR_FILES = 96  # File descriptors for the database, templates, downloads and Redis.
KEPT_FOR_REFUSALS = 32
SHARE_THAT_MAY_IDLE = 0.4
SHARE_THAT_MAY_BE_PUSHED_TO = 0.8
SECONDS_TO_SEND_A_REQUEST = 2
SECONDS_BETWEEN_WARNINGS = 60

_TEXT = "连接的设备太多，请稍后再试。Too many devices are connected. Try again in a moment.\n".encode()
REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\nCache-Control: no-store\r\n"
    b"Content-Type: text/plain; charset=utf-8\r\nContent-Length: %d\r\n\r\n%b" % (len(_TEXT), _TEXT)
)


@cache
def system_limit() -> int:
    """Raises the limit on this process's open files and sockets where it can, and returns the limit."""
    if sys.platform == "win32":
        return next(filter(_select_takes, SELECT_SIZES), SELECT_SIZES[-1])
    import resource

    soft, hard = (
        sys.maxsize if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    for wanted in (min(files, hard) for files in FILES_TO_ASK_FOR):
        with suppress(OSError, ValueError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
                return wanted
    return soft


def _select_takes(count: int) -> bool:
    with socket.socket(type=socket.SOCK_DGRAM) as unused:
        try:
            select.select([unused] * count, [], [], 0)
        except ValueError:
            return False
    return True


def most_connections() -> int:
    return max(system_limit() - KEPT_FOR_FILES - KEPT_FOR_REFUSALS, system_limit() // 4)


class Refusal(protocol.Protocol):
    """Answers 503 once the request has arrived. Closing with unread data would reset the connection instead."""

    transport: Any

    def connectionMade(self) -> None:  # noqa: N802
        reactor.callLater(SECONDS_TO_SEND_A_REQUEST, self.transport.loseConnection)

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        if not self.transport.disconnecting:
            self.transport.write(REFUSAL)
            self.transport.loseConnection()


class LastRequest(LimitedRequest):
    """Closes its connection after the answer. A browser would otherwise keep six open for a minute."""

    def process(self) -> None:
        self.channel.persistent = False
        self.setHeader(b"Connection", b"close")
        super().process()


class LastRequestWithoutSocket(LastRequest):
    """Also refuses websockets, since each would hold a connection. The page then polls instead."""

    def process(self) -> None:
        if self.requestHeaders.hasHeader(b"Upgrade"):
            self.channel.write(REFUSAL)
            self.channel.loseConnection()
        else:
            super().process()


class LimitedFactory(http_protocol.HTTPFactory):  # type: ignore[misc]
    next_warning = 0.0

    def buildProtocol(self, addr: Any) -> Any:  # noqa: N802
        held, most = len({*reactor.getReaders(), *reactor.getWriters()}), most_connections()
        if held >= most:
            self.warn(most)
            return Refusal() if held < most + KEPT_FOR_REFUSALS else None  # With None, Twisted hangs up at once.
        channel = super().buildProtocol(addr)
        if held >= most * SHARE_THAT_MAY_BE_PUSHED_TO:
            channel.requestFactory = LastRequestWithoutSocket
        elif held >= most * SHARE_THAT_MAY_IDLE:
            channel.requestFactory = LastRequest
        return channel

    def warn(self, most: int) -> None:
        if time.monotonic() >= self.next_warning:
            self.next_warning = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            logger.warning("This system allows %d connections, so further ones are being turned away.", most)


def install() -> None:
    """daphne has no option for its factory; it looks this name up when it starts to listen."""
    system_limit()
    server.HTTPFactory = LimitedFactory
