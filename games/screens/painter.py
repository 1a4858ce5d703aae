"""Which screen a viewer gets."""

import json
from functools import cached_property

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.prompts import JUDGE
from games.screens import above, club, judge, lobby, phone, result, sound, talk
from games.screens.fragments import Screen, digest, fragment
from games.screens.stage import Stage
from games.screens.strip import Strip
from games.state import onlookers
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.wording import narration


class Painter:
    """Paints one state of a room in the active language, sharing what viewers have in common."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    @cached_property
    def stage(self) -> Stage:
        return Stage(self.scene)

    @cached_property
    def outcome(self) -> result.Outcome:
        return result.Outcome(self.scene)

    @cached_property
    def strip(self) -> Strip:
        return Strip(self.scene)

    @cached_property
    def onlookers(self) -> SafeString:
        return above.who_has_it(self.scene)

    @cached_property
    def edition(self) -> SafeString:
        """An unseen region that changes with the room's settings and with each step, all of which are public.

        An open panel is fetched again whenever a region changes. This covers what a panel shows and a screen does not.
        """
        scene, room = self.scene, self.scene.room
        settings = sorted(room.cards), room.rules, room.timers, room.auto_advance, room.allows_notes, room.origin
        step = (scene.match.stamp, scene.game.moment) if scene.is_live else None
        return format_html('<i data-edition="{}"></i>', digest(json.dumps([settings, step], sort_keys=True)))

    def screen(self, viewer: Viewer) -> Screen:
        with narration.on_board(self.scene.room.preset):
            screen = club.added_to(talk.added_to(self._visible(viewer), self.scene, viewer), self.scene, viewer)
            heard = sound.regions(self.scene) if sound.may_play(viewer) else sound.SILENCE
        outside = {"edition": self.edition, "strip": self.strip.region(viewer)}
        return screen._replace(regions=screen.regions | outside | heard)

    def _visible(self, viewer: Viewer) -> Screen:
        scene, room = self.scene, self.scene.room
        if room.closed:
            return Screen("notice", {"notice": fragment("closed", code=room.code, is_void=room.closed == "void")})
        if room.in_lobby:
            return lobby.lobby(scene, viewer)
        if not scene.is_live:
            return self.outcome.screen(viewer)
        if (broken_at := scene.running.broken_at) is not None:
            return Screen("notice", {"notice": fragment("stopped", first=broken_at if viewer.controls else None)})
        screen = self._live(viewer)
        return screen._replace(regions=screen.regions | {"onlookers": self.onlookers})

    def _live(self, viewer: Viewer) -> Screen:
        scene = self.scene
        if onlookers.includes(scene, viewer):
            return above.screen(self.stage, scene.game.view_from_above(), is_stream=viewer.is_stream)
        if viewer.is_tv:
            return self.stage.tv()
        if viewer.sees_secrets:
            return judge.screen(self.stage, scene.game.view_for(JUDGE))
        return phone.screen(self.stage, viewer, scene.game.view_for(viewer.number).me)
