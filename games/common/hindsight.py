"""What the acts of a game came to, read from its stored events."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from games.engine import events as kinds
from games.engine.events import Event
from games.engine.flow.victory import WOLVES
from games.engine.roles import ROLES
from games.engine.roles.alchemist import SNAKE
from games.engine.roles.radiant_earl import SHIELD
from games.engine.roles.shared import GUARD, TAKE
from games.engine.roles.witch import SAVE, VICTIM
from games.engine.verbs import KILL


class Rescue(NamedTuple):
    """An act that protected the pack's victim. He may have died all the same."""

    place: int  # Of the act among the events.
    by: int
    seat: int


def wolves(ending: Mapping[str, Any]) -> set[int]:
    """Whoever ended the game with a wolf's card or on the wolves' side."""
    seats = enumerate(zip(ending["cards"], ending["sides"], strict=True), 1)
    return {seat for seat, (card, side) in seats if side == WOLVES or ROLES[card].team.is_wolf}


def says_wolf(result: str) -> bool:
    """Whether a check's result, which is a camp or a card, shows a wolf."""
    return ROLES[result].team.is_wolf if result in ROLES else result == "wolf"


def is_act(event: Event, *verbs: str) -> bool:
    return event.is_a(kinds.ACTED) and event.data["verb"] in verbs


def cards_after(event: Event, cards: tuple[str, ...]) -> tuple[str, ...]:
    """The card that each seat holds once this event has happened."""
    if event.is_a(kinds.TOOK_OVER):
        seat, card = event.data["seat"], event.data["role"]
    # The treasure master takes a card too, but only borrows it.
    elif is_act(event, TAKE.key) and any(turn.changes_card for turn in ROLES[cards[event.data["by"] - 1]].turns):
        seat, card = event.data["by"], event.data["option"]
    else:
        return cards
    return (*cards[: seat - 1], card, *cards[seat:])


def rescues(events: Sequence[Event]) -> Iterator[Rescue]:
    """Each antidote, with the victim whom its user was shown, and each guard or shield on the pack's victim."""
    attacked = {(event.round, seat) for event in events if is_act(event, KILL.key) for seat in event.data["to"]}
    puppets = [seat for event in events if event.is_a(kinds.PUPPET_NAMED) for seat in event.data["seats"]]
    shown: dict[int, int | None] = {}
    for place, event in enumerate(events):
        if event.data.get("by") in puppets:  # His acts do nothing.
            continue
        if event.is_a(VICTIM):
            shown |= dict.fromkeys(event.audience or (), event.data["seat"])
        elif is_act(event, SAVE.key, SNAKE.key) and (victim := shown.get(event.data["by"])):
            yield Rescue(place, event.data["by"], victim)
        elif is_act(event, GUARD.key, SHIELD.key):
            guarded = (seat for seat in event.data["to"] if (event.round, seat) in attacked)
            yield from (Rescue(place, event.data["by"], seat) for seat in guarded)


def fatal_act(events: Sequence[Event], death: int) -> Event | None:
    """The player's act that caused the death at this place. A cause has the key of its act's verb or event kind."""
    seat, causes = events[death].data["seat"], events[death].data["causes"]
    for event in events[:death][::-1]:
        data = event.data
        involved = [data.get("by"), data.get("seat"), *data.get("to", ()), *data.get("seats", ())]
        if data.get("by") and data.get("verb", event.kind) in causes and seat in involved and event.line:
            return event
    return None
