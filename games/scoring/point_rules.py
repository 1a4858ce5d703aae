"""What a result can earn points for, and how many. Points are counted in halves, so that every sum is exact."""

import operator
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, When

from games.common import hindsight
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.flow.victory import GOOD, WOLVES
from games.engine.verbs import VOTE
from games.engine.words import _

Points = int | Decimal


class Item(NamedTuple):
    label: str
    default: int  # In half points: 6 is three points.
    times: Case | F  # A query expression: how often an appearance earns this item.


def _once_if(condition: Q) -> Case:
    return Case(When(condition, then=1), default=0)


_THIRD = ~Q(side__in=(GOOD, WOLVES))
# The keys are stored in seasons and totals. The defaults are not, so changing one would rescore finished games.
ITEMS = {
    "good_win": Item(_("Win with the good camp"), 6, _once_if(Q(side=GOOD, won=True))),
    "good_loss": Item(_("Loss with the good camp"), 0, _once_if(Q(side=GOOD, won=False))),
    "wolf_win": Item(_("Win with the wolves"), 6, _once_if(Q(side=WOLVES, won=True))),
    "wolf_loss": Item(_("Loss with the wolves"), 0, _once_if(Q(side=WOLVES, won=False))),
    "third_win": Item(_("Win as a third party"), 10, _once_if(_THIRD & Q(won=True))),
    "third_loss": Item(_("Loss as a third party"), 0, _once_if(_THIRD & Q(won=False))),
    "mvp": Item(_("MVP"), 2, _once_if(Q(number=F("match__mvp")))),
    "svp": Item(_("SVP"), 0, _once_if(Q(number=F("match__svp")))),
    "scapegoat": Item(_("Took the blame"), 0, _once_if(Q(number=F("match__scapegoat")))),
    "hit": Item(_("Good player's exile vote for a wolf"), 0, F("hits")),
    "miss": Item(_("Good player's exile vote for anyone else"), 0, F("misses")),
}
WINS, LOSSES = ("good_win", "wolf_win", "third_win"), ("good_loss", "wolf_loss", "third_loss")
AWARDS = ("mvp", "svp", "scapegoat")  # Each is also the field of `Match` that holds the seat.
CAMPS = {GOOD: _("Good camp"), WOLVES: _("Wolf camp"), "": _("Third party")}  # Any other side is a third party.
# The prefix keeps an annotation's name from clashing with a model field's.
TIMES = {f"times_{key}": item.times for key, item in ITEMS.items()}
COUNTED = Q(won__isnull=False, match__is_struck=False)  # Matches the appearances that earn points.


def as_points(halves: int) -> Points:
    return Decimal(halves) / 2 if halves % 2 else halves // 2


def signed(halves: int) -> str:
    return f"{as_points(halves):+}".replace("-", "−") if halves else "0"


def in_full(scoring: Mapping[str, int]) -> dict[str, int]:
    return {key: scoring.get(key, item.default) for key, item in ITEMS.items()}


def counts_in(row: Mapping[str, Any]) -> dict[str, int]:
    """Each item's count in a row annotated with `TIMES` or their sums. Zero counts are left out."""
    return {key: times for key in ITEMS if (times := row[f"times_{key}"])}


@dataclass(frozen=True)
class Score:
    """What some games add up to."""

    games: int = 0
    wins: int = 0
    mvps: int = 0
    halves: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(*map(operator.add, vars(self).values(), vars(other).values()))

    @property
    def points(self) -> Points:
        return as_points(self.halves)

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


class Tally(NamedTuple):
    """How often each item was earned, in one game or in many, under one scoring."""

    counts: Mapping[str, int]
    deducted: int
    scoring: Mapping[str, int]

    def times(self, *keys: str) -> int:
        return sum(self.counts.get(key, 0) for key in keys)

    @property
    def score(self) -> Score:
        earned = sum(self.scoring[key] * times for key, times in self.counts.items())
        return Score(self.times(*WINS, *LOSSES), self.times(*WINS), self.times("mvp"), earned - self.deducted)

    def lines(self) -> list[tuple[str, int, int]]:
        """Each earned item's label, count and half points. Votes are left out if the scoring gives them no points."""
        return [
            (item.label, times, times * self.scoring[key])
            for key, item in ITEMS.items()
            if (times := self.times(key)) and (self.scoring[key] or key not in ("hit", "miss"))
        ]


def hits_and_misses(events: Iterable[Event], ending: Mapping[str, Any]) -> tuple[Counter[int], Counter[int]]:
    """By seat, how many of a good player's exile votes hit a wolf and how many missed. An abstention is neither."""
    wolves = hindsight.wolves(ending)
    good = {seat for seat, side in enumerate(ending["sides"], 1) if side == GOOD} - wolves
    hits: Counter[int] = Counter()
    misses: Counter[int] = Counter()
    for event in events:
        if event.is_a(kinds.TALLY) and event.data["verb"] == VOTE.key:
            for voter, target in event.data["ballots"]:
                if voter in good and target is not None:
                    (hits if target in wolves else misses)[voter] += 1
    return hits, misses


@dataclass
class Placing:
    """One row of a scoreboard or of a season's standings."""

    rank: int
    name: str
    score: Score
    member_id: int | None = None
