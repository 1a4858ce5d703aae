"""A server whose system allows few open files, as macOS does."""

import asyncio
import sys
from contextlib import AsyncExitStack, closing

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.client import Device, Table
from tests.server import Server

MACOS_FILES = 256


def allowing(hard):
    script = (
        "import resource as r, sys; from werewolf.cli.commands import main; "
        f"r.setrlimit(r.RLIMIT_NOFILE, ({MACOS_FILES}, {hard})); sys.exit(main())"
    )
    return [sys.executable, "-c", script]


async def silent_connections(stack, port, count):
    for _ in range(count):
        _reader, writer = await asyncio.open_connection("127.0.0.1", port)
        stack.enter_context(closing(writer))


async def status_line(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        answer = await asyncio.wait_for(reader.read(), 30)
    return answer.partition(b"\r\n")[0].decode(), answer.decode()


@pytest.mark.slow
async def test_a_limit_that_can_be_raised_is_raised(tmp_path):
    with Server(tmp_path, program=allowing(1024)) as server:
        async with AsyncExitStack() as stack:
            for _ in range(10):
                await silent_connections(stack, server.port, 40)
                assert (await status_line(server.port))[0] == "HTTP/1.1 200 OK"


@pytest.mark.slow
async def test_beyond_the_limit_newcomers_are_told_so_and_a_game_plays_on(tmp_path):
    with Server(tmp_path, program=allowing(MACOS_FILES)) as server:
        async with Table(server.port, board="beginners") as table, AsyncExitStack() as stack:
            await silent_connections(stack, server.port, 50)
            assert "Connection: close" in await kept_alive_answer(server.port)

            await silent_connections(stack, server.port, 45)
            with pytest.raises(InvalidStatus, match="503"):
                await connect(f"{server.ws_url}{table.room}socket/", origin=server.url, proxy=None)
            assert (await status_line(server.port))[0] == "HTTP/1.1 200 OK"

            await silent_connections(stack, server.port, 25)
            status, answer = await status_line(server.port)
            assert status == "HTTP/1.1 503 Service Unavailable"
            assert "Too many devices are connected" in answer

            await silent_connections(stack, server.port, 150)
            for _ in range(12):
                await table.step()
            assert not any(device.drops for device in table.devices)

        for _ in range(100):
            await asyncio.sleep(0.1)
            if await is_served(server.port):
                break
        assert await is_served(server.port)
    assert server.log.count("being turned away") == 1
    assert "Traceback" not in server.log


async def kept_alive_answer(port):
    """All that is sent before the server hangs up, on a connection that asked to stay open."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return (await asyncio.wait_for(reader.read(), 30)).decode()


async def is_served(port):
    device = Device(port)
    try:
        return (await device.get("/healthz")).status == 200
    except ConnectionError:
        return False
    finally:
        await device.leave()
