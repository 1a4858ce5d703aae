"""What was undone in a finished game. The rest of its debrief tells only what stands."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.debrief.debrief import Debrief
from games.engine import events as kinds
from games.engine.events import JUDGE_ONLY, Event
from games.room import action_log, undo_steps

MOST_SENTENCES = 4


class Undo(NamedTuple):
    when: str
    sentences: list[str]
    more: int  # How many sentences are left out.
    was_seen: bool  # Players had learned something from it.
    reopening: str  # The notice, if it took back the end of the game.


def of(debrief: Debrief) -> list[Undo]:
    undos = []
    for kept, undone in action_log.undos(debrief.match):
        events = [Event.load(event) for entry in undone for event in entry.events]
        earlier = [Event.load(event) for entry in kept for event in entry.events]
        told = [debrief.with_names(line) for event in events if _is_told(event) and (line := event.line)]
        if listed := [entry for entry in undone if undo_steps.is_listed(entry)]:
            sentences = told or [undo_steps.label(listed)]
            undos.append(
                Undo(
                    when=_when(earlier[-1]) if earlier and earlier[-1].round else gettext("Before the game"),
                    sentences=sentences[:MOST_SENTENCES],
                    more=len(sentences[MOST_SENTENCES:]),
                    was_seen=any(event.reveals and event.audience != JUDGE_ONLY for event in events),
                    reopening=next((_reopening(event) for event in events if event.is_a(kinds.GAME_OVER)), ""),
                )
            )
    return undos


def reopenings(debrief: Debrief) -> list[str]:
    return list(dict.fromkeys(undo.reopening for undo in of(debrief) if undo.reopening))


def _is_told(event: Event) -> bool:
    routine = (kinds.PASSED, kinds.UNANSWERED, kinds.DEBATE, kinds.TALLY, kinds.NOTICE, kinds.PACK_MET)
    return kinds.KINDS[event.kind].retold and not event.is_a(*routine)


def _when(event: Event) -> str:
    return narration.when(event.round, event.night)


def _reopening(ending: Event) -> str:
    text = gettext("This game had already ended ({when}: {result}) and shown every card, and was then reopened.")
    return text.format(when=_when(ending), result=narration.winner_line(ending.data["winner"]).rstrip(".。"))
