"""The steps that the judge can take back, each labelled with what it was."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext

from games.engine import verbs
from games.engine.events import JUDGE_ONLY, Event
from games.engine.prompts import JUDGE, Command
from games.engine.words import RefusedError
from games.models import Match
from games.state import action_log, live_games
from games.wording import narration
from games.wording.narration import choice_name

# These verbs change nothing, so they are not listed. They are taken back along with any earlier step.
TRIVIAL = (verbs.SEEN.key, verbs.SUSPECT.key, verbs.WAIT.key, verbs.PASS_DECOYS.key)


class Undoable(NamedTuple):
    first: int
    when: str
    what: str
    outcome: str
    shows_secret: bool  # Going back to before it takes back something that players have seen.


def steps(match: Match) -> list[Undoable]:
    """The steps that can be taken back, newest first."""
    found, shown = [], False
    for entry, when, events in reversed(list(_dated(match))):
        shown |= any(event.reveals and event.audience != JUDGE_ONLY for event in events)
        command = Command.load(entry.command or {})
        if command.verb == verbs.NOTICE.key:  # It only tells the table what a host did, and so is no step.
            continue
        if not command.tentative and (command.verb not in TRIVIAL or any(event.line for event in events)):
            outcome = " ".join(narration.tell(event for event in events if event.kind not in ("tally", "passed"))[:2])
            found.append(Undoable(entry.number, when, _label(command, entry.by), outcome, shown))
    return found


def _dated(match: Match) -> Iterator[tuple[action_log.Entry, str, list[Event]]]:
    """Each entry with the name of the step in which it was made. That is not stored, so the game is replayed."""
    game = live_games.new_game(match)
    for entry in action_log.standing(match)[1:]:
        public = game.public
        day = gettext("Before the game") if public.step == "deal" else narration.when(public.round, public.dark)
        speaker = [narration.seat_name(public.speaker)] if public.speaker else []
        yield entry, " · ".join([day, narration.sentence(public.title), *speaker]), list(map(Event.load, entry.events))
        with suppress(RefusedError):  # If the rules have changed since, later labels are only rough.
            game.push(Command.load(entry.command or {}))


def _label(command: Command, by: str) -> str:
    verb = gettext(verbs.VERBS[command.verb].label)
    if command.verb == verbs.NEXT.key:
        return gettext("The step ended by itself") if by == "clock" else verb
    who = "" if command.seat == JUDGE else f"{narration.seat_name(command.seat).capitalize()} · "
    has_choice = command.to or command.option or command.passed
    return f"{who}{verb}" + (f" · {choice_name(command)}" if has_choice else "")
