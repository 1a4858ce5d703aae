import gc
import os

import pytest
from django.core.cache import cache
from django.utils import translation

from tests.engine.driver import SOAK

collect_ignore = ["platforms"]  # pytest still collects it when it is named, as `make platforms` does.


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if SOAK or not item.get_closest_marker("soak")]


def pytest_collection_finish():
    """The sweeps make many objects, and Python would otherwise spend a tenth of their time looking for garbage."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _forget_the_last_test():
    """Rate limits and presence stay in the cache, and a request leaves its language active."""
    yield
    cache.clear()
    translation.deactivate()


def pytest_sessionfinish(session):
    """CI has every tool installed, so a skip there means that something went untested."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test is a failure in CI.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
