"""The front door: open a room, join one, return to one, or practise."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from games.actions import lobby, practice_rooms
from games.clubs import organisers
from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from games.engine.words import RefusedError, _
from games.forms.fields import code_in, page_in, token_in
from games.live.room_transaction import changing, in_room
from games.models import Player, Room, new_token
from games.network import limits
from games.records import scores
from games.state import access, own_table, secret_links
from games.state.snapshot import snapshot
from games.views import devices
from games.views.common import STATUSES, refusing
from games.views.passphrase import behind_passphrase
from games.wording.narration import sentence

OPEN_ROOMS, CLOSED_ROOMS = 20, 5
PRACTICE_BOARD = "nine"
SEALS = [ROLES[key] for key in dict.fromkeys(PRESETS["standard"].cards)]


def _rooms(player: Player, *, closed: bool, most: int) -> list[Room]:
    """The newest rooms that he judges or sits in. Two queries use indexes, where one with OR would read every room."""
    judged, seats = player.judged_rooms.select_related("match"), player.seats.select_related("room__match")
    judged = judged.exclude(closed="") if closed else judged.filter(closed="")
    seats = seats.exclude(room__closed="") if closed else seats.filter(room__closed="")
    rooms = {*judged.order_by("-pk")[:most], *(seat.room for seat in seats.order_by("-pk")[:most])}
    return sorted(rooms, key=lambda room: room.active_at, reverse=True)[:most]


@snapshot()
def _hall(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    if player := access.known_player(request):
        context |= {
            "player": player,
            "open_rooms": _rooms(player, closed=False, most=OPEN_ROOMS),
            "closed_rooms": _rooms(player, closed=True, most=CLOSED_ROOMS),
            "clubs": organisers.clubs_of(player.device),
            "score": scores.total_of(player),
        }
    return render(request, "games/hall.html", {"seals": SEALS, "once": new_token(), **context}, status=status)


@require_safe
def hall(request: HttpRequest) -> HttpResponse:
    return _hall(request, was_void=request.GET.get("void") == "1")


def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", request.GET.get("code", ""))
    if token := token_in(typed):  # A recovery link or a person's own, kept from another address.
        return redirect(secret_links.path_of(token))
    if page := page_in(typed):
        return redirect(page)
    if not (code := code_in(typed)):
        return _hall(request, 400, typed=typed, code_error=gettext("Type the room code from the judge's screen."))
    try:
        with in_room(request, code) as (scene, _viewer):
            return redirect(scene.room)
    except RefusedError as refusal:
        return _hall(request, STATUSES[type(refusal)], typed=typed, code_error=sentence(refusal.line))


@require_POST
@refusing
@behind_passphrase
def practice(request: HttpRequest) -> HttpResponse:
    if request.POST.get("as") not in ("judge", "player"):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    board, card = request.POST.get("board", PRACTICE_BOARD), request.POST.get("card", "")
    settings = practice_rooms.settings(board, card, plays=request.POST["as"] == "player")
    limits.NEW_ROOMS.count(request)
    player, once = access.ensure_player(request), request.POST.get("once", "")
    room = lobby.open_room(player, settings, once and once + card)
    with changing(room.code) as scene:
        if not scene.room.match:  # Otherwise the first half of a double tap has dealt it.
            practice_rooms.start(scene, player, card)
    return redirect(room)


@require_safe
def deals(request: HttpRequest) -> HttpResponse:
    """Every page but a room's own asks this, so that a player is brought to his card when one is dealt."""
    return JsonResponse(own_table.live_deals(access.device_of(request.COOKIES)))


urlpatterns = [
    path("me/deals/", deals, name="deals"),
    path("", hall, name="hall"),
    path("join/", join, name="join"),
    path("t/<slug:label>/open/", devices.accept_labelled, name="labelled_link"),
    path("practice/", practice, name="practice"),
]
