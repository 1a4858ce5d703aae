"""Finds the programs besides Python that some tests need. A missing one fails its test, and never skips it."""

import shutil

import pytest

MARKER = "needs_programs"
is_allowed = True  # `conftest.py` sets it for each test.


def find(*names):
    """The path of the first of these that is installed. A name may be a whole path."""
    assert is_allowed, f"`make test` needs only Python, so mark this test `{MARKER}`."
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(
        f"`{names[0]}` is not installed. `make test-all` installs it, or says how.", pytrace=False
    )
