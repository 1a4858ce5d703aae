"""Writes a game down as a sheet, from its stored events and without running the engine."""

from collections.abc import Sequence
from typing import Any

from .. import verbs
from ..boards import Deal
from ..events import ACTED, CANDIDATES, CORRECTION, DEBATE, DEPARTED, DRAWN, SUCCUMBED, TALLY, Event
from ..flow.victory import ABANDONED
from ..house_rules import HouseRules
from .reading import FORMAT


def export(deal: Deal, rules: HouseRules, seed: int, events: Sequence[Event]) -> dict[str, Any]:
    """The sheet, ready for JSON. Replaying it gives the same report as these events do."""
    rounds: dict[int, dict[str, Any]] = {}
    # A delayed death is not a move, so the move that follows it lists its seat in `after` to keep the order.
    just_left: dict[int, list[int]] = {}
    for event in events:
        written = rounds.setdefault(event.round, {"night": [], "day": []} if event.round else {"day": []})
        if event.is_a(DEBATE):
            written["minute"] = event.data["minute"]
        elif event.is_a(DRAWN):  # It directly follows the act that made the draw.
            written["night"][-1]["option"] = event.data["option"]
        elif event.is_a(SUCCUMBED):
            just_left.setdefault(event.round, []).append(event.data["seat"])
        elif move := _move(event):
            if (seats := just_left.pop(event.round, None)) and event.is_a(ACTED):
                move["after"] = seats
            written["night" if event.night and event.is_a(ACTED) else "day"].append(move)
    spares = {"spares": list(deal.spares)} if deal.spares else {}
    # A correction names the step that it was made in, and steps differ between editions of the flow.
    flow = next((event.data.get("flow") for event in events if event.is_a(CORRECTION, DEPARTED)), None)
    return {
        "format": FORMAT,
        "seats": list(deal.seats),
        **spares,
        "rules": rules.changes(),
        "seed": seed,
        **({"flow": flow} if flow else {}),
        "rounds": list(rounds.values()),
    }


def _move(event: Event) -> dict[str, Any] | None:
    data = event.data
    if event.is_a(CANDIDATES):
        return {"do": verbs.RUN.key, "to": data["seats"]}
    if event.is_a(TALLY) and data["ballots"]:
        return {"do": data["verb"], "ballots": {str(voter): target for voter, target in data["ballots"]}}
    if event.is_a(ACTED) and data["verb"] != verbs.SUSPECT.key:
        in_election = data["verb"] == verbs.SELF_DESTRUCT.key and data.get("in_election")
        move = {"by": data["by"], "do": data["verb"], "to": data["to"], "option": data["option"]}
        move |= {"in": "election" if in_election else None, "with": "gift" if data.get("gift") else None}
    elif event.is_a(CORRECTION, DEPARTED) and data["verb"] not in (verbs.GIVE_FLOOR.key, verbs.RESTART_VOTE.key):
        option = None if data["option"] == ABANDONED else data["option"]
        move = {"do": data["verb"], "to": data["to"], "option": option, "during": data["during"], "at": data["at"]}
    else:
        return None
    return {name: value for name, value in move.items() if value not in (None, [])}
