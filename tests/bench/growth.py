"""What must not grow: the cost of a tap with a game's length, and time or memory with the number of finished games."""

import os
import re
import time
from statistics import median

import django

from tests import markup
from tests.bench.measuring import p50, rss_mb, timed_step
from tests.client import Table
from tests.hosting.stored import sqlite_of
from tests.server import Server

REPLAYS = 9
REQUESTS = 100
OWN_SHARE = 100  # The measured table's people played one in this many of the stored matches.


class PeacefulTable(Table):
    """Eighteen players who never kill or exile, so that every round has the same steps and the same screens."""

    def __init__(self, port):
        super().__init__(port, board="eighteen", language="en")

    def choose(self, question):
        is_harmless = question.key.endswith((".check", ".guard", ".suspect", ".run", ".elect"))
        return super().choose(question) if is_harmless or "pass" not in question.options else question.passed()

    @property
    def round(self):
        found = re.search(r"(?:Night|Day) (\d+)", markup.words(self.judge.regions["top"]))
        return int(found[1]) if found else 0


async def long_game(folder, options):
    """One table plays its first round and another its last, tap for tap in turn, so that noise falls on both."""
    early, late = [], []
    with Server(folder) as server:
        async with PeacefulTable(server.port) as old, PeacefulTable(server.port) as young:
            await old.play(until_it=lambda: old.round == options.days, most=500 * options.days)
            await young.play(until_it=lambda: young.round == 1)
            for _ in range(1000):
                if young.round == 1:
                    early.append(await timed_step(young))
                if old.round == options.days:
                    late.append(await timed_step(old))
            assert (young.round, old.round) == (2, options.days + 1)
    return {
        "actions": len(old.saved) + len(late),
        "early_p50_ms": p50(early),
        "late_p50_ms": p50(late),
        "late_to_early": p50(late) / p50(early),
        "cold_replay_ms": _cold_replay_ms(folder, old.code),
    }


def _cold_replay_ms(folder, code):
    """Times what a process does for a game that is not in memory: read the log, play it, and compare every event."""
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ.update(
        DJANGO_SETTINGS_MODULE="werewolf.settings", WEREWOLF_DATA_DIR=str(folder), DJANGO_ALLOW_ASYNC_UNSAFE="1"
    )
    django.setup()
    from games.models import Match
    from games.room import live_games

    match, times = Match.objects.get(room__code=code), []
    for _ in range(REPLAYS):
        live_games.forget(match)
        started = time.perf_counter()
        replayed = live_games.get(match)
        times.append(1000 * (time.perf_counter() - started))
        assert (replayed.broken_at, len(replayed.game.commands)) == (None, match.last_action)
    return median(times)


async def history(folder, options):
    """Two servers, asked in turn. Each has played one game, and in the second that game is copied many times."""
    with Server(folder / "empty") as empty, Server(folder / "full") as full:
        async with Table(empty.port) as first, Table(full.port) as second:
            for table in (first, second):
                await table.play()
                await table.deal()
        full.stop()
        with sqlite_of(full) as database:
            _copy_finished_match(database, options.matches - 1)
            [(matches, actions)] = database.execute(
                "SELECT count(ending), (SELECT count(*) FROM games_action) FROM games_match"
            )
        full.start()
        empty.restart()

        tables = {"empty": first, "full": second}
        times = {(what, name): [] for what in ("hall", "tap", "record") for name in tables}
        for table in tables.values():
            await table.enter()
        for _ in range(min(REQUESTS, options.matches)):
            for name, table in tables.items():
                times["hall", name].append(await _page_ms(table.phones[0], "/"))
                times["record", name].append(await _page_ms(table.phones[0], "/me/"))
                if table.is_over:
                    await table.deal()
                times["tap", name].append((await timed_step(table)).ms)
        for table in tables.values():
            await table.leave()

    figures = {"matches": matches, "actions": actions}
    for what in ("hall", "tap", "record"):
        before, after = median(times[what, "empty"]), median(times[what, "full"])
        figures |= {f"{what}_empty_ms": before, f"{what}_full_ms": after, f"{what}_ratio": after / before}
    return figures


async def _page_ms(device, page):
    started = time.perf_counter()
    assert (await device.get(page)).status == 200
    return 1000 * (time.perf_counter() - started)


def _copy_finished_match(database, copies):
    """Copy `n` has all of the match's actions and a closed room of its own, and is played by one of many groups."""

    def copy(table, where, **changed):
        names = [row[1] for row in database.execute(f"PRAGMA table_info(games_{table})")]
        assert changed.keys() <= set(names), table
        values = ", ".join(({"id": "NULL"} | changed).get(name, f'"{name}"') for name in names)
        database.execute(
            f"INSERT INTO games_{table} SELECT {values} FROM copies CROSS JOIN games_{table} WHERE {where}"
        )

    def person(column):
        return f"{column} + 100 * (n % {OWN_SHARE})"

    database.execute("BEGIN")
    database.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
    database.executemany("INSERT INTO copies VALUES (?)", ((n,) for n in range(1, copies + 1)))
    new, unique, judge = "100 + n", "printf('%05d', n)", person("judge_id")
    copy("device", f"n < {OWN_SHARE}", id=person("id"), cookie_hash="cookie_hash || n")
    copy("room", "id = 1", id=new, code=unique, recovery_token=unique, judge_id=judge, match_id=new, closed="'idle'")
    copy("seat", "room_id = 1", room_id=new, device_id=person("device_id"))
    copy("match", "id = 1", id=new, room_id=new, token=unique, judge_id=judge)
    copy("appearance", "match_id = 1", match_id=new, device_id=person("device_id"))
    copy("action", "match_id = 1", match_id=new)
    database.execute("COMMIT")


async def memory(folder, options):
    """Each game is in a new room with new people. The caches of rendered fragments fill during the first ones."""
    sizes, games = [], options.games or 80
    with Server(folder) as server:
        for seed in range(games):
            async with Table(server.port, seed=seed) as table:
                await table.play()
                assert table.is_over
            sizes.append(rss_mb(server))
    marks = sorted({max(1, games * quarter // 4) for quarter in range(5)})
    return {f"rss_mb_after_{played}": sizes[played - 1] for played in marks}
