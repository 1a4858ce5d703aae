"""A club's evening: many rooms, each at a different point of its game, all tapping at a steady pace."""

import asyncio
import gc
import sys
import time
from pathlib import Path

from tests.bench.measuring import cpu_seconds, p50, p95, rss_mb, timed
from tests.client import Table, until
from tests.server import Server

THIS_CHECKOUT = Path(__file__).resolve().parents[2]
SCREENS = 13
PACE_SECONDS, LONE_PACE_SECONDS = 2, 0.1
STALLED_SECONDS = 3  # In a room on clocks, the judge taps Next only after her screen has stood still this long.


def _python_of(checkout):
    own = checkout / ".venv" / "bin" / "python"
    return str(own) if checkout != THIS_CHECKOUT and own.exists() else sys.executable


def server_of(checkout, folder):
    return Server(folder, program=[_python_of(checkout), "-m", "werewolf"], cwd=checkout)


class PreparedTable(Table):
    """The devices of a room from `prepare_evening`. It counts its taps, and keeps a sample of each timed one."""

    def __init__(self, port, seed, path, is_on_clocks, devices):
        super().__init__(port, seed=seed)
        self.room, self.is_on_clocks = path, is_on_clocks
        self.taps, self.samples, self.failures, self.picked = 0, [], [], set()
        for device, stored in zip(self.devices, devices, strict=True):
            device.room, device.language, device.has_heartbeat = path, stored["language"], False
            device.cookies = dict(stored["cookies"])

    async def connect(self):
        """Opens only the sockets, since nothing here needs the page."""
        for device in self.devices:
            device._listener = asyncio.create_task(device._listen())
        await until(lambda: all(device.socket for device in self.devices), "the sockets open")

    async def keep_playing(self, first, pace, seconds, meanwhile=None):
        """Taps every `pace` seconds from the time `first`. `meanwhile`, if given, runs between two taps."""
        await asyncio.sleep(first - time.perf_counter())
        if self.is_on_clocks:
            await self.judge.must_tap("clock/", do="resume")
            self.taps += 1
        for turn in range(2 if self.is_on_clocks else 1, round(seconds / pace) + 1):
            await asyncio.sleep(first + (turn - 1) * pace - time.perf_counter())
            if time.perf_counter() > first + seconds:
                return
            try:
                await self._take_turn(first + (turn - (0.5 if meanwhile else 0)) * pace)
            except (AssertionError, OSError) as failure:
                self.failures.append(repr(failure))
            if meanwhile:
                await meanwhile()

    async def _take_turn(self, ends):
        if self.is_over:
            await self.deal()
            self.taps += 2
            return
        device, form = self.next_tap()
        if device.question.shows_picks and form["to"] and form["key"] not in self.picked:
            # The pick is shown to the pack before it is confirmed. It is not timed, as it may change no screen.
            self.picked.add(form["key"])
            await self.answer(device, form | {"tentative": "true"})
            await asyncio.sleep(LONE_PACE_SECONDS)
        elif not self.is_on_clocks:
            self.samples.append(await timed(self.devices, device.must_tap("act/", **form), ends))
            await self.moved_on(device, form)  # An overloaded server may not have sent this change yet.
        elif device is not self.judge or time.perf_counter() > device.changed_at + STALLED_SECONDS:
            # This is not timed, because a clock may change the screens too, or end the step before the tap arrives.
            await self.answer(device, form)
        else:
            return
        self.taps += 1


async def play(server, rooms, seconds, meanwhile=None):
    pace = PACE_SECONDS if len(rooms) > 1 else LONE_PACE_SECONDS
    tables = [PreparedTable(server.port, number, **room) for number, room in enumerate(rooms)]
    devices = [device for table in tables for device in table.devices]
    try:
        for table in tables:
            await table.connect()
        for device in devices:
            device.has_heartbeat = True
        gc.collect()
        gc.freeze()  # A pause of this process would be counted as the server's.

        cpu, start = cpu_seconds(server), time.perf_counter()
        await asyncio.gather(
            *(t.keep_playing(start + t.random.uniform(0, pace), pace, seconds, meanwhile) for t in tables)
        )
        cpu, elapsed, rss = cpu_seconds(server) - cpu, time.perf_counter() - start, rss_mb(server)
        faults = [f"{table.room}: {failure}" for table in tables for failure in table.failures]
        faults += [f"{device.room}: {drop}" for device in devices for drop in device.drops]
    finally:
        await asyncio.gather(*(table.leave() for table in tables))

    for fault in faults + ([server.log] if " ERROR " in server.log else []):
        print(fault, file=sys.stderr)
    samples, taps = [sample for table in tables for sample in table.samples], sum(table.taps for table in tables)
    return {
        "rooms": len(rooms),
        "taps": taps,
        "timed_taps": len(samples),
        "unconfirmed_picks": sum(len(table.picked) for table in tables),
        "p50_ms": p50(samples),
        "p95_ms": p95(samples),
        "all_screens_p50_ms": p50([sample for sample in samples if sample.screens == SCREENS]),
        "errors": len(faults) + server.log.count(" ERROR "),
        "rss_mb": rss,
        "cpu_percent": 100 * cpu / elapsed,
        "cpu_ms_per_tap": 1000 * cpu / taps if taps else None,
    }
