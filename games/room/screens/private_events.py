"""What a player was told in private, in words that speak to him."""

from collections.abc import Sequence

from games.common import narration
from games.engine import events
from games.engine.events import Event
from games.engine.roles.shared import CHECK
from games.engine.words import Line, _, say

# Players have their own words for the two results of a check.
FINDINGS = {"wolf": _("You checked {seat}: a wolf."), "good": _("You checked {seat}: good.")}


def worded(notes: Sequence[Event], reader: int) -> list[tuple[str, str]]:
    """Each note that has words, oldest first, with the night or day on which he was told."""
    lines = ((note, _line(note, before, reader)) for before, note in zip((None, *notes), notes, strict=False))
    return [(narration.when(note.round, note.night), narration.sentence(line)) for note, line in lines if line]


def _line(note: Event, before: Event | None, reader: int) -> Line | None:
    if note.is_a(events.LEARNED) and before and before.is_a(events.ACTED) and before.data["verb"] == CHECK.key:
        return say(FINDINGS.get(note.data["result"], _("You checked {seat}: {result}.")), **note.data)
    return note.line_for(reader)
