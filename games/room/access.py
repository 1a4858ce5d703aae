"""Resolves a request's device cookie to a `Viewer` with its permissions in a room."""

from dataclasses import dataclass, field

from django.http import HttpRequest

from games.common.devices import cookie_hash_of
from games.models import Device, Room, Seat
from games.room.loaded_room import Scene

STREAM = "stream"


@dataclass(frozen=True)
class Viewer:
    """Whoever is looking at a room, and what he may do there.

    `controls` is true for the judge and for a host. Only a judge, who holds no card, also `sees_secrets`.
    """

    device: Device | None = None  # None for a visitor, who is not in the room.
    seat: Seat | None = None
    controls: bool = False
    sees_secrets: bool = False
    is_tv: bool = False
    cookie_hash: str = field(default="", compare=False)  # Used to find a visitor's `Claim` or `SeatLoss`.
    is_stream: bool = False  # A TV page that keeps its cookie hash, so it can be granted the view from above.

    @property
    def number(self) -> int | None:
        return self.seat.number if self.seat else None


def viewer_of(scene: Scene, request: HttpRequest) -> Viewer:
    cookie_hash = cookie_hash_of(request.COOKIES)
    seat = next((seat for seat in scene.seats if seat.device and seat.device.cookie_hash == cookie_hash), None)
    return _viewer(scene.room, seat, cookie_hash)


def members_of(scene: Scene) -> dict[Device, Viewer]:
    """The viewer of each device that is in the room."""
    seats = {scene.room.judge: None} | {device: seat for seat in scene.seats if (device := seat.device)}
    return {device: _viewer(scene.room, seat, device.cookie_hash) for device, seat in seats.items()}


def _viewer(room: Room, seat: Seat | None, cookie_hash: str) -> Viewer:
    if room.judge.cookie_hash == cookie_hash:
        return Viewer(room.judge, seat, controls=True, sees_secrets=not room.judge_plays)
    return Viewer(seat.device, seat, cookie_hash=cookie_hash) if seat else Viewer(cookie_hash=cookie_hash)


def on_page(viewer: Viewer, request: HttpRequest, tv: str | None) -> Viewer:
    """Drops the device's permissions on a TV or stream page. `tv` is None for the ordinary room page."""
    if tv == STREAM:
        return Viewer(is_tv=True, is_stream=True, cookie_hash=cookie_hash_of(request.COOKIES))
    return viewer if tv is None else Viewer(is_tv=True)
