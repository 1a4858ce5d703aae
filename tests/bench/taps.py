"""How fast a tap reaches the table, in one room or many."""

import asyncio
import sys
import time

from tests.bench import evening
from tests.bench.evening import LONE_PACE_SECONDS, SCREENS
from tests.bench.measuring import p50, timed
from tests.bench.prepare_evening import prepare
from tests.client import Device, Table
from tests.server import Server


class BaselineServer(Server):
    def command(self):
        listen = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [sys.executable, "-m", "daphne", "-v", "0", *listen, "tests.bench.baseline:application"]


class Baseline:
    """Thirteen devices at the baseline's server, which tap in turn."""

    def __init__(self, server):
        self.devices, self.samples = [Device(server.port) for _ in range(SCREENS)], []

    async def __aenter__(self):
        for device in self.devices:
            await device.enter("/")
        return self

    async def __aexit__(self, *error):
        for device in self.devices:
            await device.leave()

    async def tap(self, not_before=0.0):
        tapping = self.devices[len(self.samples) % SCREENS].must_tap("act/")
        self.samples.append(await timed(self.devices, tapping, not_before))
        assert self.samples[-1].screens == SCREENS

    async def keep_tapping(self, seconds):
        for _ in range(round(seconds / LONE_PACE_SECONDS)):
            await self.tap(time.perf_counter() + LONE_PACE_SECONDS)


async def taps(folder, options):
    rooms = await prepare(evening.server_of(options.checkout, folder / "game"), options.rooms)
    game = evening.server_of(options.checkout, folder / "game")
    with BaselineServer(folder / "baseline", cwd=evening.THIS_CHECKOUT) as bare, game as server:
        async with Baseline(bare) as baseline:
            # A shared machine's speed can change by a third within seconds, so the two servers are tapped in turn.
            if options.rooms == 1:
                figures = await evening.play(server, rooms, options.seconds, meanwhile=baseline.tap)
            else:  # With many rooms there is no idle moment for the baseline's taps, so they come before and after.
                await baseline.keep_tapping(min(options.seconds, 10) / 2)
                figures = await evening.play(server, rooms, options.seconds)
                await baseline.keep_tapping(min(options.seconds, 10) / 2)
    all_screens, baseline_ms = figures["all_screens_p50_ms"], p50(baseline.samples)
    return figures | {"baseline_p50_ms": baseline_ms, "ratio": all_screens and all_screens / baseline_ms}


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
