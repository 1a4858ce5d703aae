"""A player's own guesses about a finished game, set against the truth."""

from typing import NamedTuple

from django.utils.translation import pgettext

from games.engine.flow import victory
from games.engine.roles import ROLES
from games.engine.teams import Team
from games.models import Note, Player
from games.records.debrief import Debrief, Person
from games.state import notes
from games.talk.vocabulary import Act
from games.wording import narration


class Row(NamedTuple):
    person: Person
    guess: str
    is_right: bool
    has_right_camp: bool
    claim: str
    line: str


class Guesses(NamedTuple):
    rows: list[Row]
    made: int
    right: int


def of(player: Player | None, debrief: Debrief) -> Guesses:
    """Empty for any device but the one that holds the notes."""
    kept = notes.left_on(debrief.match, player) if player else []
    rows = [row for note in kept if (row := _row(note, debrief)).guess or row.claim or row.line]
    return Guesses(rows, sum(bool(row.guess) for row in rows), sum(row.is_right for row in rows))


def _row(note: Note, debrief: Debrief) -> Row:
    person = debrief.people[note.about]
    [guess], [claim] = note.marks.get(notes.GUESS, [""]), note.marks.get(Act.CLAIM, [""])
    side = (debrief.match.ending or {})["sides"][note.about - 1]
    camp = {victory.GOOD: notes.GOOD, victory.WOLVES: notes.WOLF}.get(side) or _camp(person.card.team)
    return Row(
        person,
        _name(guess),
        is_right=bool(guess) and guess in (camp, person.dealt.key, person.card.key),
        has_right_camp=guess in ROLES and bool(camp) and _camp(ROLES[guess].team) == camp,
        claim=_name(claim),
        line=note.line,
    )


def _camp(team: Team) -> str:
    return notes.WOLF if team.is_wolf else notes.GOOD if team.is_good else ""


def _name(value: str) -> str:
    camps = {notes.GOOD: pgettext("guess", "Good"), notes.WOLF: pgettext("guess", "Wolf")}
    return narration.role_name(value) if value in ROLES else camps.get(value, "")
