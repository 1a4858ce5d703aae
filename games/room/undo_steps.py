"""Builds the labelled list of steps that the judge can undo. All the actions of one tap form one step."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.engine import events as kinds
from games.engine import verbs
from games.engine.events import JUDGE_ONLY, Event
from games.engine.flow.corrections import DEPARTURES
from games.engine.prompts import JUDGE, Command
from games.engine.step_names import StepName
from games.engine.words import RefusedError, _
from games.models import Match
from games.room import action_log, live_games

# These verbs change nothing, so they are not listed. They are taken back along with any earlier step.
TRIVIAL = (verbs.SEEN.key, verbs.SUSPECT.key, verbs.WAIT.key, verbs.PASS_DECOYS.key)


class Undoable(NamedTuple):
    first: int
    when: str
    what: str
    outcome: str
    shows_secret: bool  # Undoing it also undoes an event that revealed something to players.


class Tap(NamedTuple):
    """The actions that one tap stored, with the name of the step in which it was made."""

    when: str
    entries: list[action_log.Entry]


def steps(match: Match) -> list[Undoable]:
    """The steps that can be taken back, newest first."""
    found, shown = [], False
    for when, entries in reversed(_taps(match)):
        events = [Event.load(event) for entry in entries for event in entry.events]
        shown |= any(event.reveals and event.audience != JUDGE_ONLY for event in events)
        if listed := [entry for entry in entries if is_listed(entry)]:
            told = narration.tell(event for event in events if not event.is_a(kinds.TALLY, kinds.PASSED))
            found.append(Undoable(entries[0].number, when, label(listed), narration.paragraph(told[:2]), shown))
    return found


def version(match: Match) -> str:
    """A version string for the undo list. It changes when a step is added or undone, and with a new match."""
    listed = (entry.number for entry in reversed(action_log.standing(match)[1:]) if is_listed(entry))
    return f"{match.stamp}.{next(listed, 0)}"


def check_seen(match: Match, seen: str) -> None:
    """Refuses an undo chosen from an older list, since it would also take back steps that the judge never saw."""
    if seen != version(match):
        raise RefusedError(_("The game moved on while this list was open, so nothing was taken back. Look again."))


def is_listed(entry: action_log.Entry) -> bool:
    command = Command.load(entry.command or {})
    if command.verb == verbs.NOTICE.key or command.tentative:  # A notice only tells the table what a host did.
        return False
    return command.verb not in TRIVIAL or any(Event.load(event).line for event in entry.events)


def _taps(match: Match) -> list[Tap]:
    taps: list[Tap] = []
    for entry, when in _dated(match):
        if not (entry.same_tap and taps):
            taps.append(Tap(when, []))
        taps[-1].entries.append(entry)
    return taps


def _dated(match: Match) -> Iterator[tuple[action_log.Entry, str]]:
    """Each entry with the name of the step in which it was made. That is not stored, so the game is replayed."""
    game = live_games.new_game(match)
    for entry in action_log.standing(match)[1:]:
        public = game.public
        is_dealing = public.step == StepName.DEAL
        day = gettext("Before the game") if is_dealing else narration.when(public.round, public.dark)
        speaker = [narration.seat_name(public.speaker)] if public.speaker else []
        yield entry, " · ".join([day, narration.sentence(public.title), *speaker])
        with suppress(RefusedError):  # If the rules have changed since, later labels are only rough.
            game.push(Command.load(entry.command or {}))


def label(entries: list[action_log.Entry]) -> str:
    """Labels a tap by its first command, naming every seat that used the same verb (as in a show of hands)."""
    commands = [Command.load(entry.command or {}) for entry in entries]
    command = commands[0]
    verb = gettext(verbs.VERBS[command.verb].label)
    if command.verb == verbs.NEXT.key:
        return gettext("The step ended by itself") if entries[0].by == "clock" else verb
    seats = [other.seat for other in commands if other.verb == command.verb and other.seat != JUDGE]
    if command.verb in DEPARTURES:
        seats, command = list(command.to), command._replace(to=())
    who = f"{narration.seat_names(seats).capitalize()} · " if seats else ""
    has_choice = command.to or command.option or command.passed
    return f"{who}{verb}" + (f" · {narration.choice_name(command)}" if has_choice else "")
