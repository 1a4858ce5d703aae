"""Moving a seat or the judge's page to another device."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.clubs import roster
from games.common import devices, secret_links
from games.common.fields import NameForm, cleaned
from games.common.narration import sentence
from games.common.qr_codes import qr_code
from games.engine.words import RefusedError
from games.models import Handover, OwnLink, Room
from games.people import handovers
from games.people.views import own_link
from games.room.access import Viewer
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.room.screens.summaries import SeatSummary, room_summary
from games.room.views.common import need_control, seat_in, tap

OTHER_LINKS: list[Callable[[HttpRequest, str], HttpResponse | None]] = []  # Each gives None for an unknown token.


def link(request: HttpRequest, room: Room, token: str) -> str:
    path = secret_links.path_of(token)
    return room.origin + path if room.origin else request.build_absolute_uri(path)


def link_to_scan(request: HttpRequest, room: Room, token: str) -> dict[str, str]:
    """A link and its QR code. A computer on no network gets no QR code, because no phone could follow it."""
    url = link(request, room, token)
    return {"url": url, "qr": qr_code(url) if room.origin else ""}


@tap(need_control)
def offer(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int | None = None) -> HttpResponse:
    is_substitute = {"same": False, "substitute": True}.get(request.POST.get("who", ""))
    handover = handovers.issue(scene, None if seat_id is None else seat_in(scene, seat_id), is_substitute)
    context = {
        **link_to_scan(request, scene.room, handover.token),
        "seat": handover.seat and SeatSummary.of(handover.seat),
        "phone": handover.seat and handover.seat.device_id,
        "is_substitute": is_substitute,
    }
    return render(request, "people/panels/handover.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def accept(request: HttpRequest, token: str) -> HttpResponse:
    """Serves every link that moves something to a device. A GET changes nothing, since chat apps fetch links."""
    if own := OwnLink.objects.filter(token=token).select_related("device").first():
        return own_link.accept(request, own)
    for accept_other in OTHER_LINKS:
        if response := accept_other(request, token):
            return response
    try:
        return _accept_handover(request, token)
    except handovers.SpentLinkError:
        # A double tap, a reload or a lost response brings a device back to the link that it has just used.
        if room := handovers.room_just_entered(devices.cookie_hash_of(request.COOKIES)):
            return redirect(room)
        raise


def _accept_handover(request: HttpRequest, token: str) -> HttpResponse:
    handover = handovers.find(token)
    if request.method != "POST":
        known = devices.known_device(request)
        return _question(request, handover, known.name if known else "")
    try:
        name = cleaned(NameForm, request.POST)["name"] if handover.is_substitute else ""
        if name and _is_unwarned_guest(request, handover.room, name):
            return _question(request, handover, name, guest=name)
        with changing(handover.room.code) as scene:
            handovers.accept(scene, token, devices.ensure_device(request), name)
    except RefusedError as refusal:
        if not handover.is_substitute or isinstance(refusal, handovers.SpentLinkError):
            raise
        return _question(request, handover, request.POST.get("name", ""), sentence(refusal.line))
    return redirect(handover.room)


def _is_unwarned_guest(request: HttpRequest, room: Room, name: str) -> bool:
    """A substitute skips the lobby, where the judge would have seen that his name earns no points."""
    is_guest = room.club_id is not None and roster.person_called(room.club_id, name) is None
    return is_guest and request.POST.get("guest") != name


@require_http_methods(["GET", "HEAD", "POST"])
def accept_labelled(request: HttpRequest, label: str) -> HttpResponse:
    """`accept` for a public server's links, which carry the token in the URL fragment to keep it out of logs."""
    if not (token := secret_links.token_for(request, label)):
        return render(request, "people/secret_link.html", status=400 if request.method == "POST" else 200)
    response = accept(request, token)
    if response.has_header("Location"):
        response["Location"] += "#"  # Otherwise a browser keeps the token's fragment across the redirect.
    return response


def _question(request: HttpRequest, handover: Handover, name: str, error: str = "", guest: str = "") -> HttpResponse:
    context = {
        "room": room_summary(handover.room),
        "seat": handover.seat and SeatSummary.of(handover.seat),
        "is_substitute": handover.is_substitute,
        "name": name,
        "error": error,
        "guest": guest,
    }
    return render(request, "people/handover.html", context, status=409 if error else 200)
