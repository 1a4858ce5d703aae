import pytest

from .rooms import Clock, Wires


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def wires(monkeypatch):
    # The heartbeat's pace follows how many rooms the process has open, and tests leave theirs open.
    monkeypatch.setattr("games.live.consumers.FEW_ROOMS", 10**6)
    return Wires(monkeypatch)
