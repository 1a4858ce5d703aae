"""The panels for managing a seat, entering physical cards, and showing a player his card."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.fields import SeatForm, cleaned, id_in
from games.engine import verbs
from games.engine.words import RefusedError, _
from games.room import play
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens import card
from games.room.screens.real_cards import round_of_calls
from games.room.screens.stage import Stage
from games.room.screens.summaries import SeatSummary
from games.room.views.common import Context, need_control, need_secrets, seat_in, tap


def seat(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    number = cleaned(SeatForm, request.GET)["number"] if "number" in request.GET else None
    seat = scene.seated.get(number) if number else seat_in(scene, id_in(request.GET.get("id", "")))
    return {
        "number": number,
        "seat": seat and SeatSummary.of(seat),
        "house": seat and seat.house,
        "may_become_judge": seat is not None and seat.device_id not in (None, scene.room.judge_id),
        "lacks_phone": seat is not None and seat.lacks_phone,
        "is_live": scene.is_live,
        "numbers": range(1, scene.room.size + 1),
        "waiting": [SeatSummary.of(guest) for guest in scene.waiting],
    }


def real_cards(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    room = scene.room
    if not room.in_lobby:
        play.check_mendable(scene)
    return round_of_calls(room, scene.seated)


@tap(need_secrets)
def show_card(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> HttpResponse:
    """Shows one player his card and results on the judge's device, with the judge's screen covered."""
    seat = seat_in(scene, seat_id)
    me = scene.game.view_for(seat.number).me
    if me is None:
        raise RefusedError(_("That player is no longer in the room."))
    if me.prompt and me.prompt.verb is verbs.SEEN:
        play.submit(scene, [me.prompt.answer()], "judge")
    unseen = (scene.seated[prompt.seat] for prompt in scene.game.prompts() if prompt.verb is verbs.SEEN)
    following = next((other for other in unseen if other.lacks_phone), None)
    context = {
        "seat": SeatSummary.of(seat),
        "card": card.region(Stage(scene), me, is_veiled=False),
        "following": following and SeatSummary.of(following),
    }
    return render(request, "room/panels/own_card.html", context)
