"""How fast a tap reaches the table, in one room or many."""

import asyncio
import gc
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path

from tests.bench.measuring import cpu_seconds, p50, p95, rss_mb, timed, timed_step
from tests.client import Device, Table
from tests.server import Server

SCREENS = 13
PACE_SECONDS, LONE_PACE_SECONDS = 2, 0.1
HEAD_STARTS = range(12, 90)  # Taps: from every card seen to the first day's speeches.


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


async def set_up(stack, port, rooms):
    """Each table has a different head start, or all would be at the same step. Heartbeats wait, to save time."""
    tables = [Table(port, seed=number) for number in range(rooms)]
    devices = [device for table in tables for device in table.devices]
    for device in devices:
        device.has_heartbeat = False
    waiting = enumerate(tables)

    async def seat_tables():
        for number, table in waiting:
            await stack.enter_async_context(table)
            await table.play(most=HEAD_STARTS[len(HEAD_STARTS) * number // rooms])

    await asyncio.gather(seat_tables(), seat_tables())
    for device in devices:
        device.has_heartbeat = True
    return tables


async def keep_playing(table, first, pace, seconds, samples, failures):
    await asyncio.sleep(first - time.perf_counter())
    for turn in range(1, round(seconds / pace) + 1):
        if time.perf_counter() > first + seconds:
            return
        try:
            if table.is_over:
                await table.deal()
                await asyncio.sleep(pace)
            else:
                samples.append(await timed_step(table, first + turn * pace))
        except (AssertionError, OSError) as failure:
            failures.append(failure)
            print(f"Room {table.code}: {failure!r}", file=sys.stderr)
            await asyncio.sleep(pace)


async def taps(folder, options):
    pace = PACE_SECONDS if options.rooms > 1 else LONE_PACE_SECONDS
    samples, failures = [], []
    with BaselineServer(folder / "baseline", cwd=Path(__file__).parents[2]) as bare, Server(folder / "game") as server:
        # Half before and half after, so that neither server takes the other's time.
        baseline_seconds = min(options.seconds, 10) / 2
        baseline = await time_baseline(bare, baseline_seconds)
        async with AsyncExitStack() as stack:
            tables = await set_up(stack, server.port, options.rooms)
            gc.collect()
            gc.freeze()  # A pause of this process would be counted as the server's.
            await asyncio.sleep(pace)

            cpu, start = cpu_seconds(server), time.perf_counter()
            await asyncio.gather(
                *(
                    keep_playing(table, start + table.random.uniform(0, pace), pace, options.seconds, samples, failures)
                    for table in tables
                )
            )
            cpu, elapsed, rss = cpu_seconds(server) - cpu, time.perf_counter() - start, rss_mb(server)
            drops = [f"Room {t.code}: {drop}" for t in tables for device in t.devices for drop in device.drops]
        baseline += await time_baseline(bare, baseline_seconds)

    for fault in drops + ([server.log] if " ERROR " in server.log else []):
        print(fault, file=sys.stderr)
    all_screens = p50([sample for sample in samples if sample.screens == SCREENS])
    return {
        "rooms": options.rooms,
        "taps": len(samples),
        "p50_ms": p50(samples),
        "p95_ms": p95(samples),
        "all_screens_p50_ms": all_screens,
        "baseline_p50_ms": p50(baseline),
        "ratio": all_screens and all_screens / p50(baseline),
        "errors": len(failures) + len(drops) + server.log.count(" ERROR "),
        "rss_mb": rss,
        "cpu_percent": 100 * cpu / elapsed,
    }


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
