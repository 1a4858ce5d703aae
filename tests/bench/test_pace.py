"""The pace is counted in taps and on a simulated clock, so unlike speed it can be held to its targets here."""

import json
import subprocess
import sys

import pytest

from tests.server import clean_environment

TARGETS = {"show_of_hands_taps": 10, "closed_night_taps": 10, "longest_night_s": 120, "waits_after_exile": 1}


@pytest.mark.soak
@pytest.mark.needs_programs
def test_a_game_is_as_quick_to_run_as_its_targets(pytestconfig):
    command = [sys.executable, "-m", "tests.bench", "pace", "--json"]
    result = subprocess.run(
        command, cwd=pytestconfig.rootpath, env=clean_environment(), capture_output=True, encoding="utf-8", timeout=900
    )

    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])
    assert {name: figures[name] for name, most in TARGETS.items() if not 0 < figures[name] <= most} == {}
