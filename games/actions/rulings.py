"""Awards, fouls and whether a game counts. Each change goes on the game's record, and into its club's standings.

Every function runs inside `room_transaction.changing`. `by` is an organiser's name, or blank for the game's judge.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from games.clubs import scoring, totals
from games.clubs.models import Foul
from games.engine.events import Event
from games.engine.words import RefusedError, _
from games.models import Appearance, Match

MOST_FOULS = 10  # For one seat in one game.
MOST_AMENDMENTS = 300  # For one game.


def enter_results(match: Match, ending: Mapping[str, Any], events: Sequence[Event]) -> None:
    """Stores how each seat fared in a game that counts."""
    lineup, (hits, misses) = list(match.lineup.all()), scoring.exile_votes(events, ending)
    for entry in lineup:
        entry.won = entry.number in ending["seats"]
        entry.card, entry.side = ending["cards"][entry.number - 1], ending["sides"][entry.number - 1]
        entry.hits, entry.misses = hits[entry.number], misses[entry.number]
    Appearance.objects.bulk_update(lineup, ["won", "card", "side", "hits", "misses"])
    totals.recount_match(match)


def withdraw_results(match: Match) -> None:
    """For a game that is being reopened. Its fouls stay. The caller saves the match."""
    if any(getattr(match, award) for award in scoring.AWARDS):
        match.amendments.create(what="reopened")
    match.mvp = match.svp = match.scapegoat = None
    match.lineup.update(won=None, card="", side="", hits=0, misses=0)
    totals.recount_match(match)


def _put_on_record(match: Match, by: str, what: str, **data: Any) -> None:
    if match.amendments.count() >= MOST_AMENDMENTS:
        raise RefusedError(_("A game can be amended {n} times."), n=MOST_AMENDMENTS)
    match.amendments.create(by=by, what=what, data=data)
    if match.ending is not None:
        totals.recount_match(match)


def give_award(match: Match, award: str, number: int | None, by: str = "") -> None:
    """`award` is one of `scoring.AWARDS`. With no `number`, nobody has it."""
    if match.ending is None or (number or 1) > len(match.cards):
        raise RefusedError(_("An award goes to one of the players of a finished game."))
    if (before := getattr(match, award)) != number:
        setattr(match, award, number)
        match.save(update_fields=[award])
        _put_on_record(match, by, "award_moved" if before else "award", award=award, seat=number, before=before)


def set_counting(match: Match, counts: bool, by: str = "") -> None:
    if not match.lineup.filter(won__isnull=False).exists():
        raise RefusedError(_("A practice game, or one with no winner, never counts."))
    if match.is_struck == counts:
        match.is_struck = not counts
        match.save(update_fields=["is_struck"])
        _put_on_record(match, by, "restored" if counts else "struck")


def _described(foul: Foul) -> dict[str, Any]:
    return {"seat": foul.entry.number, "foul": {"halves": foul.halves, "reason": foul.reason, "words": foul.words}}


def give_foul(match: Match, number: int, halves: int, reason: str, words: str, by: str = "") -> None:
    """With no `halves` it is a warning."""
    entry = match.lineup.filter(number=number).first()
    if entry is None:
        raise RefusedError(_("This room has no such seat."))
    if entry.fouls.count() >= MOST_FOULS:
        raise RefusedError(_("One seat can be given {n} fouls in a game."), n=MOST_FOULS)
    _put_on_record(match, by, "foul", **_described(entry.fouls.create(halves=halves, reason=reason, words=words)))


def lift_foul(match: Match, foul_id: int, by: str = "") -> bool:
    """Says whether it was there to lift, which it is not for a second tap."""
    if foul := Foul.objects.filter(pk=foul_id, entry__match=match).first():
        described = _described(foul)
        foul.delete()
        _put_on_record(match, by, "lifted", **described)
    return foul is not None


def drop_fouls(match: Match, number: int) -> None:
    """A substitute does not answer for the player who left, and that one earns nothing from the game."""
    for foul in Foul.objects.filter(entry__match=match, entry__number=number):
        match.amendments.create(what="lapsed", data=_described(foul))
        foul.delete()
