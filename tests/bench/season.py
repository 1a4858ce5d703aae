"""A club's standings must not slow down as its season fills with games."""

import asyncio
import subprocess
import sys
import time
from statistics import median

from tests import markup
from tests.client import Device
from tests.server import Server, clean_environment

MEMBERS, FEW_GAMES, REQUESTS = 300, 100, 30


async def standings(folder, options):
    """Two servers, asked in turn. A game is amended before each reading, so that nothing could come from a cache."""
    with Server(folder / "few") as few, Server(folder / "many") as many:
        clubs = {"few": await _club(few, min(FEW_GAMES, options.matches)), "many": await _club(many, options.matches)}
        times = {(what, size): [] for what in ("amend", "standings", "member") for size in clubs}
        for turn in range(min(REQUESTS, options.matches)):
            for size, (organiser, url, game) in clubs.items():
                await _timed(times["amend", size], organiser.post(game, {"do": "awards", "mvp": turn % 12 + 1}))
                page = await _timed(times["standings", size], organiser.get(url))
                members = markup.values(page.text, "href", ".standings a")
                await _timed(times["member", size], organiser.get(url + members[turn]))
        organiser, url, _game = clubs["many"]
        spreadsheet = await _timed(csv_ms := [], organiser.get(f"{url}games.csv"))
        for organiser, _url, _game in clubs.values():
            await organiser.leave()

    figures = {"members_ranked": len(members), "csv_rows": spreadsheet.text.count("\n") - 1, "csv_ms": csv_ms[0]}
    for what in ("standings", "member", "amend"):
        before, after = median(times[what, "few"]), median(times[what, "many"])
        figures |= {f"{what}_few_ms": before, f"{what}_many_ms": after, f"{what}_ratio": after / before}
    return figures


async def _timed(times, request):
    started = time.perf_counter()
    response = await request
    times.append(1000 * (time.perf_counter() - started))
    assert response.status < 400, response
    return response


async def _club(server, games):
    """Returns its organiser, the path of its page, and that of one game's points."""
    organiser = Device(server.port, "en")
    await organiser.get("/clubs/")
    founded = await organiser.post("/clubs/", {"title": "Bench", "name": "Olga"})
    url = founded.headers["location"].removesuffix("roster/")
    await organiser.post(f"{url}roster/add/", {"lines": "\n".join(f"玩家{number}" for number in range(MEMBERS))})
    environment = clean_environment(DJANGO_SETTINGS_MODULE="werewolf.settings", WEREWOLF_DATA_DIR=server.data_dir)
    command = [sys.executable, "-m", "tests.bench.stored_season", str(games)]
    await asyncio.to_thread(subprocess.run, command, env=environment, check=True)
    await organiser.leave()  # The server may have closed its idle connection meanwhile.
    return organiser, url, markup.value((await organiser.get(f"{url}games/")).text, "href", ".entries a")
