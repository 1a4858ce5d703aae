"""A player's notes as he sees them: the marks that he can make, and the small labels on the tiles.

Notes are in no region: the page fetches them separately, so that a push never has to read anybody's notes.
"""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, pgettext

from games.common import board_guide, narration
from games.common.vocabulary import Act
from games.engine.roles import ROLES
from games.engine.words import _
from games.models import Match, Note, Room
from games.notes import last_guess
from games.notes.notebook import GOOD, GUESS, MARKS, WOLF, marks_of
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter
from games.room.screens.stage import Stage

CAMPS = (GOOD, WOLF)  # The guesses that the sheet opens with.
SAVED = "yes"  # The only value of the `Act.SAVED` mark.


class Choice(NamedTuple):
    value: str
    label: str
    is_on: bool


def on_offer(match: Match, about: int, writer: int | None) -> dict[str, dict[str, str]]:
    """By kind of mark, each allowed value with its label. They depend only on the board, so they leak no secret."""
    board = board_guide.card_counts(match.cards + match.spares)
    cards = {card.key: narration.role_name(card.key) for card, _count in board}
    camps = {GOOD: pgettext("guess", "Good"), WOLF: pgettext("guess", "Wolf")}
    others = {str(seat): str(seat) for seat in range(1, len(match.cards) + 1) if seat != about}
    guesses = camps | {key: name for key, name in cards.items() if key != "werewolf"}
    return {
        GUESS: {} if about == writer else guesses,
        Act.CLAIM: cards,
        Act.GOOD_CHECK: others,
        Act.WOLF_CHECK: others,
        Act.SAVED: {SAVED: gettext("Said to be saved by the witch")},
    }


def choices(match: Match, about: int, writer: int, note: Note | None) -> dict[str, list[Choice]]:
    marks = note.marks if note else {}
    return {
        str(kind): [Choice(value, label, value in marks.get(kind, ())) for value, label in worded.items()]
        for kind, worded in on_offer(match, about, writer).items()
    }


def on_tiles(notes: Iterable[Note]) -> dict[int, SafeString]:
    """The HTML for each tile that has anything to show."""
    return {note.about: labels(note) for note in notes if marks_of(note) or note.line}


def labels(note: Note) -> SafeString:
    """A note in short, its guess first: a seat shows as many of these as fit, and its sheet shows them all."""
    short = ((_label(kind, value), kind == GUESS) for kind in MARKS for value in marks_of(note).get(kind, ()))
    return fragment("notes/jotted.html", labels=tuple(short), has_line=bool(note.line))


def _label(kind: str, value: str) -> str:
    if kind in (GUESS, Act.CLAIM) and value in ROLES:
        # Chinese has one character for each card, where English needs the name.
        card = narration.role_name(value) if get_language() == "en" else ROLES[value].emblem
        return (pgettext("tile", "{card}?") if kind == GUESS else pgettext("tile", "“{card}”")).format(card=card)
    if kind == GUESS:
        return pgettext("tile", "Good?") if value == GOOD else pgettext("tile", "Wolf?")
    if kind == Act.SAVED:
        return pgettext("tile", "saved")
    checks = {Act.GOOD_CHECK: pgettext("tile", "{n}✓"), Act.WOLF_CHECK: pgettext("tile", "{n}✗")}
    return checks[Act(kind)].format(n=value)


def add_eye(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    """The button with which a player hides his notes."""
    return screen.plus({"notes": painter.once(_eye)}) if "playing" in screen.flags else screen


def _eye(scene: Scene) -> SafeString:
    return fragment("notes/eye.html", stamp=scene.match.stamp) if scene.room.allows_notes else SafeString()


def invite_guess(stage: Stage, number: int) -> SafeString | None:
    if last_guess.is_asked(stage.scene, number):
        return fragment("notes/guess_button.html")
    made = last_guess.of(stage.match, number)
    return fragment("notes/guessed.html") if made and made.wolves else None


def idle_hint(room: Room) -> str:
    return _("Tap a seat to take a note or see its votes.") if room.allows_notes else ""
