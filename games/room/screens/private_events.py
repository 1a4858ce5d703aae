"""A player's private events, worded in the second person."""

from collections.abc import Sequence

from games.common import narration
from games.engine import events
from games.engine.events import Event
from games.engine.roles.shared import CHECK
from games.engine.words import Line, _, say

# Whole sentences for the two usual results of a check, since players have set phrases for them.
FINDINGS = {"wolf": _("You checked {seat}: a wolf."), "good": _("You checked {seat}: good.")}


def worded(notes: Sequence[Event], reader: int) -> list[tuple[str, str]]:
    """(night or day, sentence) for each private event that has any text, oldest first."""
    lines = ((note, _line(note, before, reader)) for before, note in zip((None, *notes), notes, strict=False))
    return [(narration.when(note.round, note.night), narration.sentence(line)) for note, line in lines if line]


def _line(note: Event, before: Event | None, reader: int) -> Line | None:
    if note.is_a(events.LEARNED) and before and before.is_a(events.ACTED) and before.data["verb"] == CHECK.key:
        return say(FINDINGS.get(note.data["result"], _("You checked {seat}: {result}.")), **note.data)
    return note.line_for(reader)
