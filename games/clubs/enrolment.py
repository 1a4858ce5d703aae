"""Adding members, and crediting them with the games that they played as guests."""

from collections.abc import Collection
from contextlib import suppress

from games.clubs import roster
from games.common.names import name_key
from games.engine.words import RefusedError
from games.models import Club, Member
from games.scoring import merges


def enrol(club: Club, names: Collection[str], by: str) -> None:
    roster.add(club, names)
    credit_guests(club, names, by)


def credit_guests(club: Club, names: Collection[str], by: str) -> None:
    """Merges each guest who played under one of these names into the member of that name."""
    keys = set(map(name_key, names))
    for name, guests in roster.guests(club).items():
        if name_key(name) in keys and (member := roster.person_called(club.pk, name)):
            for guest in guests:
                with suppress(RefusedError):  # A guest who played in the same game as the member is somebody else.
                    merges.merge(guest, member, by)


def count_guests_as(member: Member, names: Collection[str], by: str) -> None:
    for name, guests in roster.guests(member.club).items():
        for guest in guests if name in names else ():
            merges.merge(guest, member.person, by)
