"""Plain copies of a room, a seat and a viewer, for templates.

A template can follow any attribute, and from a model it could reach the deal through `room.match.cards`. These hold
only values that the page may show.
"""

from typing import Any, NamedTuple

from games.models import Room, Seat
from games.room.access import Viewer


def public_settings(room: Room) -> dict[str, Any]:
    """The cards are sorted, because reopening a game stores them in the order in which they were dealt."""
    return room.settings | {"cards": sorted(room.cards)}


def room_summary(room: Room) -> dict[str, Any]:
    state = {"code": room.code, "url": room.get_absolute_url(), "in_lobby": room.in_lobby}
    return public_settings(room) | state | {"has_club": bool(room.club_id), "has_event": bool(room.tournament_id)}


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
        return cls(viewer.device.name if viewer.device else "", viewer.controls, viewer.sees_secrets, viewer.number)
