"""A player's own guesses about a finished game, set against the truth."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import pgettext

from games.common import devices, narration
from games.common.vocabulary import Act
from games.debrief.debrief import Debrief, Participant
from games.engine.abilities import Team
from games.engine.flow import victory
from games.engine.roles import ROLES
from games.models import Note
from games.notes import notebook


class GuessRow(NamedTuple):
    person: Participant
    guess: str
    is_right: bool
    has_right_camp: bool
    claim: str
    line: str


class Guesses(NamedTuple):
    rows: list[GuessRow]
    made: int
    right: int


def debrief_context(request: HttpRequest, debrief: Debrief) -> dict[str, object]:
    """The requesting device's own guesses. No device is shown another's notes."""
    device = devices.known_device(request)
    kept = notebook.left_on(debrief.match, device) if device else []
    rows = [row for note in kept if (row := _row(note, debrief)).guess or row.claim or row.line]
    return {"guesses": Guesses(rows, sum(bool(row.guess) for row in rows), sum(row.is_right for row in rows))}


def _row(note: Note, debrief: Debrief) -> GuessRow:
    person = debrief.people[note.about]
    [guess], [claim] = note.marks.get(notebook.GUESS, [""]), note.marks.get(Act.CLAIM, [""])
    side = (debrief.match.ending or {})["sides"][note.about - 1]
    camp = {victory.GOOD: notebook.GOOD, victory.WOLVES: notebook.WOLF}.get(side) or _camp(person.card.team)
    return GuessRow(
        person,
        _name(guess),
        is_right=bool(guess) and guess in (camp, person.dealt.key, person.card.key),
        has_right_camp=guess in ROLES and bool(camp) and _camp(ROLES[guess].team) == camp,
        claim=_name(claim),
        line=note.line,
    )


def _camp(team: Team) -> str:
    return notebook.WOLF if team.is_wolf else notebook.GOOD if team.is_good else ""


def _name(value: str) -> str:
    camps = {notebook.GOOD: pgettext("guess", "Good"), notebook.WOLF: pgettext("guess", "Wolf")}
    return narration.role_name(value) if value in ROLES else camps.get(value, "")
