"""Fills a data folder with rooms in the middle of their games.

It must work with any checkout's server, so it relies only on HTTP and on the tables `games_match` and `games_action`.
Playing every room forward over HTTP would take minutes. So a few games are played to the end, and each room's match is
then replaced by a copy of the first part of one of them.
"""

import asyncio
from secrets import token_urlsafe

from tests.client import Table
from tests.hosting.stored import sqlite_of

# These are short, so that the clocks end steps about as often as the other rooms' judges do.
SHORT_TIMERS = ("speech", "sheriff_speech", "tie_speech", "blast_words", "discussion", "pause", "wake")
ON_CLOCKS = {"mode": "clocks", "timer_night_minimum": "", **{f"timer_{name}": 2 for name in SHORT_TIMERS}}
MODEL_GAMES = 5
# Multiples of this, modulo 1, spread the first N rooms evenly over the course of a game, whatever N is.
GOLDEN_RATIO = 0.618034
CSRF_SECRET = "b" * 32  # Django accepts any well-formed secret that the cookie and the header agree on.


async def prepare(server, count):
    """Starts and stops `server`. For each room, it returns the arguments of an `evening.PreparedTable`."""
    with server:
        models = await asyncio.gather(*(_play_game(server.port, seed) for seed in range(min(count - 1, MODEL_GAMES))))
        rooms = [await _open_room(server.port, number) for number in range(count)]
    with sqlite_of(server) as database:
        database.execute("BEGIN")
        matches = [match for (match,) in database.execute("SELECT id FROM games_match ORDER BY id")]
        for number, match in enumerate(matches[len(models) :]):
            if number:
                _copy_beginning(database, matches[number % len(models)], match, share=number * GOLDEN_RATIO % 1)
        database.execute("UPDATE games_match SET heard_at = NULL")  # Or the wait until the run counts as lost time.
        database.execute("COMMIT")
    return rooms


async def _play_game(port, seed):
    async with Table(port, seed=seed) as table:
        await table.play()


def _language_of(room_number, seat):
    """Of every five rooms, three are Chinese, one is English and one is mixed."""
    is_english = room_number % 5 == 4 or (room_number % 5 == 2 and seat % 3 == 1)
    return "en" if is_english else "zh-hans"


async def _open_room(port, number):
    """Seats twelve phones and deals, without loading a page or opening a socket."""
    is_on_clocks = number % 4 == 3
    table = Table(port, **ON_CLOCKS if is_on_clocks else {})
    for seat, device in enumerate(table.devices):
        device.language = _language_of(number, seat)
        device.cookies = {"device": token_urlsafe(32), "csrftoken": CSRF_SECRET}
    opened = await table.judge.post("/new/", table.setup)
    assert opened.status == 302, opened
    path = opened.headers["location"].partition("?")[0]
    for seat, device in enumerate(table.devices):
        device.room = path
        if seat:
            await device.must_tap("sit/", name=f"玩家{seat}·{number}", number=seat)  # No two rooms look alike.
    await table.judge.must_tap("deal/")
    if is_on_clocks:
        await table.judge.must_tap("clock/", do="pause")  # The run resumes it once every device is connected.
    await table.leave()
    devices = [{"cookies": device.cookies, "language": device.language} for device in table.devices]
    return {"path": path, "is_on_clocks": is_on_clocks, "devices": devices}


def _copy_beginning(database, model, match, share):
    """Gives `match` the deal of `model` and that share of its taps. A tap can be followed by actions of the clock."""
    query = """SELECT number FROM games_action WHERE match_id = ? AND number > 0 AND "by" != 'clock' AND NOT same_tap"""
    taps = sorted(number for (number,) in database.execute(query, [model]))
    last_action = taps[int(share * len(taps))] - 1
    database.execute(
        "UPDATE games_match SET last_action = ?, (cards, spares, seed, rules) ="
        " (SELECT cards, spares, seed, rules FROM games_match WHERE id = ?) WHERE id = ?",
        [last_action, model, match],
    )
    names = [name for (name,) in database.execute("SELECT name FROM pragma_table_info('games_action')")]
    columns = ", ".join(f'"{name}"' for name in names if name not in ("id", "match_id"))
    database.execute("DELETE FROM games_action WHERE match_id = ?", [match])
    database.execute(
        f"INSERT INTO games_action (match_id, {columns})"
        f" SELECT ?, {columns} FROM games_action WHERE match_id = ? AND number <= ?",
        [match, model, last_action],
    )
