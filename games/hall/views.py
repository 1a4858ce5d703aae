"""The home page, and joining a room by its code or by a pasted link."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.common import devices, secret_links
from games.common.fields import code_in, page_in, token_in
from games.common.narration import sentence
from games.common.refusals import status_of
from games.common.snapshot import snapshot
from games.engine.words import RefusedError
from games.models import Club, Device, Room, new_token
from games.room.live.room_transaction import in_room
from games.scoring import scores

OPEN_ROOMS, CLOSED_ROOMS = 20, 5


def _rooms(device: Device, *, closed: bool, most: int) -> list[Room]:
    """The newest rooms that the device judges or sits in. Two queries use indexes; one with OR would scan all rooms."""
    judged, seats = device.judged_rooms.select_related("match"), device.seats.select_related("room__match")
    judged = judged.exclude(closed="paper", club__isnull=False)  # It only holds a club's games on paper.
    judged = judged.exclude(closed="") if closed else judged.filter(closed="")
    seats = seats.exclude(room__closed="") if closed else seats.filter(room__closed="")
    rooms = {*judged.order_by("-pk")[:most], *(seat.room for seat in seats.order_by("-pk")[:most])}
    return sorted(rooms, key=lambda room: room.active_at, reverse=True)[:most]


@snapshot()
def _hall(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    if device := devices.known_device(request):
        context |= {
            "device": device,
            "open_rooms": _rooms(device, closed=False, most=OPEN_ROOMS),
            "closed_rooms": _rooms(device, closed=True, most=CLOSED_ROOMS),
            "clubs": Club.organised_by(device.cookie_hash),
            "score": scores.total_of(device),
        }
    return render(request, "hall/hall.html", {"once": new_token(), **context}, status=status)


@require_safe
def hall(request: HttpRequest) -> HttpResponse:
    return _hall(request, was_void=request.GET.get("void") == "1")


def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", request.GET.get("code", ""))
    if token := token_in(typed):  # A pasted recovery or personal link, perhaps from the server's old address.
        return redirect(secret_links.path_of(token))
    if page := page_in(typed):
        return redirect(page)
    if not (code := code_in(typed)):
        return _hall(request, 400, typed=typed, code_error=gettext("Type the room code from under the QR code."))
    try:
        with in_room(request, code) as (scene, _viewer):
            return redirect(scene.room)
    except RefusedError as refusal:
        return _hall(request, status_of(refusal), typed=typed, code_error=sentence(refusal.line))


urlpatterns = [path("", hall, name="hall"), path("join/", join, name="join")]
