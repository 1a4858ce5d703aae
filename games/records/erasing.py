"""Deleting a device's record. It changes no club's points, and no result but those that its holder says are his."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games.models import Appearance, Player, Room, Seat
from games.records.scores import finished_games
from games.state import notes


class Reach(NamedTuple):
    """What deleting a record would do to its games."""

    names: list[tuple[str, int]]  # Each name that it can take off, with the number of games.
    is_sure: bool  # Every game has the name that was last typed on this device. Otherwise it may have been lent.
    for_clubs: int  # Games that a club keeps.
    from_elsewhere: int  # Other games, played on another device or at another address, which keeps them.


def _played_here(player: Player) -> QuerySet[Appearance]:
    return finished_games(player).filter(Q(played_on=player) | Q(played_on=None))


def _erasable(player: Player) -> QuerySet[Appearance]:
    return _played_here(player).exclude(match__club_game__has_counted=True).exclude(name="")


def reach(player: Player) -> Reach:
    names = Counter(_erasable(player).order_by("pk").values_list("name", flat=True))
    games = finished_games(player)
    casual = games.exclude(match__club_game__has_counted=True)
    elsewhere = casual.exclude(pk__in=_played_here(player)).count()
    is_sure = bool(names) and not games.exclude(name=player.name).exists()
    return Reach(names.most_common(), is_sure, games.count() - casual.count(), elsewhere)


@transaction.atomic
def erase(player: Player, names: Collection[str]) -> None:
    """Empties the record, and takes `names` and their points off its casual games. The games stay for the others."""
    # With its rooms locked, none of these games can become a club's meanwhile.
    list(Room.objects.filter(pk__in=finished_games(player).values("match__room")).select_for_update().order_by("code"))
    notes.erase(player, _played_here(player))
    erased = _erasable(player).filter(name__in=names)
    for entry in erased.filter(match__room__match=F("match")).select_related("match"):
        his = Q(person=entry.person_id) if entry.person_id else Q(player=player)
        Seat.objects.filter(his, room=entry.match.room_id).update(erased_number=entry.number)
    erased.update(person=None, player=None, played_on=None, name="")
    # A game that is in another device's record too stays in that one.
    finished_games(player).filter(played_on=player).update(played_on=None)
    finished_games(player).update(player=F("played_on"))
