"""Notices when a table waits for a host whose phone has gone silent, so that its screens can offer a way on."""

import time
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from games.engine.words import RefusedError
from games.models import Room
from games.room.clocks import lost_time, patience
from games.room.live import presence
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene, reading

SECONDS_BETWEEN_LOOKS = 3
SILENT_SECONDS = 25  # Longer than a reload or a glance at the scoreboard.
OVERDUE_SECONDS = 5
LATELY = timedelta(hours=2)


def is_host_needed(scene: Scene) -> bool:
    """Whether no clock will move the room on.

    A closed-eyed night in progress never counts: her phone may be one that wakes only when her role is called.
    """
    if not scene.is_live or scene.running.broken_at is not None or scene.match.paused:
        return True
    deadline = scene.match.deadline
    return not lost_time.eyes_are_closed(scene) and (deadline is None or deadline + OVERDUE_SECONDS < time.time())


def is_host_missed(scene: Scene) -> bool:
    return scene.room.host_is_away and scene.room.judge_plays and is_host_needed(scene)


def call_is_stuck_at(scene: Scene) -> float | None:
    """When a closed-eyed call that waits for people has waited long. The offer then ignores whether she is online."""
    is_waiting = scene.is_live and scene.match.waits_for_people and lost_time.eyes_are_closed(scene)
    return patience.long_wait_at(scene.match) if is_waiting else None


def forget(scene: Scene) -> None:
    if scene.room.host_is_away:
        scene.room.update(host_is_away=False)


class HostWatch:
    """Keeps `Room.host_is_away`. It is set only while she is needed, and no closed-eyed call changes it."""

    def __init__(self) -> None:
        self.silent_since: dict[tuple[str, int], float] = {}

    def look(self) -> None:
        rooms = Room.objects.filter(closed="", judge_plays=True, active_at__gt=timezone.now() - LATELY)
        marks = {(code, host): is_away for code, host, is_away in rooms.values_list("code", "judge", "host_is_away")}
        if (silent := presence.offline_among(marks)) is None:
            return
        now = time.time()
        self.silent_since = {host: self.silent_since.get(host, now) for host in silent}
        for host, is_marked in marks.items():
            is_away = host in silent and (is_marked or now - self.silent_since[host] >= SILENT_SECONDS)
            if is_away != is_marked:
                with suppress(Room.DoesNotExist, RefusedError):
                    _mark(*host, is_away=is_away)


def _mark(code: str, host_id: int, *, is_away: bool) -> None:
    with reading(code) as scene:
        if not is_host_needed(scene) and (is_away or lost_time.eyes_are_closed(scene)):
            return
    with changing(code) as scene:
        if scene.room.judge_id == host_id:
            scene.room.update(host_is_away=is_away)
