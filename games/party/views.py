"""Opening a party, and the panels and taps of its lobby."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from games.common import devices, limits
from games.common.fields import id_in
from games.common.passphrase import behind_passphrase
from games.engine import party_boards
from games.engine.house_rules import HouseRules
from games.engine.words import RefusedError, _
from games.models import Seat
from games.party import table
from games.room import lobby
from games.room.access import Viewer
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.room.views.common import Context, anyone, need_control, seat_in, tap


@require_POST
@behind_passphrase
def start(request: HttpRequest) -> HttpResponse:
    limits.NEW_ROOMS.count(request)
    device = devices.ensure_device(request)
    room = lobby.open_room(device, table.settings(), request.POST.get("once", ""))
    if device.name:
        with changing(room.code) as scene:
            if not scene.seats:  # After a double tap, the first request has already seated her.
                lobby.enter(scene, device, device.name, None)
    return redirect(room)


def _check_party_lobby(scene: Scene) -> None:
    lobby.check_in_lobby(scene)
    if not scene.room.is_party:
        raise RefusedError(_("That option cannot be chosen."))


def _own_seat(viewer: Viewer) -> Seat:
    if viewer.seat is None or viewer.number is None:
        raise RefusedError(_("Take a seat first."))
    return viewer.seat


def _named(seat: Seat) -> Context:
    return {"pk": seat.pk, "number": seat.number, "name": seat.name, "house": seat.house}


def options_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    _check_party_lobby(scene)
    rules = HouseRules.load(scene.room.rules)
    return {
        "switches": [(key, switch, rules[key] == switch.on) for key, switch in table.SWITCHES.items()],
        "follows_head_count": table.follows_head_count(scene),
        "may_order": viewer.number is not None and len(scene.seated) > 2,
        "may_fill": viewer.number is not None and bool(lobby.free_numbers(scene)),
        "waiting": [_named(seat) for seat in scene.waiting],
    }


@tap(need_control)
def options(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Each tap names the value that it wants, so that a repeated tap changes nothing more."""
    _check_party_lobby(scene)
    room = scene.room
    if "follow" in request.POST:
        room.update(preset=party_boards.KEY, board_name="")
    for key, switch in table.SWITCHES.items():
        if key in request.POST:
            value = switch.on if request.POST[key] == "on" else switch.off
            room.update(rules=HouseRules.load(room.rules | {key: value}).changes())


def neighbour_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """A tap on a house. The host may move that player; anybody else may move himself beside him."""
    _check_party_lobby(scene)
    seat, own = seat_in(scene, id_in(request.GET.get("id", ""))), _own_seat(viewer)
    if seat.number is None:
        raise RefusedError(_("That player is no longer in the room."))
    others = table.clockwise_from(scene, seat) if viewer.controls or seat == own else []
    return {"seat": _named(seat), "own": _named(own), "others": [_named(other) for other in others]}


def order_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    _check_party_lobby(scene)
    return _next_question(scene, _own_seat(viewer), _own_seat(viewer))


def _next_question(scene: Scene, host: Seat, last: Seat) -> Context:
    """The host goes round the table to her left. Those from her to `last` are in order, and she picks from the rest."""
    ring = table.clockwise_from(scene, last)
    unplaced = ring[: ring.index(host)] if host in ring else ring
    return {"seat": _named(last), "is_first": last == host, "others": [_named(seat) for seat in unplaced]}


@tap(anyone)
def move_beside(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> HttpResponse | None:
    _check_party_lobby(scene)
    seat, neighbour = seat_in(scene, seat_id), seat_in(scene, id_in(request.POST.get("neighbour", "")))
    if seat != viewer.seat:
        need_control(viewer)
    table.put_beside(scene, seat, neighbour, on_left=request.POST.get("side") != "right")
    if "goes_round" in request.POST:
        question = _next_question(scene, _own_seat(viewer), seat)
        if len(question["others"]) > 1:  # The last player has only one place left.
            return render(request, "party/panels/order.html", question)
    return None


urlpatterns = [
    path("party/", start, name="party"),
    path("r/<code>/party/", options),
    path("r/<code>/seats/<int:seat_id>/beside/", move_beside),
]
