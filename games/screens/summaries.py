"""Plain copies of a room, a seat and a viewer, for templates.

A template can follow any attribute, and from a model it could reach the deal through `room.match.cards`. These hold
only values that the page may show.
"""

from typing import NamedTuple

from games.models import Room, Seat
from games.state.access import Viewer


class RoomSummary(NamedTuple):
    code: str
    url: str
    origin: str
    in_lobby: bool
    judge_plays: bool
    auto_advance: bool
    has_club: bool
    allows_notes: bool

    @classmethod
    def of(cls, room: Room) -> "RoomSummary":
        url = room.get_absolute_url()
        return cls(
            room.code,
            url,
            room.origin,
            room.in_lobby,
            room.judge_plays,
            room.auto_advance,
            bool(room.club_id),
            room.allows_notes,
        )


class SeatSummary(NamedTuple):
    pk: int
    number: int | None
    name: str

    @classmethod
    def of(cls, seat: Seat) -> "SeatSummary":
        return cls(seat.pk, seat.number, seat.name)


class ViewerSummary(NamedTuple):
    name: str
    controls: bool
    sees_secrets: bool
    number: int | None

    @classmethod
    def of(cls, viewer: Viewer) -> "ViewerSummary":
        return cls(viewer.player.name if viewer.player else "", viewer.controls, viewer.sees_secrets, viewer.number)
