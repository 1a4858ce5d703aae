import gc
import sys

import pytest
from django.core.cache import cache
from django.utils import translation

from games.room.live import hearing
from tests import programs
from tests.browser.fixtures import chromium, club, own_server, shared_server  # noqa: F401 (Fixtures.)
from tests.depth import SEED, SOAK, quick_sample
from tests.seeding import seeded
from tests.support.rooms import Clock, Wires
from tests.support.template_guard import watching_templates

collect_ignore = ["platforms"]  # pytest still collects it when it is named, as `make platforms` does.
# These mostly wait for speech and clocks. Started first, they do that while other tests use the processor.
IN_REAL_TIME = ("voice/test_in_browser.py", "practice/test_in_browser.py", "browser/test_evening.py")


@pytest.hookimpl(tryfirst=True)  # Before `-m` is applied.
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames or "platforms" in item.path.parent.parts[-1:]:
            item.add_marker(programs.MARKER)
    items[:] = [item for item in items if (SOAK or not item.get_closest_marker("soak")) and _suits_this_system(item)]
    slow = [item for item in items if item.get_closest_marker("slow") and not item.get_closest_marker(programs.MARKER)]
    left_out = set(slow) - set(quick_sample(slow, 5))
    items[:] = [item for item in items if item not in left_out]
    items.sort(key=lambda item: not item.path.as_posix().endswith(IN_REAL_TIME))


def _suits_this_system(item):
    return all(sys.platform in marker.args for marker in item.iter_markers("only_on"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    programs.is_allowed = item.get_closest_marker(programs.MARKER) is not None


def pytest_collection_finish():
    """The sweeps make many objects, and each full search for garbage would also walk every collected test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _seeded(request):
    with seeded(f"{SEED} {request.node.nodeid}"):
        yield


@pytest.fixture(autouse=True)
def _forget_the_last_test():
    """Rate limits, presence and lost addresses stay in memory, and a request leaves its language active."""
    yield
    cache.clear()
    hearing.note_lost_addresses([])
    translation.deactivate()


def pytest_sessionfinish(session):
    """A skip would leave something untested while the run looks green."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test is a failure.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def wires(monkeypatch):
    # The heartbeat's pace follows how many rooms the process has open, and tests leave theirs open.
    monkeypatch.setattr("games.room.live.consumers.FEW_ROOMS", 10**6)
    return Wires(monkeypatch)


@pytest.fixture(autouse=True)
def _no_model_reaches_an_in_game_template():
    with watching_templates() as handed:
        yield
    assert {template: types for template, types in handed.items() if types} == {}
