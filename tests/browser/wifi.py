"""A proxy on loopback that stands for a club's Wi-Fi: slow, dead for a while, or losing the server's answers."""

import asyncio
import threading
import time
from contextlib import suppress

from tests.browser.club import HOST

WATCH_BANNER = """() => {
  const banner = document.getElementById("cut-off");
  window.bannerSamples = [];
  setInterval(() => bannerSamples.push(!banner.hidden), 50);
}"""


class WiFi:
    """Use as `with WiFi(server) as wifi:`. Its attributes may be changed at any time."""

    def __init__(self, server, round_trip=0.0):
        self.server_port, self.round_trip = server.port, round_trip
        self.is_dead = False  # Everything waits, as TCP makes it, and arrives when the Wi-Fi is back.
        self.answers_to_taps = "pass"  # Or "hold", or "lose".
        self.sockets_opened = self.bytes = self.taps = 0

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(listening)), daemon=True)
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    def open(self, room, device, who, path=""):
        """Opens the room's page through this Wi-Fi, and waits until its socket has been answered."""
        room.show(device, who, "/healthz")
        with device.page.expect_websocket(timeout=90_000) as opened:
            device.page.goto(f"http://{HOST}:{self.port}{room.path}{path}", timeout=90_000)
        opened.value.wait_for_event("framereceived")
        device.page.evaluate(WATCH_BANNER)
        return device

    async def _serve(self, listening):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        listening.set()
        await self._done.wait()
        listener.close()

    async def _connect(self, from_page, to_page):
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
            link = {"is_tap": False, "ready_at": time.monotonic() + self.round_trip}  # TCP's own handshake.
            try:
                await asyncio.gather(
                    self._carry(from_page, to_server, link, upward=True),
                    self._carry(from_server, to_page, link, upward=False),
                )
            finally:
                to_server.close()
        to_page.close()

    async def _carry(self, source, sink, link, upward):
        on_the_way = asyncio.Queue()

        async def read():
            while chunk := await source.read(2**16):
                self.bytes += len(chunk)
                if upward and chunk.startswith((b"GET ", b"POST ")):
                    link["is_tap"] = chunk.startswith(b"POST ")
                    self.taps += link["is_tap"]
                    self.sockets_opened += b"upgrade: websocket" in chunk.lower()
                    # The server would otherwise take the proxy's port for a change of its own address.
                    chunk = chunk.replace(f"{HOST}:{self.port}".encode(), f"{HOST}:{self.server_port}".encode())
                on_the_way.put_nowait((max(time.monotonic(), link["ready_at"]) + self.round_trip / 2, chunk))
            on_the_way.put_nowait((0, b""))

        async def write():
            while (parcel := await on_the_way.get())[1]:
                await asyncio.sleep(parcel[0] - time.monotonic())
                is_answer = link["is_tap"] and not upward
                # The test sets these from another thread, so they are polled.
                while self.is_dead or (is_answer and self.answers_to_taps == "hold"):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
                if is_answer and self.answers_to_taps == "lose":
                    break
                sink.write(parcel[1])
            sink.close()

        await asyncio.gather(read(), write())


def watch(links, seconds):
    """For each `(wifi, device)`: what it costs to leave the page open for this long."""
    for wifi, device in links:
        wifi.sockets_opened = wifi.bytes = 0
        device.page.evaluate("bannerSamples.length = 0")
    time.sleep(seconds)  # The period that is measured.
    figures = []
    for wifi, device in links:
        samples = device.page.evaluate("bannerSamples")
        figures.append({"sockets": wifi.sockets_opened, "bytes": wifi.bytes, "banner": sum(samples) / len(samples)})
    return figures
