"""Moving all that one device holds to another: its record, saved boards, rooms and any other right.

Only the holder's own link or the server's owner may do this. No action of a judge reaches this module.
"""

from contextlib import suppress
from itertools import count
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Model, Q, QuerySet

from games.engine.words import RefusedError, _
from games.models import NAME_LENGTH, Appearance, Claim, Device, Match, Room, Seat, SeatLoss
from games.people import handovers
from games.room import notices
from games.room.live.room_transaction import changing
from games.scoring import scores

STAYING: dict[type[Model], Q] = {}  # By model, the rows that must not move. Other packages add to it.


def move(old: Device, new: Device, *, by_owner: bool = False) -> None:
    """Adds `old`'s belongings to `new`'s. By the owner, a player's seat in an open room stays: it shows a card."""
    if old == new:
        return
    games = Appearance.objects.filter(scores.in_record_of(old)).exclude(scores.in_record_of(new))
    own_games = Appearance.objects.filter(scores.in_record_of(new)).exclude(scores.in_record_of(old))
    if games.filter(match__in=own_games.values("match")).exists():
        raise RefusedError(_("This device played in the same game as that one, so it is somebody else's."))
    codes = set(old.judged_rooms.filter(closed="").values_list("code", flat=True))
    if not by_owner:
        codes |= set(old.seats.filter(room__closed="").values_list("room__code", flat=True))
    for code in codes:
        # The move is refused in a room where the new device already has a place. That room is skipped.
        with suppress(Room.DoesNotExist, RefusedError):
            _move_place(code, old, new, "owner" if by_owner else "own_link")
    with transaction.atomic():
        if by_owner:
            old.own_links.all().delete()  # The links may be on the lost phone, which a stranger could find.
        _rename_clashing_boards(old, new)
        _move_rows(old, new)
        Device.objects.filter(pk=new.pk, name="").update(name=old.name)


def _move_place(code: str, old: Device, new: Device, reason: str) -> None:
    with changing(code) as scene:
        if scene.room.judge == old:
            handovers.move_controls(scene, new, reason, is_substitute=False)
        elif seat := scene.seat_of(old):
            handovers.move_seat(scene, seat, new, reason)
            if seat.number:
                notices.tell_table(scene, "moved", [seat.number])


def _rename_clashing_boards(old: Device, new: Device) -> None:
    theirs = set(new.boards.values_list("name", flat=True))
    taken = theirs | set(old.boards.values_list("name", flat=True))
    for board in old.boards.filter(name__in=theirs):
        names = (f"{board.name[: NAME_LENGTH - len(str(n)) - 1]} {n}" for n in count(2))
        board.update(name=next(name for name in names if name not in taken))
        taken.add(board.name)


def _move_rows(old: Device, new: Device) -> None:
    """Repoints every foreign key to `Device`, found by introspection, so a new model needs no change here."""
    # Places in open rooms are left to `_move_place`, which tells the table.
    staying: dict[Any, Q] = {
        Room: Q(closed=""),
        Seat: Q(room__closed=""),
        Match: Q(room__closed="", room__judge=old),
        Appearance: Q(match__ending__isnull=True),
        Claim: Q(device=old),
        SeatLoss: Q(device=old),
        **STAYING,
    }
    relations: Any = Device._meta.get_fields(include_hidden=True)
    for relation in relations:
        if relation.one_to_many:
            model, name = relation.related_model, relation.field.name
            _point_at(model._base_manager.filter(**{name: old}).exclude(staying.get(model, Q())), {name: new})


def _point_at(rows: QuerySet[Any], new: dict[str, Device]) -> None:
    """Updates the rows, and deletes any that would break a unique constraint, such as a second seat in one room."""
    if not _updates(rows, new):
        for row in rows:
            if not _updates(rows.filter(pk=row.pk), new):
                row.delete()


def _updates(rows: QuerySet[Any], new: dict[str, Device]) -> bool:
    try:
        with transaction.atomic():
            rows.update(**new)
    except IntegrityError:
        return False
    return True
