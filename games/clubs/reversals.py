"""Reversing an amendment. A reversal is the opposite amendment, so it goes on record and can be reversed in turn."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.clubs import club_rooms, paper_mending, seasons
from games.engine.words import RefusedError, _
from games.models import Amendment, Club, Foul, Match, Person, Room
from games.room.loaded_room import Scene
from games.scoring import merges, rulings
from games.scoring.amendments import is_reversible

SEAT_TAKEN = _("Somebody else has that seat now.")


class Reversal(NamedTuple):
    club: Club
    amendment: Amendment
    locked: Scene | None  # The room that `room_of` returned, loaded under its lock.
    by: str

    @property
    def data(self) -> Any:
        return self.amendment.data

    @property
    def scene(self) -> Scene:
        if self.locked is None:
            raise RefusedError(_("That room has been deleted."))
        return self.locked

    @property
    def match(self) -> Match:
        """The amended match. For the room's latest game it is the scene's instance, so the push shows the change."""
        match, latest = self.amendment.match, self.scene.room.match
        assert match is not None
        return latest if latest and latest == match else match


def _award(reversal: Reversal) -> None:
    award = reversal.data["award"]
    if getattr(reversal.match, award) != reversal.data["seat"]:
        raise RefusedError(seasons.CHANGED_SINCE)
    rulings.give_award(reversal.match, award, reversal.data["before"], reversal.by)


def _foul(reversal: Reversal) -> None:
    fouls = Foul.objects.filter(entry__match=reversal.match, entry__number=reversal.data["seat"])
    if not (foul := fouls.filter(**reversal.data["foul"]).last()):
        raise RefusedError(seasons.CHANGED_SINCE)
    rulings.lift_foul(reversal.match, foul.pk, reversal.by)


def _lifted(reversal: Reversal) -> None:
    in_seat = reversal.match.lineup.get(number=reversal.data["seat"]).person_id
    if reversal.data.get("whose", in_seat) != in_seat:
        raise RefusedError(SEAT_TAKEN)
    rulings.give_foul(reversal.match, reversal.data["seat"], **reversal.data["foul"], by=reversal.by)


def _counting(reversal: Reversal) -> None:
    was_struck = reversal.amendment.what == "struck"
    if reversal.match.is_struck != was_struck:
        raise RefusedError(seasons.CHANGED_SINCE)
    rulings.set_counting(reversal.match, was_struck, reversal.by)


def _result(reversal: Reversal) -> None:
    rulings.restore_result(reversal.scene, reversal.match, reversal.data["result"], reversal.by)


def _merged(reversal: Reversal) -> None:
    if not (person := Person.objects.filter(pk=reversal.data["person"], came_with=reversal.data["into"]).first()):
        raise RefusedError(seasons.CHANGED_SINCE)
    merges.part(person, reversal.by)


def _parted(reversal: Reversal) -> None:
    person = Person.objects.filter(pk=reversal.data["person"], merged_into=None).first()
    into = Person.objects.filter(pk=reversal.data["into"]).first()
    if not (person and into):
        raise RefusedError(seasons.CHANGED_SINCE)
    merges.merge(person, into, reversal.by)


def _attached(reversal: Reversal) -> None:
    if reversal.scene.room.club != reversal.club:
        raise RefusedError(seasons.CHANGED_SINCE)
    club_rooms.detach(reversal.scene, reversal.club, reversal.by, dict(reversal.data["moved"]))


def _detached(reversal: Reversal) -> None:
    club_rooms.take_in(reversal.scene, reversal.club, reversal.by, dict(reversal.data["moved"]))


def _games_out(reversal: Reversal) -> None:
    club_rooms.put_games_back(reversal.scene.room, reversal.club, reversal.by, dict(reversal.data["moved"]))


# By `Amendment.what`, for every kind that is not in `amendments.FINAL`. Other subjects add theirs.
OPPOSITES: dict[str, Callable[[Reversal], None]] = {
    "award": _award,
    "award_moved": _award,
    "foul": _foul,
    "lifted": _lifted,
    "struck": _counting,
    "restored": _counting,
    "on_paper": _counting,
    "mended": lambda reversal: paper_mending.reverse(reversal.match, reversal.data, reversal.by),
    "reopened": _result,
    "result_restored": _result,
    "merged": _merged,
    "parted": _parted,
    "attached": _attached,
    "detached": _detached,
    "games_out": _games_out,
    "games_back": lambda reversal: club_rooms.take_games_out(reversal.scene.room, reversal.club, reversal.by),
    "season": lambda reversal: seasons.reverse(reversal.club, reversal.data, reversal.by),
}


def room_of(amendment: Amendment) -> QuerySet[Room]:
    """The room, if any, whose lock a reversal needs."""
    return Room.objects.filter(pk=amendment.match.room_id if amendment.match else amendment.data.get("room"))


def _check_seats(amendment: Amendment) -> None:
    """An award or a foul names seats by number, and mending a game on paper can give them to others."""
    match = amendment.match
    if match and (next_mend := match.amendments.filter(what="mended", pk__gt=amendment.pk).first()):
        then, now = next_mend.data["result"]["seats"], dict(match.lineup.values_list("number", "person"))
        numbers = filter(None, map(amendment.data.get, ("seat", "before")))
        if any(now.get(number) != then[number - 1]["person"] for number in numbers):
            raise RefusedError(SEAT_TAKEN)


def reverse(club: Club, amendment: Amendment, scene: Scene | None, by: str) -> None:
    """Applies the opposite amendment. Idempotent, so a double tap reverses once."""
    if is_reversible(amendment):
        _check_seats(amendment)
        OPPOSITES[amendment.what](Reversal(club, amendment, scene, by))
        Amendment.objects.filter(pk=amendment.pk).update(is_reversed=True)
