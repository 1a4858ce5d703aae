import asyncio

import pytest

from tests.client import Table
from tests.server import Server


@pytest.mark.slow
def test_pages_that_leave_while_being_answered_log_no_error(tmp_path):
    async def ping_and_leave(device):
        for _ in range(5):
            await device.socket.send("ping")
        await device.leave()

    async def come_and_go(port):
        async with Table(port) as table:
            for _ in range(10):
                await asyncio.gather(*map(ping_and_leave, table.devices))
                await table.enter()

    with Server(tmp_path) as server:
        asyncio.run(come_and_go(server.port))
    assert "Traceback" not in server.log
