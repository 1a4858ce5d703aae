"""Keeps the judge's notes in `Match.shorthand`. They never reach the engine, a bot or a sheet."""

from collections.abc import Iterable

from games.common.vocabulary import Act, Remark, Speech
from games.engine.words import RefusedError, _
from games.models import Match
from games.room.loaded_room import Scene

MOST_REMARKS = 20  # In one speech.
CHECKS = (Act.GOOD_CHECK, Act.WOLF_CHECK)
ONE_A_SPEECH = (Act.CLAIM, Act.BADGE_PLAN, Act.SIDES_WITH)


def of(match: Match) -> list[Speech]:
    return [Speech.load(stored) for stored in match.shorthand]


def _store(match: Match, speeches: Iterable[Speech]) -> None:
    in_order = sorted(speeches, key=lambda speech: speech.moment)
    match.update(shorthand=[speech.dump() for speech in in_order if speech.remarks])


def _replaces(new: Remark, old: Remark) -> bool:
    if new.act in CHECKS:
        return old.act in CHECKS and old.seats == new.seats
    return new == old or (new.act in ONE_A_SPEECH and old.act is new.act)


def _part(match: Match, seat: int, moment: int) -> tuple[list[Remark], list[Speech]]:
    """What is noted of one speech, and the other speeches."""
    speeches = of(match)
    same = [speech for speech in speeches if (speech.seat, speech.moment) == (seat, moment)]
    return [remark for speech in same for remark in speech.remarks], [one for one in speeches if one not in same]


def add(match: Match, speech: Speech) -> None:
    """Adds this speech's one remark to what is noted of it, in the place of any that it corrects."""
    [new] = speech.remarks
    noted, others = _part(match, speech.seat, speech.moment)
    kept = [old for old in noted if not _replaces(new, old)]
    if len(kept) >= MOST_REMARKS:
        raise RefusedError(_("One speech can have {n} notes."), n=MOST_REMARKS)
    _store(match, [*others, speech._replace(remarks=(*kept, new))])


def strike(match: Match, speech: Speech) -> None:
    noted, others = _part(match, speech.seat, speech.moment)
    _store(match, [*others, speech._replace(remarks=tuple(old for old in noted if old not in speech.remarks))])


def follow_undo(scene: Scene) -> None:
    _store(scene.match, (speech for speech in of(scene.match) if speech.is_made_by(scene.game.public)))
