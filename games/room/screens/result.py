"""The screen after a game: who won, and every card. It reads stored events and never runs the engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.common import narration
from games.common.names import shown_name
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.verbs import PUPPET
from games.engine.words import _
from games.models import Appearance, Match
from games.room import action_log, closing
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.hours import Sky
from games.room.screens.stage import NOT_NEWS, tally
from games.room.screens.tiles import Tag, circle, turned_over

STORY_LINES: list[Callable[[Match, Appearance], Iterable[str]]] = []  # Each may add to what a player reads of himself.

CLOSING_LINES = 2
SKIES = {"good": Sky("sunrise", "village"), "wolves": Sky("night", "howl")}


def sky_of_ending(match: Match) -> Sky:
    return SKIES.get((match.ending or {})["winner"], Sky("dusk", "village"))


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
        told = [event for event in closing.events_of_last_round(events) if not event.is_a(*NOT_NEWS)]
        self.closing = tuple(narration.tell(told)[-CLOSING_LINES:])
        self.tally = _deciding_vote(events)
        self.winner, self.why = narration.winner_line(self.ending["winner"]), narration.why_line(self.ending["why"])

    @cached_property
    def ring(self) -> SafeString:
        tags = {self.ending.get("puppet"): Tag(gettext(PUPPET.label), "lit"), self.match.mvp: Tag("MVP", "lit")}
        return circle(
            turned_over(
                entry.number,
                shown_name(entry.name),
                entry.house,
                card,
                tags.get(entry.number),
                won=entry.number in self.ending["seats"],
            )
            for entry, card in zip(self.lineup, self.ending["cards"], strict=True)
        )

    def screen(self, viewer: Viewer) -> Screen:
        own = next((entry for entry in self.lineup if viewer.device and entry.device_id == viewer.device.pk), None)
        side, is_new = self.ending["winner"], bool(viewer.seat and viewer.seat.is_new)
        verdict = fragment(
            "room/verdict.html",
            side=side,
            sky=sky_of_ending(self.match),
            winner=self.winner.rstrip(".。"),
            why=self.why,
            closing=() if is_new and self.tally else self.closing,  # The tally tells it with no slang.
            tally=self.tally,
            number=own and own.number,
            won=own is not None and own.number in self.ending["seats"],
            has_lost=own is not None and bool(self.ending["seats"]),
            stays=bool(viewer.seat and not viewer.seat.has_left) and not viewer.controls,
            story=self._story(own) if own else (),
        )
        rights = {"controls": viewer.controls, "debrief": self.match.get_absolute_url()}
        regions = {
            "verdict": verdict,
            "revealed": self.ring,
            "rulings": fragment(
                "room/rulings.html", may_undo=viewer.sees_secrets, counts=self.lineup[0].won is not None, **rights
            ),
            "onward": fragment("room/onward.html", is_visitor=viewer.device is None, is_new=is_new, **rights),
        }
        return Screen("room/layouts/result.html", regions)

    def _story(self, own: Appearance) -> tuple[str, ...]:
        card = narration.role_name(self.ending["cards"][own.number - 1])
        fate = _("{role}, alive at the end.") if own.number in self.ending["alive"] else _("Your card: {role}.")
        if own.number == self.ending.get("puppet"):
            fate = _("{role}, and the wolves' puppet all along.")
        aim = ngettext("{n} of your votes hit a wolf.", "{n} of your votes hit wolves.", own.hits).format(n=own.hits)
        more = (line for lines_for in STORY_LINES for line in lines_for(self.match, own))
        return (gettext(fate).format(role=card), *([aim] if own.hits else []), *more)
