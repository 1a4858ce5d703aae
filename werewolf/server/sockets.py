"""What every websocket passes through before it reaches a consumer."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.urls import re_path

Message = Mapping[str, Any]
Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[..., Awaitable[None]]

# The standard code is 1009, but daphne lets an application send only 1000 and 3000 to 4999.
MESSAGE_TOO_BIG = 4009


async def refuse(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


def same_origin_only(inner: Application) -> Application:
    """Refuses a socket whose Origin is not its Host. Channels' validator uses ALLOWED_HOSTS, which on a LAN is `*`."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").lower()
        is_ours = headers.get(b"origin", b"").lower() in {b"http://" + host, b"https://" + host}
        await (inner if is_ours else refuse)(scope, receive, send)

    return application


def small_messages_only(inner: Application) -> Application:
    """Closes a socket that sends a large message. daphne's own limit would also apply to the screens that we send."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_small() -> Message:
            message = await receive()
            payload = message.get("bytes") or (message.get("text") or "").encode()
            if len(payload) <= settings.MAX_SOCKET_MESSAGE_BYTES:
                return message
            await send({"type": "websocket.close", "code": MESSAGE_TOO_BIG})
            return {"type": "websocket.disconnect", "code": MESSAGE_TOO_BIG}

        await inner(scope, receive_small, send)

    return application


def tolerant_of_leaving(inner: Application) -> Application:
    """Ignores the error from sending to a socket that has just closed. The disconnect event follows, and cleans up."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unless_gone(message: Message) -> None:
            with suppress(Disconnected):
                await send(message)

        await inner(scope, receive, send_unless_gone)

    return application


def socket_application(routes: Sequence[Any]) -> Application:
    anything_else: Any = re_path("", refuse)  # type: ignore[arg-type]
    router = CookieMiddleware(URLRouter([*routes, anything_else]))
    return tolerant_of_leaving(same_origin_only(small_messages_only(router)))
