"""The default mode still runs and reports, and in the soak every mode does."""

import json
import subprocess
import sys

import pytest

from tests.depth import SOAK
from tests.server import clean_environment

MODES = {
    "--seconds 3": {"p50_ms", "p95_ms", "all_screens_p50_ms", "baseline_p50_ms", "ratio", "rss_mb"},
}
SOAKED_MODES = {
    "--rooms 5 --seconds 2": {"taps", "p95_ms", "cpu_ms_per_tap"},
    "capacity --rooms 2 --seconds 2": {"trials"},
    "paired --rooms 2 --seconds 2 --pairs 1": {"cpu_ratio", "checkout_cpu_ms_per_tap"},
    "ballots --seconds 1": {"last_ballot_worst_ms"},
    "long-game --days 1": {"late_to_early", "cold_replay_ms"},
    "history --matches 5": {"hall_ratio", "tap_ratio", "record_ratio"},
    "standings --matches 2": {"standings_ratio", "member_ratio", "amend_ratio", "csv_rows"},
    "memory --games 1": {"rss_mb_after_1"},
    "bots --games 2": {"nine", "standard"},
}
MODES |= SOAKED_MODES if SOAK else {}


@pytest.mark.parametrize(("arguments", "names"), MODES.items(), ids=MODES)
@pytest.mark.slow
def test_the_last_line_holds_the_figures(arguments, names, pytestconfig):
    command = [sys.executable, "-m", "tests.bench", *arguments.split(), "--json"]
    result = subprocess.run(
        command, cwd=pytestconfig.rootpath, env=clean_environment(), capture_output=True, encoding="utf-8", timeout=300
    )

    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])
    assert all(figures[name] for name in names)
    assert figures.get("errors", 0) == 0
