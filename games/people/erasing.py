"""Deleting a device's record. It changes no club's points, and no result but those that its holder says are his."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games.models import Appearance, Device, Room, Seat
from games.scoring.scores import finished_games

BEFORE_ERASING: list[Callable[[Device, QuerySet[Appearance]], None]] = []  # Each is given the games played on it.


class Reach(NamedTuple):
    """What deleting a record would do to its games."""

    names: list[tuple[str, int]]  # Each name that it can take off, with the number of games.
    is_sure: bool  # Every game has the name that was last typed on this device. Otherwise it may have been lent.
    for_clubs: int  # Games that a club keeps.
    from_elsewhere: int  # Other games, played on another device or at another address, which keeps them.


def _played_here(device: Device) -> QuerySet[Appearance]:
    return finished_games(device).filter(Q(played_on=device) | Q(played_on=None))


def _erasable(device: Device) -> QuerySet[Appearance]:
    return _played_here(device).exclude(match__club_game__has_counted=True).exclude(name="")


def reach(device: Device) -> Reach:
    names = Counter(_erasable(device).order_by("pk").values_list("name", flat=True))
    games = finished_games(device)
    casual = games.exclude(match__club_game__has_counted=True)
    elsewhere = casual.exclude(pk__in=_played_here(device)).count()
    is_sure = bool(names) and not games.exclude(name=device.name).exists()
    return Reach(names.most_common(), is_sure, games.count() - casual.count(), elsewhere)


@transaction.atomic
def erase(device: Device, names: Collection[str]) -> None:
    """Empties the record, and takes `names` and their points off its casual games. The games stay for the others."""
    # With its rooms locked, none of these games can become a club's meanwhile.
    list(Room.objects.filter(pk__in=finished_games(device).values("match__room")).select_for_update().order_by("code"))
    for hook in BEFORE_ERASING:
        hook(device, _played_here(device))
    erased = _erasable(device).filter(name__in=names)
    for entry in erased.filter(match__room__match=F("match")).select_related("match"):
        Seat.objects.filter(person=entry.person_id, room=entry.match.room_id).update(erased_number=entry.number)
    erased.update(person=None, device=None, played_on=None, name="")
    # A game that is in another device's record too stays in that one.
    finished_games(device).filter(played_on=device).update(played_on=None)
    finished_games(device).update(device=F("played_on"))
