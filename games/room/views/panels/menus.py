"""The menu and its sub-menus. None shows more than eight controls, counting a grid of seats as one."""

from django.http import HttpRequest

from games.common import narration
from games.engine import verbs
from games.engine.prompts import JUDGE
from games.engine.words import RefusedError, _
from games.room import early_endings
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.views.common import Context, need_control


def menu(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    context: Context = {"is_live": scene.is_live, "is_member": viewer.seat is not None}
    if seat := viewer.seat:
        context["has_left"] = seat.has_left
        context |= {"house": seat.house, "me": narration.person(seat.number, seat.name) if seat.number else seat.name}
    return context


def sharing(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    return {"is_live": scene.is_live}


def settings(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    return {"is_member": viewer.seat is not None}


def tools(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    if not scene.is_live:
        return {}
    [skip] = (prompt for prompt in scene.game.prompts(JUDGE) if prompt.verb is verbs.NEXT)
    return {
        "is_live": True,
        "skip_key": wire_key(scene.match, skip),
        "paused": scene.match.paused,
        "houses": [(number, seat.house) for number, seat in scene.seated.items()],
    }


def abandon(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    if not scene.is_live:
        raise RefusedError(_("No game is being played."))
    polls = early_endings.poll(scene.game) if scene.room.judge_plays else ()
    return {"poll_key": next((wire_key(scene.match, prompt) for prompt in polls), "")}
