"""`python -m tests.bench`: the figures of docs/performance.md. Speed is that of the real server on loopback."""

import argparse
import asyncio
import json
import tempfile
from pathlib import Path

from tests.bench import bots, draws, evening, growth, load, pace, party, screens, season, slow_wifi, taps

MODES = {
    "taps": taps.taps,
    "capacity": load.capacity,
    "paired": load.paired,
    "ballots": taps.ballots,
    "long-game": growth.long_game,
    "history": growth.history,
    "memory": growth.memory,
    "standings": season.standings,
    "pace": pace.pace,
    "screens": screens.screens,
    "party": party.party,
    "bots": bots.bots,
    "wifi": slow_wifi.slow_wifi,
    "draws": draws.draws,
}
# The modes that take `--checkout`, each with its default for `--rooms`.
DEFAULT_ROOMS = {"taps": 1, "capacity": 160, "paired": 60}


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def checkout(text):
    if not Path(text, "werewolf", "__main__.py").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of this project")
    return Path(text).resolve()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("mode", nargs="?", choices=MODES, default="taps")
    for flag, default, meaning in (
        ("--seconds", 30, "taps, capacity, paired, ballots, wifi: the length of a run"),
        ("--pairs", 3, "paired: runs of each checkout"),
        ("--days", 10, "long-game: its length"),
        ("--matches", 10_000, "history, standings: finished matches to store"),
    ):
        parser.add_argument(flag, type=positive, default=default, help=f"{meaning} (default: {default})")
    parser.add_argument("--rooms", type=positive, help=f"tables playing at once, or the most to try: {DEFAULT_ROOMS}")
    parser.add_argument("--games", type=positive, help="memory, bots: games to play (default: 80, 1000)")
    parser.add_argument(
        "--checkout",
        type=checkout,
        default=evening.THIS_CHECKOUT,
        help="taps, capacity: measure this checkout's server instead. paired: compare with it",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    if options.mode not in DEFAULT_ROOMS and options.checkout != evening.THIS_CHECKOUT:
        parser.error(f"only these modes can measure another checkout: {', '.join(DEFAULT_ROOMS)}")
    options.rooms = options.rooms or DEFAULT_ROOMS.get(options.mode)

    with tempfile.TemporaryDirectory(prefix="werewolf-bench-", ignore_cleanup_errors=True) as folder:
        figures = asyncio.run(MODES[options.mode](Path(folder), options))
    figures = {name: round(value, 2) if isinstance(value, float) else value for name, value in figures.items()}
    print(json.dumps(figures) if options.json else "\n".join(f"{name:24}{value}" for name, value in figures.items()))


main()
