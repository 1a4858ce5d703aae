"""The panels about who sits where and holds what."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.actions import play
from games.engine import verbs
from games.engine.words import RefusedError, _
from games.forms.fields import cleaned, id_in
from games.forms.taps import SeatForm
from games.screens import phone
from games.screens.real_cards import round_of_calls
from games.screens.summaries import SeatSummary
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.views.common import need_control, need_secrets, tap
from games.views.panels.parts import Context, seated
from games.views.seating import seat_in


def seat(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    number = cleaned(SeatForm, request.GET)["number"] if "number" in request.GET else None
    seat = scene.seated.get(number) if number else seat_in(scene, id_in(request.GET.get("id", "")))
    return {
        "number": number,
        "seat": seat and SeatSummary.of(seat),
        "may_become_judge": seat is not None and seat.player_id not in (None, scene.room.judge_id),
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
    return round_of_calls(room, {seat.number: seat.name for seat in seated(scene) if seat.number})


def mvp(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    return {"lineup": list(scene.match.lineup.values("number", "name")), "mvp": scene.match.mvp}


@tap
def show_card(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> HttpResponse:
    """One player's own card and results, on the judge's device, with everything else covered."""
    need_secrets(viewer)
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
        "card": phone.card(me),
        "following": following and SeatSummary.of(following),
    }
    return render(request, "games/panels/own_card.html", context)
