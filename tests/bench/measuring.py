"""Times a tap from its POST until the last screen that it changes has the change."""

import asyncio
import time
from statistics import median
from typing import NamedTuple

import psutil

from tests.client import until

QUIET_SECONDS = 0.03


class Sample(NamedTuple):
    ms: float
    screens: int  # How many it changed.


async def timed(devices, tapping, not_before=0.0):
    """Nothing else happens in these rooms, so every change belongs to the latest tap.

    Changes are collected until `not_before`, and until the sockets have been quiet for as long as the tap took.
    """
    started = time.perf_counter()
    await tapping
    await asyncio.sleep(QUIET_SECONDS)
    await until(lambda: any(device.changed_at > started for device in devices), "the tap changes a screen")
    while True:
        changes = [device.changed_at - started for device in devices if device.changed_at > started]
        wait = max(not_before, started + max(changes) + max(QUIET_SECONDS, *changes)) - time.perf_counter()
        if wait <= 0:
            return Sample(1000 * max(changes), len(changes))
        await asyncio.sleep(wait)


async def timed_step(table):
    device, form = table.next_tap()
    return await timed(table.devices, device.must_tap("act/", **form))


def p50(samples):
    return median(sample.ms for sample in samples) if samples else None


def p95(samples):
    return sorted(sample.ms for sample in samples)[int(0.95 * len(samples))] if samples else None


def rss_mb(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])
