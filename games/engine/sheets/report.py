"""A game's outcome, round by round, read from its events alone."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ..events import Event
from ..flow.victory import ABANDONED


def report(players: int, events: Sequence[Event]) -> dict[str, Any]:
    alive, sheriff = set(range(1, players + 1)), None
    winner, winning_seats = None, []
    rounds = []
    for _number, happened in groupby(events, lambda event: event.round):
        dawn, speakers, learned = [], [], []
        left, last_words, growl = set(), set(), False
        for kind, *_when, data in happened:
            if kind == "dawn":
                dawn = data["seats"]
            elif kind == "died":
                left.add(data["seat"])
                alive.discard(data["seat"])
            elif kind == "returned":
                alive.add(data["seat"])
            elif kind == "last_words":
                last_words.add(data["seat"])
            elif kind in ("elected", "badge"):
                sheriff = data["seat"]
            elif kind == "debate":
                speakers = data["speakers"]
            elif kind == "growl":
                growl = data["growls"]
            elif "result" in data:
                learned.append({"seat": data["by"], "about": [data["seat"]], "is": data["result"]})
            elif kind == "game_over" and data["winner"] != ABANDONED:
                winner, winning_seats = data["winner"], data["seats"]
        rounds.append(
            {
                "dawn": dawn,
                "out": sorted(left - set(dawn)),
                "sheriff": sheriff if sheriff in alive else None,
                "last_words": sorted(last_words),
                "speakers": speakers,
                "growl": growl,
                "learned": sorted(learned, key=lambda result: result["seat"]),
            }
        )
    return {"winner": winner, "winning_seats": winning_seats, "alive": sorted(alive), "rounds": rounds}
