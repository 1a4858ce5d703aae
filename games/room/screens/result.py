"""The screen after a game: who won, and every card. It reads stored events and never runs the engine."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.common import narration, pictures
from games.common.names import shown_name
from games.engine import events as kinds
from games.engine.events import Event
from games.room import action_log
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.lobby import invitation
from games.room.screens.stage import NOT_NEWS, tally

CLOSING_LINES = 2


class Revealed(NamedTuple):
    number: int
    name: str
    face: pictures.Face
    card: str
    won: bool
    alive: bool
    is_mvp: bool


def _deciding_vote(events: Sequence[Event]) -> SafeString | None:
    """The ballots of the vote that the game ended on, unless a debate, a dawn or a night has come since."""
    for event in reversed(events):
        if event.is_a(kinds.TALLY, kinds.DEBATE, kinds.DAWN, kinds.NIGHTFALL):
            return tally(event) if event.is_a(kinds.TALLY) and event.data["ballots"] else None
    return None


class Outcome:
    """Renders a finished match's result. What all viewers share is computed once."""

    def __init__(self, scene: Scene) -> None:
        self.room, self.match = scene.room, scene.match
        self.ending: Mapping[str, Any] = self.match.ending or {}
        self.lineup = list(self.match.lineup.all())
        events = action_log.events_of(self.match)
        last_round = (event for event in events[:-1] if event.round == events[-1].round)
        closing = [event for event in last_round if event.audience is None and not event.is_a(*NOT_NEWS)]
        self.closing = tuple(narration.tell(closing)[-CLOSING_LINES:])
        self.tally = _deciding_vote(events)
        self.winner, self.why = narration.winner_line(self.ending["winner"]), narration.why_line(self.ending["why"])

    def _cards(self) -> SafeString:
        seats = tuple(
            Revealed(
                entry.number,
                shown_name(entry.name),
                pictures.face(key),
                narration.role_name(key),
                entry.number in self.ending["seats"],
                entry.number in self.ending["alive"],
                entry.number == self.match.mvp,
            )
            for entry, key in zip(self.lineup, self.ending["cards"], strict=True)
        )
        return fragment("room/revealed.html", seats=seats)

    def screen(self, viewer: Viewer) -> Screen:
        own = next((entry for entry in self.lineup if viewer.device and entry.device_id == viewer.device.pk), None)
        regions = {
            "verdict": fragment(
                "room/verdict.html",
                side=self.ending["winner"],
                winner=self.winner,
                why=self.why,
                closing=self.closing,
                tally=self.tally,
                won=own is not None and own.number in self.ending["seats"],
            ),
            "revealed": self._cards(),
        }
        if viewer.is_tv:
            return Screen("room/layouts/result.html", regions | {"onward": invitation(self.room)}, ("tv",))
        onward = fragment(
            "room/onward.html",
            debrief=self.match.get_absolute_url(),
            controls=viewer.controls,
            may_undo=viewer.sees_secrets,
            counts=self.lineup[0].won is not None,
            is_visitor=viewer.device is None,
        )
        return Screen("room/layouts/result.html", regions | {"onward": onward})
