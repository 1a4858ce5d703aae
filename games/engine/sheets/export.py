"""Writes a game down as a sheet, from its stored events and without running the engine."""

from collections.abc import Sequence
from typing import Any

from ..boards import Deal
from ..events import Event
from ..flow.victory import ABANDONED
from ..house_rules import HouseRules
from .reading import FORMAT


def export(deal: Deal, rules: HouseRules, seed: int, events: Sequence[Event]) -> dict[str, Any]:
    rounds: dict[int, dict[str, Any]] = {}
    for event in events:
        written = rounds.setdefault(event.round, {"night": [], "day": []} if event.round else {"day": []})
        if event.kind == "debate":
            written["minute"] = event.data["minute"]
        elif move := _move(event):
            written["night" if event.night and event.kind == "acted" else "day"].append(move)
    spares = {"spares": list(deal.spares)} if deal.spares else {}
    return {
        "format": FORMAT,
        "seats": list(deal.seats),
        **spares,
        "rules": rules.changes(),
        "seed": seed,
        "rounds": list(rounds.values()),
    }


def _move(event: Event) -> dict[str, Any] | None:
    data = event.data
    if event.kind == "candidates":
        return {"do": "run", "to": data["seats"]}
    if event.kind == "tally" and data["ballots"]:
        return {"do": data["verb"], "ballots": {str(voter): target for voter, target in data["ballots"]}}
    if event.kind == "acted" and data["verb"] != "suspect":
        in_election = data["verb"] == "self_destruct" and data.get("in_election")
        move = {"by": data["by"], "do": data["verb"], "to": data["to"], "option": data["option"]}
        move |= {"in": "election" if in_election else None, "with": "gift" if data.get("gift") else None}
    elif event.kind == "correction" and data["verb"] not in ("give_floor", "restart_vote"):
        option = None if data["option"] == ABANDONED else data["option"]
        move = {"do": data["verb"], "to": data["to"], "option": option, "during": data["during"], "at": data["at"]}
    else:
        return None
    return {name: value for name, value in move.items() if value not in (None, [])}
