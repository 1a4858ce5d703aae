"""The panels and taps for leaving, for putting out somebody who has gone, and for staying after all."""

from django.http import HttpRequest
from django.urls import path

from games.common.fields import SeatForm, cleaned
from games.engine import verbs
from games.engine.game import TOO_LATE
from games.engine.words import RefusedError
from games.leaving import departures
from games.models import Seat
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.summaries import SeatSummary
from games.room.views.common import Context, anyone, need_control, own_seat, tap


def leave_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    number = own_seat(viewer).number
    return {"is_in_play": bool(scene.is_live and number and scene.game.public.seats[number - 1].alive)}


@tap(anyone)
def leave(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    if viewer.seat:
        departures.depart(scene, viewer.seat, verbs.LEAVE)


@tap(anyone)
def stay(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    departures.stay(scene, own_seat(viewer))


def _present(scene: Scene, viewer: Viewer) -> dict[int, Seat]:
    """Whom the host may put out. It depends on nothing secret, and not on whose phone is online."""
    seats = scene.seated.items()
    return {n: seat for n, seat in seats if not (departures.is_gone(scene, n) or seat.has_left or n == viewer.number)}


def gone_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    return {"seats": [(SeatSummary.of(seat), seat.house) for seat in _present(scene, viewer).values()]}


def put_out_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    number = cleaned(SeatForm, request.GET)["number"]
    if (seat := _present(scene, viewer).get(number)) is None:
        raise RefusedError(TOO_LATE)
    is_in_play = scene.game.public.seats[number - 1].alive
    return {"seat": SeatSummary.of(seat), "house": seat.house, "stamp": scene.match.stamp, "is_in_play": is_in_play}


@tap(need_control)
def put_out(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """A judge holds no card, so for her the table is told only that he has left."""
    seat = _present(scene, viewer).get(cleaned(SeatForm, request.POST)["number"])
    if seat is None or request.POST.get("stamp") != scene.match.stamp:
        raise RefusedError(TOO_LATE)
    departures.depart(scene, seat, verbs.LEAVE if viewer.sees_secrets else verbs.DISMISS)


urlpatterns = [path("r/<code>/leave/", leave), path("r/<code>/stay/", stay), path("r/<code>/gone/", put_out)]
