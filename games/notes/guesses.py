"""A player's own guesses about a finished game, set against the truth."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext, pgettext

from games.common import devices, narration
from games.common.vocabulary import Act
from games.debrief.debrief import Debrief, Participant
from games.engine.abilities import Team
from games.engine.flow import victory
from games.engine.roles import ROLES
from games.models import Appearance, Device, Match, Note
from games.notes import last_guess, notebook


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
    kept = _with_last_guess(debrief.match, device) if device else []
    rows = [row for note in kept if (row := _row(note, debrief)).guess or row.claim or row.line]
    return {"guesses": Guesses(rows, sum(bool(row.guess) for row in rows), sum(row.is_right for row in rows))}


def _with_last_guess(match: Match, device: Device) -> list[Note]:
    """His notes, in which the guess that he made when he was out takes the place of any but a wolf's card."""
    notes = {note.about: note for note in notebook.left_on(match, device)}
    own = match.lineup.filter(device=device).first() if match.guesses else None
    made = own and last_guess.of(match, own.number)
    for about in made.wolves if made and own and not _is_wolf(match, own.number) else ():
        note = notes.setdefault(about, Note(about=about))
        if not any(key in ROLES and ROLES[key].team.is_wolf for key in note.marks.get(notebook.GUESS, ())):
            note.marks[notebook.GUESS] = [notebook.WOLF]
    return [notes[about] for about in sorted(notes)]


def result_lines(match: Match, own: Appearance) -> list[str]:
    """How his last guess came out, for the result's screen."""
    made = last_guess.of(match, own.number)
    if not (made and made.wolves):
        return []
    if _is_wolf(match, own.number):
        return [gettext("A wolf's guess is only for show.")]
    right = [seat for seat in made.wolves if _is_wolf(match, seat)]
    if not right:
        return [gettext("Your guess named no wolf.")]
    text = gettext("Your guess: {right} of {made} right ({seats}).")
    return [text.format(right=len(right), made=len(made.wolves), seats=narration.seat_names(right))]


def _is_wolf(match: Match, number: int) -> bool:
    return _true_camp(match, number) == notebook.WOLF


def _true_camp(match: Match, number: int) -> str:
    """The side on which he ended, or for a third party the camp of his card."""
    ending = match.ending or {}
    side, card = ending["sides"][number - 1], ROLES[ending["cards"][number - 1]]
    return {victory.GOOD: notebook.GOOD, victory.WOLVES: notebook.WOLF}.get(side) or _camp(card.team)


def _row(note: Note, debrief: Debrief) -> GuessRow:
    person = debrief.people[note.about]
    marks = notebook.marks_of(note)
    [guess], [claim] = marks.get(notebook.GUESS, [""]), marks.get(Act.CLAIM, [""])
    camp = _true_camp(debrief.match, note.about)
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
