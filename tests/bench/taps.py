"""How fast a tap reaches the table, in one room or many."""

import asyncio
import sys
import time

from tests.bench import evening
from tests.bench.evening import LONE_PACE_SECONDS, SCREENS
from tests.bench.measuring import p50, timed
from tests.client import Device, Table
from tests.server import Server


class BaselineServer(Server):
    def command(self):
        listen = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [sys.executable, "-m", "daphne", "-v", "0", *listen, "tests.bench.baseline:application"]


async def time_baseline(server, seconds):
    devices = [Device(server.port) for _ in range(SCREENS)]
    for device in devices:
        await device.enter("/")
    samples = []
    for number in range(round(seconds / LONE_PACE_SECONDS)):
        tapping = devices[number % SCREENS].must_tap("act/")
        samples.append(await timed(devices, tapping, time.perf_counter() + LONE_PACE_SECONDS))
    for device in devices:
        await device.leave()
    assert {sample.screens for sample in samples} == {SCREENS}
    return samples


async def taps(folder, options):
    rooms = evening.prepare(options.checkout, folder / "game", options.rooms)
    game = evening.server_of(options.checkout, folder / "game")
    with BaselineServer(folder / "baseline", cwd=evening.THIS_CHECKOUT) as bare, game as server:
        # The baseline runs half before and half after, so that a drift in the machine's speed falls on both.
        baseline_seconds = min(options.seconds, 10) / 2
        baseline = await time_baseline(bare, baseline_seconds)
        figures = await evening.play(server, rooms, options.seconds)
        baseline += await time_baseline(bare, baseline_seconds)
    all_screens = figures["all_screens_p50_ms"]
    return figures | {"baseline_p50_ms": p50(baseline), "ratio": all_screens and all_screens / p50(baseline)}


async def ballots(folder, options):
    """Each time that all twelve have a ballot open, they cast them at once."""
    samples = []
    with Server(folder) as server:
        async with Table(server.port) as table:
            stop = time.monotonic() + options.seconds
            while time.monotonic() < stop or not samples:
                await table.play(until_it=lambda: len(_open_ballots(table)) == 12)
                if not table.is_over:
                    await asyncio.sleep(LONE_PACE_SECONDS)
                    cast = [phone.must_tap("act/", **table.choose(ballot)) for phone, ballot in _open_ballots(table)]
                    samples.append(await timed(table.devices, asyncio.gather(*cast)))
                if table.is_over or len(samples) % 2 == 0:  # After the sign-up and one vote, somebody is out.
                    await table.abandon()
                    await table.deal()
    return {"votes": len(samples), "last_ballot_p50_ms": p50(samples), "last_ballot_worst_ms": max(samples).ms}


def _open_ballots(table):
    return [(phone, question) for phone, question in table.asked() if question.key.endswith((".run", ".vote"))]
