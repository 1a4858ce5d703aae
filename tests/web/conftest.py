import pytest

from .rooms import Clock, Wires
from .template_guard import watching_templates


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def wires(monkeypatch):
    # The heartbeat's pace follows how many rooms the process has open, and tests leave theirs open.
    monkeypatch.setattr("games.live.consumers.FEW_ROOMS", 10**6)
    return Wires(monkeypatch)


@pytest.fixture(autouse=True)
def _no_model_reaches_an_in_game_template():
    with watching_templates() as handed:
        yield
    assert {template: types for template, types in handed.items() if types} == {}
