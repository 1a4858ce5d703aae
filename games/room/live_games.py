"""A per-process LRU cache of live games. A missing or stale game is replayed from its action log."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

from games.engine.game import Game
from games.engine.prompts import Command
from games.engine.words import RefusedError
from games.models import Match
from games.room import action_log

MOST_KEPT = 500


@dataclass
class Running:
    """A cached game. `last_action` and `stamp` identify the state of the match that it reflects."""

    game: Game
    last_action: int
    stamp: str
    broken_at: int | None = None  # The first action that the current engine replays differently from the log.
    painted: dict[Any, Any] = field(default_factory=dict)  # The regions last painted, kept for `Stage.reuse`.


_kept: OrderedDict[str, Running] = OrderedDict()
_guard = threading.Lock()


def new_game(match: Match, commands: list[Command] | None = None) -> Game:
    return Game(match.deal, match.house_rules, match.seed, commands or ())


def get(match: Match) -> Running:
    """The match's game, brought up to date with its log. The caller must hold the room's lock."""
    with _guard:
        running = _kept.pop(match.token, None)
    if running is None or running.stamp != match.stamp or running.last_action > match.last_action:
        running = Running(new_game(match), match.last_action, match.stamp)
        _play(running, match, action_log.standing(match, after=0))
    elif running.last_action < match.last_action:
        # Another process has added actions. An undo would have changed the stamp, so they can simply be played.
        _play(running, match, action_log.standing(match, after=running.last_action))
        running.last_action = match.last_action
    with _guard:
        _kept[match.token] = running
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return running


def _play(running: Running, match: Match, entries: list[action_log.Entry]) -> None:
    """Replays entries, and stops before the first one whose events come out differently from those stored."""
    for entry in entries:
        sound = len(running.game.commands)
        try:
            events = running.game.push(Command.load(entry.command or {}))
        except RefusedError:
            events = None
        if events is None or [event.dump() for event in events] != entry.events:
            running.game, running.broken_at = new_game(match, running.game.commands[:sound]), entry.number
            return


def forget(match: Match) -> None:
    with _guard:
        _kept.pop(match.token, None)
