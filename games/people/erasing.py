"""Deleting a device's record. It changes no club's points, and only the results that the holder says are his."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games.models import Appearance, Device, Room, Seat
from games.scoring.scores import finished_games

BEFORE_ERASING: list[Callable[[Device, QuerySet[Appearance]], None]] = []  # Hooks, given the device's own games.


class Reach(NamedTuple):
    """What deleting a record would do to its games."""

    names: list[tuple[str, int]]  # Each name that can be erased, with its number of games.
    is_sure: bool  # Every game is under the device's last typed name. If not, the phone may have been lent.
    for_clubs: int  # Games that a club keeps.
    from_elsewhere: int  # Casual games played on another device or at another address, whose record keeps them.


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
    """Empties the record, and erases `names` and their points from its casual games. Other players keep the games."""
    # Locks the games' rooms, so that no game can be attached to a club meanwhile.
    list(Room.objects.filter(pk__in=finished_games(device).values("match__room")).select_for_update().order_by("code"))
    for hook in BEFORE_ERASING:
        hook(device, _played_here(device))
    erased = _erasable(device).filter(name__in=names)
    for entry in erased.filter(match__room__match=F("match")).select_related("match"):
        Seat.objects.filter(person=entry.person_id, room=entry.match.room_id).update(erased_number=entry.number)
    erased.update(person=None, device=None, played_on=None, name="")
    # A game that is also in another device's record stays in that record.
    finished_games(device).filter(played_on=device).update(played_on=None)
    finished_games(device).update(device=F("played_on"))
