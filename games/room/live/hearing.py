"""Which tables this process has just heard from, and whether it has itself been running all along.

`background_jobs.keep_watch` writes what is noted here to the database, where every process and the next start see it.
"""

import threading
import time

from games.room.clocks import lost_time
from games.room.live.presence import Roll

_guard = threading.Lock()
_heard: dict[str, bool] = {}  # For each room, whether the last device to be heard said that it was locking.
_last_pulse: tuple[float, float] | None = None  # By the system clock, and by one that nobody can set.
_last_break = (0.0, lost_time.SERVER)  # When this process last came back, and from what.


def counts(roll: Roll, device_id: int | None, *, is_tv: bool = False, speaks: bool = False) -> bool:
    """Whether hearing this device shows that the table can play.

    With eyes closed a phone wakes at its role's call, so a wait that ended then would tell who is awake.
    """
    if roll.awaits_return:
        return False
    if roll.awaits_voice:
        return speaks and (is_tv or device_id == roll.judge_id)
    if is_tv:
        return speaks or not roll.eyes_closed
    is_seated = any(device_id == phone for _number, phone in roll.phones)
    return device_id is not None and (device_id == roll.judge_id or (is_seated and not roll.eyes_closed))


def note(code: str, *, is_locking: bool = False) -> None:
    with _guard:
        _heard[code] = is_locking


def take() -> dict[str, bool]:
    """The rooms heard since the last call."""
    with _guard:
        heard = _heard.copy()
        _heard.clear()
    return heard


def pulse() -> None:
    """Notes that this process is running, and notices if it has just started, been suspended or had its clock set."""
    global _last_pulse, _last_break
    with _guard:
        now, steady = time.time(), time.monotonic()
        if _last_pulse is None or steady - _last_pulse[1] > lost_time.LONGEST_GAP:
            _last_break = now, lost_time.SERVER
        elif lost_time.has_gap(_last_pulse[0], now):
            _last_break = now, lost_time.CLOCK  # On some systems a laptop's sleep looks just like this.
        _last_pulse = now, steady


def cause_of_gap(heard_at: float) -> str:
    """Why a table has not been heard since then."""
    pulse()
    came_back_at, cause = _last_break
    if heard_at > time.time():
        return lost_time.CLOCK
    return cause if came_back_at > heard_at else lost_time.SILENCE
