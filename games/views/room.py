"""The room's one page, whoever opens it, and the same screen by poll."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.actions import handovers
from games.forms.fields import clean_code
from games.live import address_change, hearing, presence, push
from games.live.room_transaction import in_room
from games.network import addresses
from games.screens import Painter
from games.screens.fragments import digest
from games.screens.invitation import origins
from games.screens.summaries import RoomSummary
from games.state import access, onlookers
from games.views.claims import first_panel
from games.views.common import refusing
from games.views.devices import link


@require_safe
@refusing
def room(request: HttpRequest, code: str, *, tv: bool = False, stream: bool = False) -> HttpResponse:
    page = access.STREAM if stream else "tv" if tv else "room"
    with in_room(request, code) as (scene, viewer):
        room = scene.room
        reachable = origins(request) if viewer.controls and not room.closed else []
    if code != clean_code(code):
        return redirect(page, room.code)
    if reachable and room.origin not in reachable:  # A new room, another network, or only a second host name.
        is_on_server = addresses.is_this_computer(request.get_host())
        with in_room(request, code, change=True) as (scene, viewer):
            address_change.follow_judge(scene, reachable[0], is_on_server=is_on_server)

    with in_room(request, code) as (scene, viewer):
        viewer = access.on_page(viewer, request, page if tv else None)
        screen, panel = Painter(scene).screen(viewer), first_panel(request, scene, viewer)
    known = viewer.player or access.known_player(request)
    context = {
        "room": RoomSummary.of(scene.room),
        "tv": tv,
        "screen": screen.whole(),
        "strip": screen.regions["strip"],
        "sound_kit": screen.regions.get("sound-kit", ""),
        "sound": screen.regions["sound"],
        "first_panel": panel,
        "digests": json.dumps({name: digest(html) for name, html in screen.parts()}),
        "name": known.name if known else "",
    }
    is_new_judge = context["is_new_judge"] = viewer.controls and handovers.has_new_judge(scene.room)
    if (viewer.controls and "new" in request.GET) or (is_new_judge and scene.room.in_lobby):
        context["recovery_url"] = link(request, scene.room, scene.room.recovery_token)
        context["is_local_only"] = addresses.is_local_only()
    if stream:
        context["stream_code"] = onlookers.stream_code(room.code, viewer.device)
    return render(request, f"games/{page}.html", context)


@require_safe
@refusing
def screen(request: HttpRequest, code: str) -> HttpResponse:
    access.check_cookie_arrived(request)
    with in_room(request, code) as (scene, viewer):
        viewer = access.on_page(viewer, request, request.GET.get("tv"))
        parts = Painter(scene).screen(viewer).parts()
        roll = presence.roll_of(scene)
    player_id = viewer.player.pk if viewer.player else None
    if hearing.counts(roll, player_id, is_tv=viewer.is_tv, speaks="speaking" in request.GET):
        hearing.note(scene.room.code)
    offline = presence.check_in(scene.room.code, player_id, roll, request.get_host()) if player_id else None
    fault = push.storage_warning(get_language()) if viewer.controls else ""
    return HttpResponse(push.frame(parts, offline, fault=fault), content_type="application/json")
