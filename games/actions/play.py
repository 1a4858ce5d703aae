"""The only writer of actions. Every function here runs inside `room_transaction.changing`."""

import time
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone

from games.actions import bot_turns, deadlines, lobby, lost_time, member_seats, people, rulings
from games.clubs import amendments, ledger, seasons
from games.engine import boards, verbs
from games.engine.events import Event
from games.engine.flow.victory import ABANDONED, VOID
from games.engine.flow_versions import NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.prompts import JUDGE, Command
from games.engine.step_names import StepName
from games.engine.words import RefusedError, _
from games.models import Action, Appearance, Match, new_stamp
from games.state import action_log, last_undo, live_games, luck, plain_sql, practice, speeches
from games.state.loaded_room import Scene
from games.talk.vocabulary import Remark, Speech


def deal(scene: Scene, cards: boards.Deal | None = None, seed: int | None = None, *, are_real: bool = True) -> None:
    """Starts a match. With no `cards` they are shuffled here. `are_real` says that the table holds the given ones."""
    room = scene.room
    lobby.check_ready(scene)
    are_real, cards = are_real and cards is not None, cards or boards.shuffle(room.cards, luck.source())
    boards.check_deal(cards)
    rules = lobby.rules_in_play(scene)
    room.match = match = Match.objects.create(
        room=room,
        judge=room.judge,
        judge_plays=room.judge_plays,
        practice=bool(practice.bot_seats(scene)),
        preset=room.preset,
        board_name=room.board_name,
        cards=list(cards.seats),
        spares=list(cards.spares),
        real_cards=are_real,
        seed=luck.source().getrandbits(53) if seed is None else seed,  # As many bits as any JSON reader keeps.
        rules=HouseRules.load(rules).dump(),
    )
    if room.club:
        seasons.claim_games(room.club, [match])
    Appearance.objects.bulk_create(people.line_up(scene, match))
    member_seats.check_line_up(scene)
    room.seats.update(erased_number=None)
    room.in_lobby = False
    room.save(update_fields=["match", "in_lobby"])
    if room.judge_plays:
        # A link made in the lobby was never announced, and the host could use it to see that seat's card.
        room.handovers.exclude(seat=None).delete()
    _open_log(scene)


def mend_cards(scene: Scene, cards: boards.Deal) -> None:
    """Replaces real cards that were entered wrongly. No move has been made, so the match's log starts afresh."""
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
    if _has_counted(scene.match):
        raise RefusedError(_("This game has counted for a club, so its cards cannot be changed."))


def _has_counted(match: Match) -> bool:
    """Whether a club may want this game's earlier result back, which needs its deal and its log."""
    game = ledger.club_game(match)
    return bool(game and game.has_counted)


def _open_log(scene: Scene) -> None:
    match = scene.match
    Action.objects.create(match=match, number=0, by="judge", events=_dumped(live_games.new_game(match).events))
    _settle(scene)


def submit(scene: Scene, commands: Iterable[Command], by: str, *, same_tap: bool = False) -> None:
    """Plays and stores the commands of one tap. `by` says who entered them, as `Action.by` lists.

    With `same_tap` they finish what the last tap began, and an undo takes back both together.
    """
    same_tap = same_tap and scene.match.actions.filter(number=scene.match.last_action, by=by, undoes=None).exists()
    for command in commands:
        _record(scene, command, by, same_tap=same_tap)
        same_tap = True
        if command.verb == verbs.NEXT.key and by == "judge":
            deadlines.set_paused(scene, False, time.time())
    _settle(scene)


def notify(scene: Scene, what: str, seats: tuple[int, ...] = ()) -> None:
    """Tells the table what the host has done, since she plays too and must not steer the game unseen."""
    if scene.room.judge_plays and scene.is_live:
        submit(scene, [Command(verbs.NOTICE.key, JUDGE, seats, what)], "host")


def skip(scene: Scene, next_step: Command) -> None:
    """Ends the step for the host. The notice is recorded afterwards, so that it shows in the step that follows."""
    submit(scene, [next_step], "host")
    notify(scene, "skip")


def _record(scene: Scene, command: Command, by: str, *, same_tap: bool = False) -> None:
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
    plain_sql.insert(action)


def _dumped(events: Iterable[Event]) -> list[dict[str, object]]:
    return [event.dump() for event in events]


def _settle(scene: Scene) -> None:
    """Runs after any change. It closes each step whose time is up, then stores the new deadlines or the ending."""
    match, game, now = scene.match, scene.game, time.time()
    while not game.over:
        if match.practice:
            bot_turns.keep_up(scene)
        deadlines.wind(scene, now)
        if not deadlines.is_over(scene, now):
            plain_sql.update(match, ["last_action", *deadlines.FIELDS])
            return
        _record(scene, Command(verbs.NEXT.key), "clock")
    _finish(scene, game.events)


def _finish(scene: Scene, events: Sequence[Event]) -> None:
    match, ending = scene.match, dict(events[-1].data)
    scene.drop_game()
    if ending["winner"] == VOID and _has_counted(match):
        ending["winner"] = ABANDONED  # A void game is deleted, and this one's record must stay.
    if ending["winner"] == VOID:
        match.delete()
        scene.room.match, scene.room.closed = None, "void"
        scene.room.save(update_fields=["match", "closed"])
        return
    _store_ending(match, ending, timezone.now())
    if ending["winner"] != ABANDONED and not match.practice:
        with amendments.finishing(match):
            rulings.enter_results(match, ending, events)


def _store_ending(match: Match, ending: Mapping[str, Any], at: datetime) -> None:
    match.ending, match.finished_at = dict(ending), at
    match.deadline = match.time_left = match.due = None
    match.paused = False
    match.save()


def tick(scene: Scene) -> None:
    """Lets the bots answer and closes a step whose time is up. A second process that tries finds nothing due."""
    match = scene.room.match
    if match is None or match.due is None or match.due > time.time():
        return
    if not scene.is_live or scene.running.broken_at is not None:
        match.due = None
        match.save(update_fields=["due"])
        return
    hurry_bots(scene)


def hurry_bots(scene: Scene) -> None:
    """The bots take their next turn now, whether or not the last speech has had its time."""
    if scene.match.practice:
        bot_turns.speak(scene)
        for command in bot_turns.answers(scene):
            _record(scene, command, "bot")
    _settle(scene)


def say(scene: Scene, seat: int, remarks: Iterable[Remark]) -> None:
    """Stores a person's speech, for the bots to hear."""
    speeches.add(scene.match, Speech.made_now(scene.game.public, seat, remarks))
    _settle(scene)


def set_paused(scene: Scene, paused: bool) -> None:
    if scene.match.paused != paused:
        deadlines.set_paused(scene, paused, time.time())
        notify(scene, "pause" if paused else "resume")
    _settle(scene)


def extend(scene: Scene) -> None:
    deadlines.extend(scene, time.time())
    _settle(scene)


def give_time_back(scene: Scene, cause: str) -> None:
    """Ends a gap in which the table was not heard."""
    lost_time.give_back(scene, time.time(), cause)
    scene.match.save(update_fields=["heard_at", "phones_locked", *deadlines.FIELDS])
    if scene.running.broken_at is None:
        _settle(scene)


def set_auto_advance(scene: Scene, on: bool) -> None:
    scene.room.auto_advance = on
    scene.room.save(update_fields=["auto_advance"])
    _settle(scene)


def undo(scene: Scene, first: int, by: str = "") -> None:
    """Takes back action `first` and all after it. `by` goes on the record if that reopens a finished game."""
    match = scene.match
    undone = [entry for entry in action_log.standing(match)[1:] if entry.number >= first]
    if not undone or undone[0].number != first:
        raise RefusedError(_("That step has already been taken back."))
    before = None if match.ending else scene.running.game.public
    if match.ending is not None:
        rulings.withdraw_results(match, by)
        lobby.restore_lineup(scene)
        member_seats.check_line_up(scene)
    match.last_action += 1
    match.stamp, match.clock_moment, match.paused = new_stamp(), 0, False
    match.heard_at = None  # Nobody was keeping watch over a game that had finished.
    Action.objects.create(match=match, number=match.last_action, undoes=first, by="judge")
    scene.drop_game()
    for withdrawal in _undone_picks(scene.game, undone):
        _record(scene, withdrawal, "judge")
    speeches.take_back_to(match, scene.game.public)
    last_undo.remember(match, before, scene.game.public)
    # If no person is awaited, the clock or the bots would redo the step at once, so the game is paused.
    deadlines.wind(scene, time.time())
    if match.due is not None and (scene.game.idle or bot_turns.waiting(scene)):
        deadlines.set_paused(scene, True, time.time())
    match.save()
    _settle(scene)


def _undone_picks(game: Game, undone: list[action_log.Entry]) -> list[Command]:
    """Withdraws the unconfirmed picks behind a choice that was taken back, or Next would make the same choice again."""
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


def restore_result(scene: Scene, match: Match, result: rulings.Result, by: str) -> None:
    """Puts back what a game of this room had come to before it was reopened, whatever has been played since."""
    if match == scene.room.match:
        scene.room.match = match
        scene.drop_game()
    wanted, now = action_log.standing(match, result["last_action"]), action_log.standing(match)
    last_shared = max({entry.number for entry in wanted} & {entry.number for entry in now})
    # The log is append-only, so it gets an undo and then copies of the actions that had been taken back.
    rows = [Action(undoes=last_shared + 1, by="judge")]
    rows += match.actions.filter(number__in=[entry.number for entry in wanted if entry.number > last_shared])
    with rulings.amending(match, by, "result_restored", result=rulings.result_of(match)):
        for row in rows:
            match.last_action += 1
            row.pk, row.match, row.number = None, match, match.last_action
        Action.objects.bulk_create(rows)
        rulings.restore_credit(match, result)
        events, match.stamp = action_log.events_of(match), new_stamp()
        _store_ending(match, events[-1].data, datetime.fromisoformat(result["finished_at"]))
        rulings.enter_results(match, events[-1].data, events)


def abandon(scene: Scene) -> None:
    """Ends a live game with no winner, even one that no longer replays."""
    if (broken_at := scene.running.broken_at) is not None:
        undo(scene, broken_at)
    submit(scene, [Command(verbs.END.key, option=ABANDONED)], "judge")


def wind_up(scene: Scene) -> None:
    """Ends a game that the table has left. One that waited only for the judge to announce it keeps its winner."""
    if scene.running.broken_at is None and scene.game.public.step is StepName.VERDICT:
        submit(scene, [Command(verbs.NEXT.key)], "clock")
    else:
        abandon(scene)


def name_mvp(scene: Scene, number: int | None, by: str = "") -> None:
    match = scene.match
    if match.ending is None or (number or 1) > len(match.cards):
        raise RefusedError(_("An MVP is one of the players of a finished game."))
    rulings.give_award(match, "mvp", number, by)
