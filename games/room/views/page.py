"""The room's page, which serves every kind of viewer, and the endpoints that pages poll."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.common import addresses, devices
from games.common.fields import clean_code
from games.common.qr_codes import origins
from games.room import access, own_table
from games.room.access import Viewer
from games.room.live import address_change, hearing, presence, push
from games.room.live.room_transaction import in_room
from games.room.loaded_room import Scene
from games.room.screens.fragments import digest
from games.room.screens.painter import Painter
from games.room.screens.summaries import room_summary
from games.room.views.common import ContextSource, reads_room

CONTEXTS: list[ContextSource] = []  # Hooks that add to the page's template context, for the templates in its slots.


@require_safe
def room(request: HttpRequest, code: str, *, tv: str | None = None, template: str = "room/page.html") -> HttpResponse:
    """`tv` selects the TV's or a stream's variant of the page: see `access.on_page`."""
    with in_room(request, code) as (scene, viewer):
        room = scene.room
        reachable = origins(request) if viewer.controls and not room.closed else []
    if code != clean_code(code):
        return redirect(room.get_absolute_url() + request.path.removeprefix(f"/r/{code}/"))
    if reachable and room.origin not in reachable:  # A new room, another network, or only a second host name.
        is_on_server = addresses.is_this_computer(request.get_host())
        with in_room(request, code, change=True) as (scene, viewer):
            address_change.follow_judge(scene, reachable[0], is_on_server=is_on_server)

    with in_room(request, code) as (scene, viewer):
        viewer = access.on_page(viewer, request, tv)
        screen = Painter(scene).screen(viewer)
        context = {name: value for add in CONTEXTS for name, value in add(request, scene, viewer).items()}
    known = viewer.device or devices.known_device(request)
    context |= {
        "room": room_summary(scene.room),
        "tv": tv,
        "screen": screen.whole(),
        "regions": screen.regions,
        "digests": json.dumps({name: digest(html) for name, html in screen.parts()}),
        "name": known.name if known else "",
    }
    return render(request, template, context)


@require_safe
def screen(request: HttpRequest, code: str) -> HttpResponse:
    devices.check_cookie_arrived(request)
    with in_room(request, code) as (scene, viewer):
        viewer = access.on_page(viewer, request, request.GET.get("tv"))
        parts = Painter(scene).screen(viewer).parts()
        roll = presence.roll_of(scene)
    device_id = viewer.device.pk if viewer.device else None
    speaker = devices.cookie_hash_of(request.COOKIES) if "speaking" in request.GET else ""
    if hearing.counts(roll, device_id, is_tv=viewer.is_tv, speaker=speaker):
        hearing.record(scene.room.code)
    offline = presence.check_in(scene.room.code, device_id, roll, request.get_host()) if device_id else None
    fault = push.storage_warning(get_language()) if viewer.controls else ""
    return HttpResponse(push.frame(parts, offline, fault=fault), content_type="application/json")


@reads_room
def is_live(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    return JsonResponse({"live": scene.is_live})


@require_safe
def deals(request: HttpRequest) -> HttpResponse:
    """The device's live games. Pages poll this to redirect a player to his room when its cards are dealt."""
    return JsonResponse(own_table.live_deals(devices.cookie_hash_of(request.COOKIES)))
