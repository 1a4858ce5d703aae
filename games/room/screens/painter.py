"""Chooses each viewer's screen. Other packages extend it through the hook lists below, which `games.site` fills."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.common import narration
from games.engine.prompts import JUDGE
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens import judge, lobby, phone, result, strip, summaries
from games.room.screens.fragments import Screen, digest, fragment
from games.room.screens.stage import Stage

T = TypeVar("T")

SCREENS: list[Callable[["Painter", Viewer], Screen | None]] = []  # The first screen returned replaces the default one.
ADDITIONS: list[Callable[["Painter", Viewer, Screen], Screen]] = []  # Each returns the screen with its regions added.
STRIP_LINES: list[Callable[["Painter", Viewer], strip.StripLine | None]] = []  # News for the strip above the screen.


class Painter:
    """Renders one state of a room in the active language, caching the parts that viewers have in common."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._shared: dict[Callable[[Scene], Any], Any] = {}

    def once(self, compute: Callable[[Scene], T]) -> T:
        """Memoises `compute(scene)` for all the viewers that this painter renders."""
        if compute not in self._shared:
            self._shared[compute] = compute(self.scene)
        shared: T = self._shared[compute]
        return shared

    @property
    def stage(self) -> Stage:
        return self.once(Stage)

    @cached_property
    def _phones(self) -> phone.Phones:
        return phone.Phones(self.stage)

    @cached_property
    def is_playing(self) -> bool:
        """Whether there is a live game to show. A game whose action log fails to replay gets a notice instead."""
        return self.scene.is_live and self.scene.running.broken_at is None

    def screen(self, viewer: Viewer) -> Screen:
        with narration.on_board(self.scene.room.preset):
            screen = self._base(viewer)
            for add in ADDITIONS:
                screen = add(self, viewer, screen)
        return screen.plus({"edition": self.once(_edition), "strip": self._strip(viewer)})

    def _base(self, viewer: Viewer) -> Screen:
        scene, room = self.scene, self.scene.room
        if room.closed:
            return notice(fragment("room/closed.html", code=room.code, is_void=room.closed == "void"))
        for offer in SCREENS:
            if screen := offer(self, viewer):
                return screen
        if room.in_lobby:
            return lobby.lobby(scene, viewer)
        if not scene.is_live:
            return self.once(result.Outcome).screen(viewer)
        if not self.is_playing:
            first = scene.running.broken_at if viewer.controls else None
            has_host, is_player = room.judge_plays, viewer.number is not None
            return notice(
                fragment("room/stopped.html", first=first, has_host=has_host, is_player=is_player, is_tv=viewer.is_tv)
            )
        if viewer.sees_secrets:
            return judge.screen(self.stage, scene.game.view_for(JUDGE))
        return self._phones.screen(viewer, scene.game.view_for(viewer.number).me)

    def _strip(self, viewer: Viewer) -> SafeString:
        if self.scene.room.closed:
            return SafeString()
        lines = [line for offer in STRIP_LINES if (line := offer(self, viewer))]
        return strip.region(viewer, lines, self.once(strip.recent_notices))


def notice(html: SafeString) -> Screen:
    return Screen("room/layouts/notice.html", {"notice": html})


def _edition(scene: Scene) -> SafeString:
    """A hidden region holding a digest of the room's settings and the current step, which are all public.

    The page refetches an open panel when any region changes, so this refreshes panel data that no other region shows.
    """
    step = (scene.match.stamp, scene.game.moment) if scene.is_live else None
    state = json.dumps([summaries.public_settings(scene.room), step], sort_keys=True)
    return format_html('<i data-edition="{}"></i>', digest(state))
