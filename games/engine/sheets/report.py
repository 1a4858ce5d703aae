"""A game's outcome, round by round, read from its events alone."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from .. import events as kinds
from ..events import Event
from ..flow.victory import ABANDONED, CONCESSION, DECLARATION, HELD_VOTE, RULING
from ..roles.bear_tamer import GROWL
from ..roles.vote_banner import BANNED
from ..verbs import VOTE

# `ended_by` for each reason that is not "rules".
ENDINGS = {HELD_VOTE: "held_vote", CONCESSION: "concession", DECLARATION: "declaration", RULING: "judge"}


def report(players: int, events: Sequence[Event]) -> dict[str, Any]:
    """The report that `docs/sheets.md` describes, for a game that is finished or still going."""
    alive, sheriff = set(range(1, players + 1)), None
    winner, ended_by, winning_seats = None, None, []
    rounds = []
    for _number, happened in groupby(events, lambda event: event.round):
        dawn, speakers, tie_speakers, learned, banned = [], [], [], [], []
        left, last_words, growl, is_exile_vote = set(), set(), False, False
        for event in happened:
            data = event.data
            if event.is_a(kinds.DAWN):
                dawn = data["seats"]
            elif event.is_a(kinds.DIED):
                left.add(data["seat"])
                alive.discard(data["seat"])
            elif event.is_a(kinds.RETURNED):
                alive.add(data["seat"])
            elif event.is_a(kinds.LAST_WORDS):
                last_words.add(data["seat"])
            elif event.is_a(kinds.ELECTED, kinds.BADGE_PASSED):
                sheriff = data["seat"]
            elif event.is_a(kinds.DEBATE):
                speakers = data["speakers"]
            elif event.is_a(kinds.TALLY):
                is_exile_vote = data["verb"] == VOTE.key
            elif event.is_a(kinds.TIED) and is_exile_vote:
                tie_speakers = data.get("speakers", data["seats"])
            elif event.is_a(GROWL):
                growl = data["growls"]
            elif event.is_a(BANNED):
                banned.append(data["seat"])
            elif "result" in data:
                learned.append({"seat": data["by"], "about": data.get("seats") or [data["seat"]], "is": data["result"]})
            elif event.is_a(kinds.GAME_OVER):
                ended_by = ENDINGS.get(data["why"], "rules")
                if data["winner"] != ABANDONED:
                    winner, winning_seats = data["winner"], data["seats"]
        rounds.append(
            {
                "dawn": dawn,
                "out": sorted(left - set(dawn)),
                "sheriff": sheriff if sheriff in alive else None,
                "last_words": sorted(last_words),
                "speakers": speakers,
                "tie_speakers": tie_speakers,
                "growl": growl,
                "banned": banned,
                "learned": sorted(learned, key=lambda result: result["seat"]),
            }
        )
    outcome = {"winner": winner, "ended_by": ended_by, "winning_seats": winning_seats}
    return outcome | {"alive": sorted(alive), "rounds": rounds}
