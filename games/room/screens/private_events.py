"""A player's private events, worded in the second person, with people's names beside their numbers."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext

from games.common import narration
from games.engine import events
from games.engine.events import KINDS, Event
from games.engine.roles.shared import CHECK
from games.engine.verbs import KILL
from games.engine.words import Line, _, say

Entry = tuple[str, str]  # A small label, which may be empty, and the text beside it.
MOST_NAMED = 3  # A longer list in a sentence is left as numbers, so that the sentence stays short.


def allies(notes: Sequence[Event], reader: int, names: Mapping[int, str], out: Collection[int]) -> Iterator[Entry]:
    """The wolves and the partners whom he has been shown. These matter all game, so they are not left to `history`."""
    meetings = [note for note in notes if note.is_a(events.PACK_MET)]
    if teammates := sorted({seat for note in meetings for seat in note.data["seats"]} - {reader}):
        if living := [seat for seat in teammates if seat not in out]:
            yield gettext("Teammates"), people(living, names)
        if fallen := [seat for seat in teammates if seat in out]:
            yield gettext("Teammates out"), people(fallen, names)
    elif meetings:
        yield "", gettext("No other wolf hunts with you.")
    for note in reversed(notes):
        if KINDS[note.kind].names and not note.is_a(events.PACK_MET) and (line := note.line_for(reader)):
            yield "", with_names(line, names)


def history(notes: Sequence[Event], reader: int, names: Mapping[int, str]) -> list[Entry]:
    """(night or day, sentence) for each of his other events that has any text, oldest first."""
    return [
        (narration.when(note.round, note.night), with_names(line, names))
        for before, note in zip((None, *notes), notes, strict=False)
        if not KINDS[note.kind].names and (line := _line(note, before, reader))
    ]


def people(seats: Iterable[int], names: Mapping[int, str]) -> SafeString:
    person = '<span class="person">{}<bdi>{}</bdi></span>'
    named = (format_html(person, gettext("#{n} ").format(n=seat), names[seat]) for seat in seats)
    return _tied(narration.listing(named))


def with_names(line: Line, names: Mapping[int, str], *, numbered: str = "") -> SafeString:
    """Like `narration.sentence`, with the people in it named, except in the placeholder `numbered`."""
    text = narration.translated(line.text)
    values = {}
    for field, value in line.args:
        if f"{{{field}}}" in text:
            seats = () if field == numbered else _seats_in(field, value)
            is_named = 0 < len(seats) <= MOST_NAMED
            values[field] = people(seats, names) if is_named else escape(narration.fill(field, value))
    return _tied(str(capfirst(escape(text).format_map(values))))


def _tied(html: str) -> SafeString:
    """Moves the mark after a person inside his span, since it could otherwise wrap to the start of the next line."""
    return SafeString(re.sub("</span>([,.:、，。：])", r"\1</span>", html))


def _seats_in(field: str, value: int | tuple[int, ...]) -> tuple[int, ...]:
    if not narration.holds_seats(field):
        return ()
    return (value,) if isinstance(value, int) else value


def _line(note: Event, before: Event | None, reader: int) -> Line | None:
    if note.is_a(events.LEARNED) and before and before.is_a(events.ACTED) and before.data["verb"] == CHECK.key:
        return say(_("You checked {seat}: {result}."), **note.data)
    if note.is_a(events.ACTED) and note.data["verb"] == KILL.key:
        return say(_("Your team attacked {to}."), **note.data)
    return note.line_for(reader)
