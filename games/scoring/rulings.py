"""A game's results, awards and fouls, and whether it counts. Each change to them is an amendment.

Every function runs under the room's lock. `by` is an organiser's name, or blank for the game's judge.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any

from games.common import feats
from games.engine.events import Event
from games.engine.flow.victory import ABANDONED
from games.engine.words import RefusedError, _
from games.models import Amendment, Appearance, Foul, Match, Person
from games.room import play
from games.room.loaded_room import Scene
from games.scoring import amendments, ledger, point_rules, rights

MOST_FOULS = 10  # For one seat in one game.
SavedResult = Mapping[str, Any]


def amending(match: Match, by: str, what: str, **data: Any) -> AbstractContextManager[None]:
    return amendments.amending(Amendment(match=match, by=by, what=what, data=data))


def score_game(match: Match, events: Sequence[Event]) -> None:
    if not match.practice and (match.ending or {})["winner"] != ABANDONED:
        with amendments.finishing(match):
            enter_results(match, events)


def enter_results(match: Match, events: Sequence[Event]) -> None:
    ending = match.ending or {}
    lineup, done = list(match.lineup.all()), feats.by_seat(events, ending)
    for entry in lineup:
        entry.won = entry.number in ending["seats"]
        entry.card, entry.side = ending["cards"][entry.number - 1], ending["sides"][entry.number - 1]
        for feat in feats.FEATS:
            setattr(entry, feat, done[entry.number][feat])
    Appearance.objects.bulk_update(lineup, ["won", "card", "side", *feats.FEATS])


def result_of(match: Match) -> SavedResult | None:
    """All that is needed to put a game's result back after it has been reopened. None if it has no result."""
    lineup = list(match.lineup.prefetch_related("fouls"))
    if match.finished_at is None or lineup[0].won is None:
        return None
    return {
        "last_action": match.last_action,
        "finished_at": match.finished_at.isoformat(),
        "awards": {award: getattr(match, award) for award in point_rules.AWARDS},
        "seats": [
            {
                "person": entry.person_id,
                "name": entry.name,
                "device": entry.device_id,
                "fouls": [_fields(foul) for foul in entry.fouls.all()],
            }
            for entry in lineup
        ],
    }


def withdraw_results(scene: Scene) -> None:
    """Clears the results and awards of a game that is being reopened. Its fouls stay. The caller saves the match."""
    match, by = scene.match, rights.need_amender_of_latest_game(scene)
    result = result_of(match)
    match.ending = None  # An organiser's amendment seals a finished game, and reopening one must not.
    match.mvp = match.svp = match.scapegoat = None
    if result:
        with amending(match, by, "reopened", result=result):
            match.lineup.update(won=None, card="", side="", **dict.fromkeys(feats.FEATS, 0))


def restore_result(scene: Scene, match: Match, result: SavedResult, by: str) -> None:
    """Puts back the result that a game of this room had before it was reopened, whatever has been played since."""
    with amending(match, by, "result_restored", result=result_of(match)):
        restore_credit(match, result)
        finished_at = datetime.fromisoformat(result["finished_at"])
        enter_results(match, play.restore_ending(scene, match, result["last_action"], finished_at))


def restore_credit(match: Match, result: SavedResult) -> None:
    """Gives the awards, the seats and the fouls back to those who had them. The caller saves the match."""
    for award, number in result["awards"].items():
        setattr(match, award, number)
    people = Person.objects.in_bulk([seat["person"] for seat in result["seats"]])
    if len({person.root_id for person in people.values()}) < len(people):
        raise RefusedError(_("Two players of that game have been merged since. Part them first."))
    Foul.objects.filter(entry__match=match).delete()
    for entry, seat in zip(match.lineup.all(), result["seats"], strict=True):
        if entry.person_id != seat["person"]:  # A substitute came on after the game was reopened.
            entry.update(person=people.get(seat["person"]), name=seat["name"], device_id=seat["device"], played_on=None)
        Foul.objects.bulk_create(Foul(entry=entry, **fields) for fields in seat["fouls"])


def give_award(match: Match, award: str, number: int | None, by: str = "") -> None:
    """`award` is one of `point_rules.AWARDS`. With no `number`, nobody has it."""
    if match.ending is None or (number or 1) > len(match.cards):
        raise RefusedError(_("An award goes to one of the players of a finished game."))
    if (before := getattr(match, award)) != number:
        with amending(match, by, "award_moved" if before else "award", award=award, seat=number, before=before):
            match.update(**{award: number})


def set_counting(match: Match, counts: bool, by: str = "") -> None:
    if not match.lineup.filter(won__isnull=False).exists():
        raise RefusedError(_("A practice game, or one with no winner, never counts."))
    if match.is_struck == counts:
        with amending(match, by, "restored" if counts else "struck"):
            match.update(is_struck=not counts)


def _fields(foul: Foul) -> dict[str, Any]:
    return {"halves": foul.halves, "reason": foul.reason, "words": foul.words}


def give_foul(match: Match, number: int, halves: int, reason: str, words: str, by: str = "") -> None:
    """A foul that deducts no `halves` is a warning, and one that deducts a negative number is a bonus."""
    entry = match.lineup.filter(number=number).first()
    if entry is None:
        raise RefusedError(_("This room has no such seat."))
    if entry.fouls.count() >= MOST_FOULS:
        raise RefusedError(_("One seat can be given {n} warnings, deductions and bonuses in a game."), n=MOST_FOULS)
    foul = Foul(entry=entry, halves=halves, reason=reason, words=words)
    with amending(match, by, "foul", seat=number, foul=_fields(foul)):
        foul.save()


def lift_foul(match: Match, foul_id: int, by: str = "") -> Foul | None:
    """Deletes a foul and returns it, or None if it was already gone, as after a double tap."""
    if foul := Foul.objects.filter(pk=foul_id, entry__match=match).first():
        given = {"seat": foul.entry.number, "foul": _fields(foul)}
        by_organisers = match.amendments.filter(what="foul").exclude(by="").values_list("data", flat=True)
        if not by and ledger.club_game(match) and given in by_organisers:
            raise RefusedError(_("An organiser gave that, so only an organiser can lift it."))
        with amending(match, by, "lifted", **given, whose=foul.entry.person_id):
            foul.delete()
    return foul


def drop_fouls(match: Match, number: int) -> None:
    """Deletes a seat's fouls when a substitute takes it. They are not his, and the leaver earns nothing here."""
    for foul in Foul.objects.filter(entry__match=match, entry__number=number):
        with amending(match, "", "lapsed", seat=number, foul=_fields(foul)):
            foul.delete()
