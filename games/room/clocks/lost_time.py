"""Extends the current step's clock by the time lost to an outage.

While the room's devices are in contact, the server keeps setting `Match.heard_at` to now. A restart, a sleeping laptop,
dead Wi-Fi and a changed system clock all appear as a gap between `heard_at` and now. The step cannot time out during
the gap, and afterwards it has as much time left as it had at `heard_at`.
"""

from games.engine.words import _
from games.models import Match
from games.room import room_address
from games.room.clocks import calling, step_lengths
from games.room.loaded_room import Scene

LONGEST_GAP = 5  # Seconds. Longer than the slowest heartbeat interval, with a margin for a late heartbeat.
RECENTLY = 2
STANDS_AFTER = 8  # After a gap of this many seconds, the screens of a room with no judge say that the clock stands.
TIME_TO_RECONNECT = 10  # The least that a step has left after a gap, since phones do not all come back at once.

SERVER, CLOCK, SILENCE, CALLER = "server", "clock", "silence", "caller"
EXPLANATIONS = {
    SERVER: _("The server stopped for a while, so this step has its time back."),
    CLOCK: _("The server slept or its clock was changed, so this step keeps the time that it had."),
    SILENCE: _("No device was connected for a while, so this step has its time back."),
    CALLER: _("The device that calls the night was asleep or cut off, so this step has its time back."),
}


def is_table_heard(match: Match, now: float) -> bool:
    """Whether the room was in contact recently enough for a step to time out. True if `heard_at` is not set."""
    return match.heard_at is None or -LONGEST_GAP <= now - match.heard_at <= RECENTLY


def has_gap(heard_at: float | None, now: float) -> bool:
    return heard_at is not None and abs(now - heard_at) > LONGEST_GAP


def note_standstill(scene: Scene, now: float) -> None:
    """Marks a live match whose table has not been heard for `STANDS_AFTER`. Hearing the table ends the mark."""
    match = scene.match
    heard_at = match.step_started if match.heard_at is None else match.heard_at
    if heard_at <= now - STANDS_AFTER:
        match.update(heard_at=heard_at, stood_at=heard_at)


def stands(scene: Scene) -> bool:
    """Whether the screens say that the clock stands. A pause and a change of address have words of their own."""
    match = scene.match
    if match.stood_at is None or match.stood_at != match.heard_at:
        return False
    return not (match.paused or _talk_goes_on(scene) or room_address.stranded(scene))


def _talk_goes_on(scene: Scene) -> bool:
    return scene.match.phones_locked and scene.game.public.timer in step_lengths.TALK


def eyes_are_closed(scene: Scene) -> bool:
    return scene.is_live and scene.match.closes_eyes and scene.game.public.dark


def give_back(scene: Scene, now: float, cause: str) -> None:
    """Shifts the step's times by the gap that ends now. It ignores who has answered, so it reveals nothing."""
    match = scene.match
    assert match.heard_at is not None
    if stands(scene) and calling.awaits_voice(scene):
        calling.call_again(scene, now)  # People may have opened their eyes to see what was wrong.
    last_heard, was_talking = match.heard_at, _talk_goes_on(scene)
    match.heard_at, match.phones_locked = now, False
    if cause == SILENCE and was_talking:
        return  # People went on talking with their phones locked, so that time was not lost.
    if now > last_heard:
        shift = max(0, now - max(last_heard, match.step_started))  # The clock may not have started yet.
    else:
        shift = now - last_heard
        match.voice_until = max(0, match.voice_until + shift)
    if match.deadline is not None:
        left = match.deadline + shift - now
        # A judge may already have seen the clock run out, and a step that waits for people has none to give back.
        if (left > 0 or scene.room.runs_itself) and not match.waits_for_people:
            shift += max(0, min(TIME_TO_RECONNECT, match.deadline - match.step_started) - left)
            match.time_back = CALLER if cause == SILENCE and eyes_are_closed(scene) else cause
        match.deadline += shift
    match.step_started += shift
