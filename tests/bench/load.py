"""Several runs of one evening: how many rooms a server holds, and what a tap costs against another checkout."""

import shutil
from statistics import median

from tests.bench import evening
from tests.bench.prepare_evening import prepare

P95_LIMIT_MS = 100
SIZES_TO_CHOOSE_FROM = 16


async def _play_copy(checkout, folder, rooms, seconds):
    """Every run gets a fresh copy of the prepared data, so all start from the same games."""
    shutil.rmtree(folder / "run", ignore_errors=True)
    shutil.copytree(folder / "prepared", folder / "run")
    with evening.server_of(checkout, folder / "run") as server:
        return await evening.play(server, rooms, seconds)


async def capacity(folder, options):
    """Bisects for the most rooms, up to `--rooms`, that are served with no error and a p95 under the limit."""
    rooms = await prepare(evening.server_of(options.checkout, folder / "prepared"), options.rooms)
    step = max(1, options.rooms // SIZES_TO_CHOOSE_FROM)
    untried, most, trials = range(step, options.rooms + 1, step), 0, {}
    while untried:
        middle = (len(untried) - 1) // 2
        figures = await _play_copy(options.checkout, folder, rooms[: untried[middle]], options.seconds)
        p95_ms, errors = figures["p95_ms"], figures["errors"]
        trials[untried[middle]] = {"p95_ms": p95_ms and round(p95_ms), "errors": errors}
        if p95_ms and p95_ms < P95_LIMIT_MS and not errors:
            most, untried = untried[middle], untried[middle + 1 :]
        else:
            untried = untried[:middle]
    return {"most_rooms": most, "trials": trials}


async def paired(folder, options):
    """CPU time a tap here, divided by that of `--checkout`. That one stores the rooms, so it must be the older."""
    rooms = await prepare(evening.server_of(options.checkout, folder / "prepared"), options.rooms)
    here, there = [], []
    for pair in range(options.pairs):
        sides = [(evening.THIS_CHECKOUT, here), (options.checkout, there)]
        for checkout, runs in reversed(sides) if pair % 2 else sides:  # A drift in speed then favours neither.
            runs.append(await _play_copy(checkout, folder, rooms, options.seconds))
    ratios = [ours["cpu_ms_per_tap"] / theirs["cpu_ms_per_tap"] for ours, theirs in zip(here, there, strict=True)]
    figures = {"cpu_ratio": median(ratios), "cpu_ratios": [round(ratio, 2) for ratio in ratios]}
    for name in ("cpu_ms_per_tap", "p95_ms"):
        figures[name] = [run[name] and round(run[name], 1) for run in here]
        figures[f"checkout_{name}"] = [run[name] and round(run[name], 1) for run in there]
    return figures | {"errors": sum(run["errors"] for run in here + there)}
