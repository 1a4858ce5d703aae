"""Switching the coach on and off."""

from django.http import HttpRequest
from django.urls import path

from games.engine.words import RefusedError, _
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import need_control, tap


@tap(need_control)
def switch(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    if not scene.is_solo:
        raise RefusedError(_("There is a coach only when you play alone with bots."))
    scene.room.update(has_coach=request.POST.get("coach") == "on")


urlpatterns = [path("r/<code>/coach/", switch)]
