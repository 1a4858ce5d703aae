"""What was said in a finished game, to be read again with every card known."""

from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext

from games.common import narration, table_talk
from games.common.vocabulary import Remark, Speech
from games.debrief.claims import is_lie
from games.debrief.debrief import Debrief, Participant
from games.engine.step_names import StepName
from games.engine.words import _

OCCASIONS: dict[str, str] = {
    StepName.CAMPAIGN: _("Campaign speeches"),
    StepName.CAMPAIGN_TIE: _("Campaign speeches"),
    StepName.LAST_WORDS: _("Last words"),
}


class Sentence(NamedTuple):
    text: str
    is_lie: bool


class Turn(NamedTuple):
    person: Participant
    occasion: str
    is_noted: bool  # The judge wrote it down, so the words are hers.
    sentences: list[Sentence]


class Talk(NamedTuple):
    days: list[tuple[str, list[Turn]]]
    liars: list[tuple[Participant, list[tuple[str, list[str]]]]]  # Each with his lies, by day.
    has_notes: bool
    has_speeches: bool


def debrief_context(request: HttpRequest, debrief: Debrief) -> dict[str, object]:
    return {"talk": of(debrief)}


def of(debrief: Debrief) -> Talk:
    noted = set(map(Speech.load, debrief.match.shorthand))
    days: dict[str, list[Turn]] = {}
    lies: dict[int, dict[str, list[str]]] = {}
    told: set[tuple[int, Remark]] = set()
    for speech in (speech for speech in debrief.talk if speech.remarks):
        day, occasion = narration.when(speech.round, False), OCCASIONS.get(speech.step)
        untrue = [remark for remark in speech.remarks if is_lie(debrief, speech, remark)]
        sentences = list(_sentences(speech, untrue))
        turn = Turn(debrief.people[speech.seat], gettext(occasion) if occasion else "", speech in noted, sentences)
        days.setdefault(day, []).append(turn)
        # A lie that he keeps up is listed once, on the day when he first told it.
        if new := tuple(remark for remark in untrue if (speech.seat, remark) not in told):
            told.update((speech.seat, remark) for remark in new)
            his = lies.setdefault(speech.seat, {}).setdefault(day, [])
            his += table_talk.sentences(speech._replace(remarks=new))
    liars = [(debrief.people[seat], list(by_day.items())) for seat, by_day in sorted(lies.items())]
    return Talk(list(days.items()), liars, has_notes=bool(noted), has_speeches=bool(debrief.match.talk))


def _sentences(speech: Speech, untrue: list[Remark]) -> Iterator[Sentence]:
    """Each remark is worded by itself, so that a lie can be marked beside a truth."""
    for remark in speech.remarks:
        for text in table_talk.sentences(speech._replace(remarks=(remark,))):
            yield Sentence(text, remark in untrue)
