"""Timing a tap as the table feels it: until the last screen that it changes has the change."""

import asyncio
import time
from statistics import median
from typing import NamedTuple

import psutil

QUIET_SECONDS = 0.03


class Sample(NamedTuple):
    ms: float
    screens: int  # How many it changed.


async def timed(devices, tapping, not_before=0.0):
    """Nothing else happens in these rooms, so every change belongs to the latest tap.

    Changes are collected until `not_before`, and until the sockets have been quiet for a while after the answer.
    """
    started = time.perf_counter()
    await tapping
    answered = time.perf_counter()
    while True:
        changes = [device.changed_at for device in devices if device.changed_at > started]
        wait = max(not_before, max([answered, *changes]) + QUIET_SECONDS) - time.perf_counter()
        if wait <= 0:
            return Sample(1000 * (max(changes, default=answered) - started), len(changes))
        await asyncio.sleep(wait)


async def timed_step(table, not_before=0.0):
    device, form = table.next_tap()
    sample = await timed(table.devices, device.must_tap("act/", **form), not_before)
    assert sample.screens, f"{form} changed no screen"
    return sample


def p50(samples):
    return median(sample.ms for sample in samples) if samples else None


def p95(samples):
    return sorted(sample.ms for sample in samples)[int(0.95 * len(samples))] if samples else None


def rss_mb(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])
