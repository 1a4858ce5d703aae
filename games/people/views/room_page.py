"""What a room's page opens with after a change of address or of judge."""

from django.http import HttpRequest

from games.common import addresses
from games.common.qr_codes import origins
from games.people import claims, handovers
from games.people.views.links import link
from games.room import room_address
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import Context


def is_ahead(request: HttpRequest, scene: Scene) -> bool:
    """Players may reach a new address before the judge does, while the room still names the old one."""
    return scene.is_live and scene.room.origin not in ("", *origins(request))


def _first_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> str:
    """The panel that opens with the page after a change of address, which saves everybody a tap."""
    room = scene.room
    if viewer.is_tv or (viewer.seat and not viewer.controls) or room.closed:
        return ""
    if viewer.controls:
        return "claims" if room_address.stranded(scene) else ""
    is_moving = is_ahead(request, scene) or room_address.stranded(scene)
    return "names" if is_moving and not claims.made_by(viewer, claims.pending(scene)) else ""


def context(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    room = scene.room
    is_new_judge = viewer.controls and handovers.has_new_judge(room)
    shows_link = (viewer.controls and "new" in request.GET) or (is_new_judge and room.in_lobby and not room.is_party)
    return {
        "first_panel": _first_panel(request, scene, viewer),
        "is_new_judge": is_new_judge,
        "recovery_url": link(request, room, room.recovery_token) if shows_link else "",
        "is_local_only": addresses.is_local_only(),
    }
