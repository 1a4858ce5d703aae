"""Moving a seat or the judge's page to another device."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from games.actions import handovers
from games.live.room_transaction import changing
from games.models import Room
from games.screens.invitation import qr_code
from games.screens.summaries import RoomSummary, SeatSummary
from games.state import access
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.views.common import need_control, refusing, tap
from games.views.seating import seat_in


def link(request: HttpRequest, room: Room, token: str) -> str:
    path = reverse("handover", args=[token])
    return room.origin + path if room.origin else request.build_absolute_uri(path)


def link_to_scan(request: HttpRequest, room: Room, token: str) -> dict[str, str]:
    """A link and its QR code. A computer on no network gets no QR code, because no phone could follow it."""
    url = link(request, room, token)
    return {"url": url, "qr": qr_code(url) if room.origin else ""}


@tap
def offer(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int | None = None) -> HttpResponse:
    need_control(viewer)
    handover = handovers.issue(scene, None if seat_id is None else seat_in(scene, seat_id))
    context = {
        **link_to_scan(request, scene.room, handover.token),
        "seat": handover.seat and SeatSummary.of(handover.seat),
    }
    return render(request, "games/panels/handover.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@refusing
def accept(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since chat apps open links by themselves."""
    handover = handovers.find(token)
    if request.method != "POST":
        context = {"room": RoomSummary.of(handover.room), "seat": handover.seat and SeatSummary.of(handover.seat)}
        return render(request, "games/handover.html", context)
    with changing(handover.room.code) as scene:
        handovers.accept(scene, token, access.ensure_player(request))
    return redirect(handover.room)
