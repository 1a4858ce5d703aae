"""The panel and the tap with which a player records, at night, his plan for the next day."""

from django.http import HttpRequest
from django.utils.translation import gettext

from games.common.refusals import ForbiddenError
from games.engine.words import RefusedError, _
from games.room import plans
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import anyone, tap


def _planner(scene: Scene, viewer: Viewer) -> int:
    """The viewer's seat number. Refuses if he may not plan now, which depends on nothing secret."""
    public = scene.game.public
    if viewer.number is None:
        raise ForbiddenError(_("You have no seat in this game."))
    if viewer.seat and viewer.seat.is_new:
        raise RefusedError(_("Plans are for players who have turned tips off."))
    if not public.seats[viewer.number - 1].alive:
        raise RefusedError(_("You are out, so you have no tomorrow to plan."))
    if not plans.is_time_to_plan(scene.match, public):
        raise RefusedError(_("Plans are made at night, with eyes open."))
    return viewer.number


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    """The panel never shows the chosen plan: that is secret, so it appears only on the card."""
    _planner(scene, viewer)
    return {"plans": [(key, gettext(plans.PLANS[key])) for key in plans.on_offer(scene.match, scene.game.public)]}


@tap(anyone)
def record(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    seat, public, plan = _planner(scene, viewer), scene.game.public, request.POST.get("plan", "")
    if plan and plan not in plans.on_offer(scene.match, public):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    plans.record(scene.match, public.round, seat, plan)
