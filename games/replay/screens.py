"""The replay's screen, which is the same on a TV, a tablet and a phone but for its buttons."""

import json
from collections.abc import Collection, Hashable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration, pictures
from games.debrief import awards, taken_back, turning_points
from games.debrief.debrief import Debrief
from games.engine.roles import ROLES
from games.engine.verbs import VOTE
from games.replay import showing, steps
from games.replay.steps import Kind, Step
from games.replay.telling import Row, Telling
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.hours import Sky
from games.room.screens.painter import Painter
from games.room.screens.result import sky_of_ending
from games.room.screens.tiles import Tag, camp, circle

LAYOUT = "replay/layouts/replay.html"
OWN_REGIONS = ("top", "prompt", "chapters", "dock")
SKIES = {
    Kind.DEAL: Sky("night", "cards"),
    Kind.NIGHT: Sky("night", "howl"),
    Kind.CLAIMS: Sky("day", "village"),
    Kind.SIDES: Sky("day", "village"),
    Kind.DAY: Sky("dawn", "village"),
}


class Chapter(NamedTuple):
    """A night or a day in the row along the foot of the screen."""

    title: str
    steps: range


class Replay:
    """Renders the regions of one step that every viewer shares."""

    def __init__(self, debrief: Debrief, all_steps: list[Step], number: int, face_down: Collection[int] = ()) -> None:
        self.debrief, self.steps, self.face_down = debrief, all_steps, face_down
        self.number = min(number, len(all_steps) - 1)
        self.step = all_steps[self.number]
        self.telling = Telling(debrief, self.step, face_down)
        self.lineup = list(debrief.match.lineup.all())
        self.winner = debrief.winner.rstrip(".。")

    @cached_property
    def regions(self) -> dict[str, SafeString]:
        telling, is_result = self.telling, self.step.kind is Kind.RESULT
        story = fragment(
            "replay/story.html",
            sky=self._sky(),
            kind=self.step.kind.name.lower(),
            title=self.winner if is_result else _title(self.step),
            subtitle=self.debrief.why if is_result else telling.subtitle,
            rows=tuple(self._closing_rows() if is_result else telling.rows),
            outcome=telling.outcome,
            arrows=json.dumps([arrow._asdict() for arrow in telling.arrows], ensure_ascii=False),
            is_face_down=bool(self.face_down),
        )
        return {"replay_ring": circle(self._tiles()), "replay_story": story}

    def screen(self, **viewer: Hashable) -> Screen:
        """`viewer` is context for the regions that hold buttons. Its `steers` says whether he picks the step."""
        context = viewer | {
            "number": self.number,
            "count": len(self.steps),
            "is_last": self.step.kind is Kind.RESULT,
            "is_face_down": bool(self.face_down),
            "chapters": self._chapters,
            "winner": self.winner,
            "debrief": self.debrief.match.get_absolute_url(),
        }
        regions = {f"replay_{name}": fragment(f"replay/{name}.html", **context) for name in OWN_REGIONS}
        return Screen(LAYOUT, self.regions | regions, ("is_crowded",) if len(self.lineup) > 12 else ())

    @cached_property
    def _chapters(self) -> tuple[Chapter, ...]:
        titled = groupby(range(len(self.steps)), lambda number: _title(self.steps[number]))
        spans = ((title, list(numbers)) for title, numbers in titled)
        return tuple(Chapter(title, range(numbers[0], numbers[-1] + 1)) for title, numbers in spans)

    def _sky(self) -> Sky:
        if self.step.tally:
            return Sky("dusk", "urn" if self.step.tally.data["verb"] == VOTE.key else "badge")
        return SKIES.get(self.step.kind) or sky_of_ending(self.debrief.match)

    def _closing_rows(self) -> Iterator[Row]:
        if self.face_down:
            return
        yield from map(Row, taken_back.reopenings(self.debrief))
        for point in turning_points.of(self.debrief):
            yield self.telling.row(point.person.number, point.text, point.when)
        for award in awards.of(self.debrief)[:1]:
            seat = award.person.number
            yield self.telling.row(seat, f"{award.title} · {self.debrief.named([seat])}", " · ".join(award.reasons[:1]))

    def _tiles(self) -> Iterator[SafeString]:
        standing, is_told_who_won = self.step.standing, self.step.kind is Kind.RESULT and not self.face_down
        for entry, key in zip(self.lineup, standing.cards, strict=True):
            number = entry.number
            person, is_out = self.debrief.people[number], number in standing.out
            won = is_told_who_won and person.won
            usual = Tag(gettext("Won"), "lit") if won else Tag(gettext("Out"), "quiet") if is_out else None
            card = {"card": narration.role_name(key), "face": pictures.face(key), "camp": camp(ROLES[key].team)}
            yield fragment(
                "replay/seat.html",
                number=number,
                name=person.name,
                house=entry.house,
                is_out=is_out and not won,
                sheriff=number == standing.sheriff,
                tag=self.telling.tags.get(number, usual),
                **({} if number in self.face_down else card),
            )


def _title(step: Step) -> str:
    if step.kind in (Kind.DEAL, Kind.RESULT):
        return gettext("The deal") if step.kind is Kind.DEAL else gettext("Result")
    return narration.when(step.round, step.kind is Kind.NIGHT)


def _shown(scene: Scene) -> Replay:
    debrief, now = Debrief(scene.match), showing.current(scene)
    return Replay(debrief, steps.of(debrief), now.step, now.face_down)


def screen(painter: Painter, viewer: Viewer) -> Screen | None:
    """While a card is face down everyone gets the replay, because the result's screen would show that card."""
    scene = painter.scene
    if (now := showing.of(scene)) is None:
        return None
    follows = viewer.seat is not None and viewer.seat.pk in now.followers
    if not (now.face_down or follows or viewer.controls or viewer.is_tv):
        return None
    replay = painter.once(_shown)
    own = (entry.number for entry in replay.lineup if viewer.device and entry.device_id == viewer.device.pk)
    return replay.screen(
        steers=viewer.controls,
        stamp=scene.match.stamp,
        me=next(own, None),
        is_tv=viewer.is_tv,
        is_visitor=viewer.device is None and not viewer.is_tv,
    )


def add_invitation(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    """The result's button that starts the replay or, once it is on, follows it."""
    if not screen.is_one_of("result"):
        return screen
    scene = painter.scene
    may_follow = viewer.seat is not None and showing.of(scene) is not None
    if not (viewer.controls or may_follow):
        return screen.plus({"together": SafeString()})
    return screen.plus({"together": fragment("replay/invitation.html", stamp=scene.match.stamp, follows=may_follow)})
