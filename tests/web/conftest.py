import pytest

from .rooms import Clock, Wires


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def wires(monkeypatch):
    return Wires(monkeypatch)
