"""Notes which rooms have just sent a heartbeat, poll or tap, and detects when this process was stopped or suspended.

A step's clock runs only while its room is heard. `background_jobs.keep_watch` saves these notes to the database, so
that other processes see them and they survive a restart.
"""

import threading
import time
from collections.abc import Iterable
from urllib.parse import urlsplit

from games.room.clocks import lost_time
from games.room.live.presence import Roll

_guard = threading.Lock()
_heard: dict[str, bool] = {}  # By room code: whether the latest heartbeat came as a phone's screen was locking.
_last_pulse: tuple[float, float] | None = None  # The wall-clock and monotonic times of the last `pulse`.
_last_break = (0.0, lost_time.SERVER)  # When this process last resumed after an interruption, and its cause.
_lost_addresses: frozenset[str] = frozenset()  # This computer had them, and has dropped off their networks.


def counts(roll: Roll, device_id: int | None, *, is_tv: bool = False, speaker: str = "") -> bool:
    """Whether a message from this device shows that the table is connected, so that its clock may run.

    With eyes closed, players' phones do not count. A phone is unlocked when its role is called, so a clock that resumed
    at that moment would reveal that the role is alive. `speaker` is the cookie hash of a page that says that it speaks.
    """
    speaks = bool(speaker) and speaker == roll.speaker
    if roll.awaits_return:
        return False
    if _lost_addresses and urlsplit(roll.origin).hostname in _lost_addresses:
        return False  # No phone can get through, though a page on this computer still does.
    if roll.awaits_voice:
        return speaks and (is_tv or device_id is not None)
    if is_tv:
        return speaks or not roll.eyes_closed
    is_seated = any(device_id == phone for _number, phone in roll.phones)
    return device_id is not None and (device_id == roll.judge_id or (is_seated and not roll.eyes_closed))


def note_lost_addresses(lost: Iterable[str]) -> None:
    global _lost_addresses
    _lost_addresses = frozenset(lost)


def record(code: str, *, is_locking: bool = False) -> None:
    with _guard:
        _heard[code] = is_locking


def take() -> dict[str, bool]:
    """Returns and clears the rooms noted since the last call."""
    with _guard:
        heard = _heard.copy()
        _heard.clear()
    return heard


def pulse() -> None:
    """Called regularly. It detects a start, a suspension or a change of the system clock since the last call."""
    global _last_pulse, _last_break
    with _guard:
        now, monotonic = time.time(), time.monotonic()
        if _last_pulse is None or monotonic - _last_pulse[1] > lost_time.LONGEST_GAP:
            _last_break = now, lost_time.SERVER
        elif lost_time.has_gap(_last_pulse[0], now):
            _last_break = now, lost_time.CLOCK  # Or a suspend, on systems where that stops the monotonic clock.
        _last_pulse = now, monotonic


def cause_of_gap(heard_at: float) -> str:
    """Why a room has not been heard since `heard_at`: the server, the system clock or the room's own silence."""
    pulse()
    came_back_at, cause = _last_break
    if heard_at > time.time():
        return lost_time.CLOCK
    return cause if came_back_at > heard_at else lost_time.SILENCE
