"""What opens over a room's screen on request. Each panel is a function that gives its template's context."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.words import _
from games.live.room_transaction import in_room
from games.screens.summaries import RoomSummary, ViewerSummary
from games.state.access import MissingError, Viewer
from games.state.loaded_room import Scene
from games.views import notes, plans, talk, view_from_above, voice
from games.views.clubs import at_table
from games.views.common import refusing
from games.views.panels import day_action, devices, general, judging, seats
from games.views.panels.parts import Context
from games.views.panels.seats import show_card
from games.wording import narration

__all__ = ["PANELS", "panel", "show_card"]

PANELS: dict[str, Callable[[HttpRequest, Scene, Viewer], Context]] = {
    "log": general.log,
    "board": general.board,
    "myself": general.myself,
    "leave": general.myself,
    "menu": general.menu,
    "sound": voice.panel,
    "invitation": devices.qr_code,
    "recovery": devices.recovery,
    "names": devices.names,
    "claims": devices.claim_list,
    "moved": devices.moved,
    "ability": day_action.ability,
    "plan": plans.panel,
    "notes": notes.panel,
    "say": talk.panel,
    "shouts": judging.shouts,
    "corrections": judging.corrections,
    "undo": judging.undo,
    "above": view_from_above.panel,
    "seat": seats.seat,
    "real_cards": seats.real_cards,
    "mvp": seats.mvp,
    "fouls": at_table.fouls_panel,
    "draw": at_table.draw_panel,
    "tables": at_table.tables_panel,
}


@require_safe
@refusing
def panel(request: HttpRequest, code: str, name: str) -> HttpResponse:
    if name not in PANELS:
        raise MissingError(_("There is nothing at this address."))
    with in_room(request, code) as (scene, viewer), narration.on_board(scene.room.preset):
        context = PANELS[name](request, scene, viewer)
    context |= {"room": RoomSummary.of(scene.room), "viewer": ViewerSummary.of(viewer)}
    with narration.on_board(scene.room.preset):
        return render(request, f"games/panels/{name}.html", context)
