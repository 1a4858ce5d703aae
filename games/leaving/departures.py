"""A departure, from the tap to the next lobby.

`Seat.has_left` says that somebody has gone, and the game follows it: whenever the game does not know of it, as after an
undo, the departure is entered again.
"""

import time
from collections.abc import Callable, Sequence

from games.engine import events as kinds
from games.engine import verbs
from games.engine.causes import GONE
from games.engine.events import Event
from games.engine.flow.corrections import DEPARTURES
from games.engine.flow.victory import RULING
from games.engine.prompts import Command
from games.engine.verbs import Verb
from games.engine.words import _
from games.models import Match, Seat
from games.room import lobby, notices, play
from games.room.clocks import step_lengths
from games.room.loaded_room import Scene

# Each may pass the host's role to another player, and returns him if it does.
SUCCESSORS: list[Callable[[Scene], Seat | None]] = []

NOTICES = {
    verbs.LEAVE.key: notices.Wording(_("{who} has left.")),
    verbs.DISMISS.key: notices.Wording(_("The host put {who} out for leaving.")),
    "staying": notices.Wording(_("{who} is still here, and plays the next game.")),
    "back": notices.Wording(_("{who} is back."), ends_with_game=True),
}


def is_gone(scene: Scene, number: int) -> bool:
    """Whether the live game has stopped asking this seat, even if its player has since said that he is staying."""
    return scene.game.public.seats[number - 1].gone


def depart(scene: Scene, seat: Seat, how: Verb) -> None:
    """`how` is `LEAVE` or `DISMISS`. A second request for the same seat changes nothing."""
    if seat.has_left:
        return
    is_host = scene.room.judge_plays and seat.device_id == scene.room.judge_id
    seat.update(has_left=True)
    is_playing = scene.is_live and seat.number is not None
    if seat.number and not scene.room.in_lobby and not (is_playing and _eyes_are_closed(scene)):
        notices.tell_table(scene, how.key, name=seat.name)
    if how is verbs.DISMISS:
        notices.seat_lost(scene, seat.device, "removed", seat.number)
    if is_host and not any(find(scene) for find in SUCCESSORS) and scene.is_live:
        play.abandon(scene)  # Only bots are left.
    elif seat.number is None:
        lobby.remove(scene, seat)
    elif is_playing:
        _enter(scene, seat.number, how)
        _start_call_afresh(scene)
        play.settle(scene)


def stay(scene: Scene, seat: Seat) -> None:
    """Keeps his seat for the next game. He remains out of this one."""
    if seat.has_left:
        _keep(scene, seat)
        notices.tell_table(scene, "staying", name=seat.name)


def _keep(scene: Scene, seat: Seat) -> None:
    seat.update(has_left=False)
    scene.room.seat_losses.filter(device=seat.device_id).delete()


def _eyes_are_closed(scene: Scene) -> bool:
    return scene.match.closes_eyes and scene.game.public.dark


def _enter(scene: Scene, number: int, how: Verb) -> None:
    for prompt in scene.game.departures():
        if prompt.verb is how and number in prompt.candidates:
            play.record(scene, prompt.answer([number]), "host" if how is verbs.DISMISS else "player")


def _start_call_afresh(scene: Scene) -> None:
    """Whoever has left, the call gets its whole clock again. If it ended just then, all would know that it was his."""
    match, timer = scene.match, scene.game.public.timer
    if not (scene.room.judge_plays and _eyes_are_closed(scene) and timer):
        return
    seconds = step_lengths.seconds(scene.room, timer, needed=True)
    match.left_at_answer = None  # An answer that is in is measured again, against the new clock.
    if match.deadline is not None:
        match.deadline = max(match.deadline, time.time() + seconds)
    elif match.time_left is not None:
        match.time_left = max(match.time_left, seconds)


def keep_game_in_step(scene: Scene) -> None:
    """Enters each departure that an undo took along, or that came while an ending waited for the judge."""
    for seat in scene.seats:
        if seat.has_left and seat.number and not is_gone(scene, seat.number):
            if any(_is_about(command, seat, verbs.BRING_BACK.key) for command in scene.game.commands[-1:]):
                _welcome_back(scene, seat)
            else:
                _enter(scene, seat.number, verbs.LEAVE)


def follow_undo(scene: Scene) -> None:
    """An undo brings him back only if the judge picked his departure itself, and not an earlier step."""
    if not (absent := [seat for seat in scene.seats if seat.has_left]):
        return
    actions = scene.match.actions
    first = actions.get(number=actions.exclude(undoes=None).latest("number").undoes or 0)
    for seat in absent:
        if _is_about(Command.load(first.command or {}), seat, *DEPARTURES):
            _welcome_back(scene, seat)


def _is_about(command: Command, seat: Seat, *verb_keys: str) -> bool:
    return command.verb in verb_keys and command.to == (seat.number,)


def _welcome_back(scene: Scene, seat: Seat) -> None:
    _keep(scene, seat)
    notices.tell_table(scene, "back", name=seat.name)


def tell_at_daybreak(scene: Scene) -> None:
    """Tells a table that has just opened its eyes who left while they were closed."""
    match = scene.match
    if match.clock_moment == scene.game.moment or not match.closes_eyes:
        return
    public = scene.game.public
    if any(event.is_a(kinds.DAYBREAK) for event in public.news):
        for event in public.log:
            if event.is_a(kinds.DEPARTED) and event.night and event.round == public.round:
                [number] = event.data["to"]
                notices.tell_table(scene, event.data["verb"], name=scene.seated[number].name)


def withhold_points(match: Match, events: Sequence[Event]) -> None:
    """With no judge, an ending that a departure decided stands but earns nothing, so that nobody gains by one."""
    if match.judge_plays and not match.practice and _was_decided_by_departure(events):
        match.update(is_struck=True)


def _was_decided_by_departure(events: Sequence[Event]) -> bool:
    if events[-1].data["why"] == RULING:
        return False
    for event in reversed(events):
        if event.is_a(kinds.DIED) and GONE.key in event.data["causes"]:
            return True
        if event.is_a(kinds.NIGHTFALL, kinds.DEBATE, kinds.TALLY, kinds.ACTED):
            break
    return False


def vacate_seats(scene: Scene, _stamp_before: str | None) -> None:
    """Runs after every change, since there are several ways back to the lobby."""
    if scene.room.in_lobby:
        for seat in [seat for seat in scene.seats if seat.has_left]:
            lobby.remove(scene, seat)
