"""Deals, plays, undoes and ends matches. The only writer of `Action` rows. Call inside `room_transaction.changing`."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone

from games.common import luck
from games.engine import boards, verbs
from games.engine.events import Event
from games.engine.flow.victory import ABANDONED, VOID
from games.engine.flow_versions import NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.prompts import JUDGE, Command
from games.engine.step_names import StepName
from games.engine.words import RefusedError, _
from games.models import Action, Appearance, Match, Seat, new_stamp
from games.room import action_log, last_undo, live_games, lobby, reopening
from games.room.clocks import deadlines, lost_time
from games.room.loaded_room import Hook, Scene

BEFORE_LINE_UP: list[Hook] = []  # A match has been created, and its players are about to be recorded.
BEFORE_CLOCKS: list[Hook] = []  # The game has changed, and its deadlines are about to be set.
WHEN_DUE: list[Hook] = []  # Run when the time in `Match.due` is reached.
AFTER_ENDING: list[Callable[[Match, Sequence[Event]], None]] = []  # Given the finished match and all its events.
BEFORE_REOPENING: list[Hook] = []  # An undo is about to make the finished match live again.
AFTER_UNDO: list[Hook] = []  # The scene's game has been rewound.


def deal(scene: Scene, cards: boards.Deal | None = None, seed: int | None = None, *, are_real: bool = True) -> None:
    """Starts a match, shuffling if `cards` is None. `are_real` says that the given `cards` are physical ones."""
    room = scene.room
    lobby.check_ready(scene)
    are_real, cards = are_real and cards is not None, cards or boards.shuffle(room.cards, luck.source())
    boards.check_deal(cards)
    rules = lobby.rules_in_play(scene)
    room.match = match = Match.objects.create(
        room=room,
        judge=room.judge,
        judge_plays=room.judge_plays,
        practice=bool(scene.bot_seats),
        preset=room.preset,
        board_name=room.board_name,
        cards=list(cards.seats),
        spares=list(cards.spares),
        real_cards=are_real,
        seed=luck.source().getrandbits(53) if seed is None else seed,  # 53 bits fit a JSON number exactly.
        rules=HouseRules.load(rules).dump(),
    )
    scene.run(BEFORE_LINE_UP)
    Appearance.objects.bulk_create(_appearance(match, number, seat) for number, seat in scene.seated.items())
    scene.run(lobby.LINE_UP_CHECKS)
    room.seats.update(erased_number=None)
    room.update(match=match, in_lobby=False)
    _open_log(scene)


def _appearance(match: Match, number: int, seat: Seat) -> Appearance:
    device_id = seat.device_id
    if seat.is_on_loan:  # The result goes in the record of the player's own phone, not in the lender's.
        earlier = Appearance.objects.filter(match__room=match.room_id, person=seat.person_id).exclude(name="")
        device_id = earlier.order_by("-pk").values_list("device", flat=True).first()
    return Appearance(
        match=match,
        number=number,
        person_id=seat.person_id,
        device_id=device_id,
        name=seat.name,
        house=seat.house,
        is_bot=seat.is_bot,
    )


def mend_cards(scene: Scene, cards: boards.Deal) -> None:
    """Corrects physical cards that were entered wrongly. Play has not begun, so the action log is restarted."""
    match = scene.match
    check_mendable(scene)
    boards.check_deal(cards)
    match.actions.all().delete()
    match.cards, match.spares = list(cards.seats), list(cards.spares)
    match.stamp, match.last_action, match.clock_moment, match.last_undo = new_stamp(), 0, 0, None
    match.save()
    scene.drop_game()
    _open_log(scene)


def check_mendable(scene: Scene) -> None:
    if not (scene.match.real_cards and scene.game.public.step == StepName.DEAL):
        raise RefusedError(_("Real cards can be mended only until the game starts."))
    if scene.match.has_counted_for_club():
        raise RefusedError(_("This game has counted for a club, so its cards cannot be changed."))


def _open_log(scene: Scene) -> None:
    match = scene.match
    Action.objects.create(match=match, number=0, by="judge", events=_dumped(live_games.new_game(match).events))
    settle(scene)


def submit(scene: Scene, commands: Iterable[Command], by: str, *, same_tap: bool = False) -> None:
    """Plays and stores the commands of one tap. `by` is the value for `Action.by`.

    With `same_tap` they are grouped with the previous tap, so that an undo takes back both together.
    """
    same_tap = same_tap and scene.match.actions.filter(number=scene.match.last_action, by=by, undoes=None).exists()
    for command in commands:
        record(scene, command, by, same_tap=same_tap)
        same_tap = True
        if command.verb == verbs.NEXT.key and by == "judge":
            deadlines.set_paused(scene, False, time.time())
    settle(scene)


def notify(scene: Scene, what: str, seats: tuple[int, ...] = ()) -> None:
    """Tells the table what the host has done, since she plays too and must not steer the game unseen."""
    if scene.room.judge_plays and scene.is_live:
        submit(scene, [Command(verbs.NOTICE.key, JUDGE, seats, what)], "host")


def skip(scene: Scene, next_step: Command) -> None:
    """Ends the step for the host. The notice is recorded afterwards, so that it shows in the step that follows."""
    if not scene.room.judge_plays:
        submit(scene, [next_step], "host")
        return
    record(scene, next_step, "host")
    # It goes in before the new step's clock is set, which waits for the voice to say it. An ending needs no notice.
    if not scene.game.over and scene.game.public.step is not StepName.VERDICT:
        record(scene, Command(verbs.NOTICE.key, JUDGE, option="skip"), "host")
    settle(scene)


def record(scene: Scene, command: Command, by: str, *, same_tap: bool = False) -> None:
    """Plays and stores one command. `settle` must follow."""
    match, live = scene.match, scene.running
    if live.broken_at is not None:
        raise RefusedError(_("This game is stopped until it is rewound or ended."))
    command = command._replace(minute=time.localtime().tm_min)
    if not live.game.commands:
        command = command._replace(flow=NEWEST_FLOW)
    events = live.game.push(command)
    live.last_action = match.last_action = match.last_action + 1
    action = Action(match=match, number=match.last_action, command=command.dump(), by=by, same_tap=same_tap)
    action.events = _dumped(events)
    action.save()


def _dumped(events: Iterable[Event]) -> list[dict[str, object]]:
    return [event.dump() for event in events]


def settle(scene: Scene) -> None:
    """Call after any change to the game. Closes each expired step, then saves the new deadlines or the ending."""
    match, game, now = scene.match, scene.game, time.time()
    while not game.over:
        scene.run(BEFORE_CLOCKS)
        deadlines.wind(scene, now)
        if not deadlines.is_over(scene, now):
            match.save(update_fields=["last_action", *deadlines.FIELDS])
            return
        record(scene, Command(verbs.NEXT.key), "clock")
    _finish(scene, game.events)


def _finish(scene: Scene, events: Sequence[Event]) -> None:
    match, ending = scene.match, dict(events[-1].data)
    scene.drop_game()
    if ending["winner"] == VOID and match.has_counted_for_club():
        ending["winner"] = ABANDONED  # A void match is deleted, but one that scored for a club must be kept.
    if ending["winner"] == VOID:
        match.delete()
        scene.room.update(match=None, closed="void")
        return
    _store_ending(match, ending, timezone.now())
    for hook in AFTER_ENDING:
        hook(match, events)


def _store_ending(match: Match, ending: Mapping[str, Any], at: datetime) -> None:
    match.ending, match.finished_at = dict(ending), at
    match.deadline = match.time_left = match.due = None
    match.paused = False
    match.save()


def tick(scene: Scene) -> None:
    """Advances the game if `Match.due` has passed. Under the row lock, a second process finds nothing left to do."""
    match = scene.room.match
    if match is None or match.due is None or match.due > time.time():
        return
    if not scene.is_live or scene.running.broken_at is not None:
        match.update(due=None)
        return
    scene.run(WHEN_DUE)
    settle(scene)


def set_paused(scene: Scene, paused: bool) -> None:
    if scene.match.paused != paused:
        deadlines.set_paused(scene, paused, time.time())
        notify(scene, "pause" if paused else "resume")
    settle(scene)


def extend(scene: Scene) -> None:
    deadlines.extend(scene, time.time())
    settle(scene)


def give_time_back(scene: Scene, cause: str) -> None:
    """Extends the step's clock by the time for which the room was out of contact. See `lost_time`."""
    lost_time.give_back(scene, time.time(), cause)
    scene.match.save(update_fields=["heard_at", "phones_locked", *deadlines.FIELDS])
    if scene.running.broken_at is None:
        settle(scene)


def set_auto_advance(scene: Scene, on: bool) -> None:
    scene.room.update(auto_advance=on)
    settle(scene)


def undo(scene: Scene, first: int) -> None:
    """Takes back action `first` and all after it, reopening the match if it has finished."""
    match = scene.match
    undone = [entry for entry in action_log.standing(match, after=0) if entry.number >= first]
    if not undone or undone[0].number != first:
        raise RefusedError(_("That step has already been taken back."))
    before = None if match.ending else scene.running.game.public
    if match.ending is not None:
        scene.run(BEFORE_REOPENING)
        match.ending = match.finished_at = None
        reopening.restore_lineup(scene)
    match.last_action += 1
    match.stamp, match.clock_moment, match.paused = new_stamp(), 0, False
    match.heard_at = None  # `heard_at` is not updated for a finished match, so it would look like an outage.
    Action.objects.create(match=match, number=match.last_action, undoes=first, by="judge")
    scene.drop_game()
    for withdrawal in _undone_picks(scene.game, undone):
        record(scene, withdrawal, "judge")
    scene.run(AFTER_UNDO)
    last_undo.remember(match, before, scene.game.public)
    # If no person is awaited, the clock would close the step at once, so the game is paused.
    deadlines.wind(scene, time.time())
    if match.due is not None and scene.game.idle:
        deadlines.set_paused(scene, True, time.time())
    match.save()
    settle(scene)


def _undone_picks(game: Game, undone: list[action_log.Entry]) -> list[Command]:
    """Commands that withdraw the tentative picks behind an undone joint choice. Otherwise Next would repeat it."""
    known = game.view_for(JUDGE).secrets
    commands = [Command.load(entry.command or {}) for entry in undone]
    is_step_reopened = any(command.verb == verbs.NEXT.key for command in commands)
    confirmed = {(command.seat, command.verb) for command in commands if not command.tentative}
    unconfirmed = {pick.seat for pick in known.picks if pick.tentative} if known else set()
    return [
        prompt.withdraw()
        for prompt in game.prompts()
        if prompt.joint
        and prompt.seat in unconfirmed
        and (is_step_reopened or confirmed & {(prompt.seat, prompt.verb.key), (JUDGE, prompt.verb.key)})
    ]


def restore_ending(scene: Scene, match: Match, last_action: int, finished_at: datetime) -> list[Event]:
    """Restores a reopened match to the ending that it had at `last_action`, and returns its events."""
    if match == scene.room.match:
        scene.room.match = match
        scene.drop_game()
    wanted, now = action_log.standing(match, last_action), action_log.standing(match)
    last_shared = max({entry.number for entry in wanted} & {entry.number for entry in now})
    # The log is append-only, so it gets an undo and then copies of the actions that had been taken back.
    rows = [Action(undoes=last_shared + 1, by="judge")]
    rows += match.actions.filter(number__in=[entry.number for entry in wanted if entry.number > last_shared])
    for row in rows:
        match.last_action += 1
        row.pk, row.match, row.number = None, match, match.last_action
    Action.objects.bulk_create(rows)
    events, match.stamp = action_log.events_of(match), new_stamp()
    _store_ending(match, events[-1].data, finished_at)
    return events


def abandon(scene: Scene) -> None:
    """Ends a live game with no winner, even one that no longer replays."""
    if (broken_at := scene.running.broken_at) is not None:
        undo(scene, broken_at)
    submit(scene, [Command(verbs.END.key, option=ABANDONED)], "judge")


def wind_up(scene: Scene) -> None:
    """Ends an idle room's game. It is abandoned, unless it was only waiting for the judge to confirm the winner."""
    if scene.running.broken_at is None and scene.game.public.step is StepName.VERDICT:
        submit(scene, [Command(verbs.NEXT.key)], "clock")
    else:
        abandon(scene)
