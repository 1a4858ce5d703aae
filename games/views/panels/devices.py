"""The panels that bring another device into the room."""

from django.http import HttpRequest

from games.screens.invitation import invitation, origins
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.views.common import need_control
from games.views.devices import link_to_scan
from games.views.panels.parts import Context


def qr_code(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    return {"invitation": invitation(scene.room), "origins": origins(request) if viewer.controls else []}


def recovery(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    return link_to_scan(request, scene.room, scene.room.recovery_token)
