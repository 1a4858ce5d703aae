"""The screens between games: the lobby and a finished game's result. Neither runs the engine."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.actions.lobby import free_numbers
from games.engine.roles import ROLES
from games.screens.fragments import Screen, fragment
from games.screens.invitation import invitation
from games.screens.stage import NOT_NEWS
from games.state import action_log
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.wording import narration
from games.wording.board_guide import board_name

CLOSING_LINES = 2


class Place(NamedTuple):
    number: int | None
    name: str = ""
    note: str = ""
    seat_id: int | None = None


def _places(scene: Scene) -> tuple[Place, ...]:
    places = {number: Place(number) for number in range(1, scene.room.size + 1)}
    for number, seat in scene.seated.items():
        is_host = seat.player_id == scene.room.judge_id
        note = gettext("Host") if is_host else gettext("No phone") if seat.lacks_phone else ""
        places[number] = Place(number, seat.name, note, seat.pk)
    return tuple(places.values())


def lobby(scene: Scene, viewer: Viewer) -> Screen:
    room, places = scene.room, _places(scene)
    cards = tuple((ROLES[key].emblem, narration.role_name(key), count) for key, count in Counter(room.cards).items())
    board = fragment("board_summary", name=board_name(room), size=room.size, cards=cards)
    free = len(free_numbers(scene))
    if viewer.is_tv:
        regions = {"invitation": invitation(room), "board": board, "places": fragment("places", places=places)}
        return Screen("tv_lobby", regions)
    if not viewer.controls:
        regions = {
            "you": fragment(
                "you", code=room.code, number=viewer.number, name=viewer.seat and viewer.seat.name, free=free
            ),
            "board": board,
            "places": fragment("places", places=places, to_sit=True),
        }
        return Screen("lobby", regions, ("member",) if viewer.seat else ())
    regions = {
        "invitation": invitation(room),
        "board": board,
        "places": fragment(
            "places",
            places=places,
            to_manage=True,
            waiting=tuple(Place(None, seat.name, seat_id=seat.pk) for seat in scene.waiting),
        ),
        "dealing": fragment(
            "dealing",
            free=free,
            taken=room.size - free,
            size=room.size,
            is_host=room.judge_plays,
            host_unseated=room.judge_plays and viewer.number is None,
            forces_turns=room.rules.get("night") != "in_turn" and any(s.lacks_phone for s in scene.seated.values()),
            needs_voice=room.judge_plays and room.rules.get("night") == "in_turn",
            may_reopen=viewer.sees_secrets and room.match is not None,
        ),
    }
    return Screen("judge_lobby", regions, ("host",) if room.judge_plays else ())


class Revealed(NamedTuple):
    number: int
    name: str
    emblem: str
    card: str
    won: bool
    alive: bool
    is_mvp: bool


class Outcome:
    def __init__(self, scene: Scene) -> None:
        self.room, self.match = scene.room, scene.match
        self.ending: Mapping[str, Any] = self.match.ending or {}
        self.lineup = list(self.match.lineup.all())
        events = action_log.events_of(self.match)
        last_round = (event for event in events[:-1] if event.round == events[-1].round)
        closing = [event for event in last_round if event.audience is None and event.kind not in NOT_NEWS]
        self.closing = tuple(narration.tell(closing)[-CLOSING_LINES:])
        self.winner, self.why = narration.winner_line(self.ending["winner"]), narration.why_line(self.ending["why"])

    def _cards(self) -> SafeString:
        seats = tuple(
            Revealed(
                entry.number,
                entry.name,
                ROLES[key].emblem,
                narration.role_name(key),
                entry.number in self.ending["seats"],
                entry.number in self.ending["alive"],
                entry.number == self.match.mvp,
            )
            for entry, key in zip(self.lineup, self.ending["cards"], strict=True)
        )
        return fragment("revealed", seats=seats)

    def screen(self, viewer: Viewer) -> Screen:
        own = next((entry for entry in self.lineup if viewer.player and entry.player_id == viewer.player.pk), None)
        regions = {
            "verdict": fragment(
                "verdict",
                side=self.ending["winner"],
                winner=self.winner,
                why=self.why,
                closing=self.closing,
                won=own is not None and own.number in self.ending["seats"],
            ),
            "revealed": self._cards(),
        }
        if viewer.is_tv or (viewer.controls and not viewer.sees_secrets):
            lines = (*self.closing, self.winner, self.why)
            regions["voice"] = fragment("voice", moment=f"{self.match.stamp}.over", lines=lines)
        if viewer.is_tv:
            return Screen("result", regions | {"onward": invitation(self.room)}, ("tv",))
        onward = fragment(
            "onward",
            debrief=self.match.get_absolute_url(),
            controls=viewer.controls,
            may_undo=viewer.sees_secrets,
            counts=self.lineup[0].won is not None,
            is_visitor=viewer.player is None,
        )
        return Screen("result", regions | {"onward": onward})
