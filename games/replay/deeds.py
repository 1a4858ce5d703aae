"""Reads an act from its verb and from the events that follow it, so that no role needs code here."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.engine import events as kinds
from games.engine.events import Event
from games.engine.verbs import VERBS, Intent, Verb


@dataclass
class Deed:
    """An act with the events that it caused, or any other event that is told by itself."""

    event: Event
    sequels: list[Event] = field(default_factory=list)
    shown_seat: int | None = None  # Whom the actor was last told of. Help that is a yes or no goes to him.

    @property
    def verb(self) -> Verb | None:
        return VERBS[self.event.data["verb"]] if self.event.is_a(kinds.ACTED) else None

    @property
    def actor(self) -> int | None:
        seat: int | None = self.event.data.get("by")
        return seat

    @property
    def actors(self) -> Sequence[int]:
        """The pack's act names no actor, and is told to every wolf who made it."""
        return (self.actor,) if self.actor else self.event.audience or ()

    @property
    def targets(self) -> Sequence[int]:
        reached = [seat for sequel in self.sequels for seat in _seats_in(sequel) if seat != self.actor]
        helped = [self.shown_seat] if self.shown_seat and self.verb and self.verb.intent is Intent.HELP else []
        return self.event.data["to"] or reached or helped

    def has_caused(self, event: Event) -> bool:
        """Whether an event that comes straight after this act is its result, or only repeats it."""
        if self.verb is None or event.is_a(kinds.ACTED, kinds.DIED) or event.night != self.event.night:
            return False
        if event.data.get("by"):
            return bool(event.data["by"] == self.actor)
        seats = set(_seats_in(event))
        return bool(seats) and seats <= {*self.actors, *self.event.data["to"]}


def _seats_in(event: Event) -> list[int]:
    return [seat for seat in event.data.get("seats", [event.data.get("seat")]) if seat]
