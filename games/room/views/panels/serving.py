"""The one view behind every panel."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.refusals import MissingError
from games.engine.words import _
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.summaries import ViewerSummary, room_summary
from games.room.views import plans
from games.room.views.common import ContextSource, reads_room
from games.room.views.panels import day_action, general, judging, menus, seats

# Keyed by the name in the URL. The template is `SUBJECT/panels/NAME.html` for a function under `games.SUBJECT`.
PANELS: dict[str, ContextSource] = {
    "log": general.log,
    "board": general.board,
    "myself": general.myself,
    "menu": menus.menu,
    "sharing": menus.sharing,
    "settings": menus.settings,
    "tools": menus.tools,
    "abandon": menus.abandon,
    "invitation": general.invitation_panel,
    "ability": day_action.ability,
    "plan": plans.panel,
    "shouts": judging.shouts,
    "ending": judging.ending,
    "corrections": judging.corrections,
    "undo": judging.undo,
    "seat": seats.seat,
    "real_cards": seats.real_cards,
}


@reads_room
def panel(request: HttpRequest, scene: Scene, viewer: Viewer, name: str) -> HttpResponse:
    if name not in PANELS:
        raise MissingError(_("There is nothing at this address."))
    subject = PANELS[name].__module__.split(".")[1]
    shared = {"room": room_summary(scene.room), "viewer": ViewerSummary.of(viewer)}
    return render(request, f"{subject}/panels/{name}.html", PANELS[name](request, scene, viewer) | shared)
