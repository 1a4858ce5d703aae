"""What a result can earn points for, and how many. Points are counted in halves, so that every sum is exact."""

import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, When

from games.engine.flow.victory import GOOD, WOLVES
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
    "poison_hit": Item(_("Poisoned a wolf"), 0, F("poison_hits")),
    "poison_miss": Item(_("Poisoned anyone else"), 0, F("poison_misses")),
    "shot_hit": Item(_("Shot a wolf"), 0, F("shot_hits")),
    "shot_miss": Item(_("Shot anyone else"), 0, F("shot_misses")),
    "duel_hit": Item(_("Duelled a wolf"), 0, F("duel_hits")),
    "duel_miss": Item(_("Duelled anyone else"), 0, F("duel_misses")),
    "saved": Item(_("A save that worked"), 0, F("saves")),
    "guarded": Item(_("A guard that worked"), 0, F("guards")),
}
SKILLS = ("poison_hit", "poison_miss", "shot_hit", "shot_miss", "duel_hit", "duel_miss", "saved", "guarded")
WINS, LOSSES = ("good_win", "wolf_win", "third_win"), ("good_loss", "wolf_loss", "third_loss")
AWARDS = ("mvp", "svp", "scapegoat")  # Each is also the field of `Match` that holds the seat.
CAMPS = {GOOD: _("Good camp"), WOLVES: _("Wolf camp"), "": _("Third party")}  # Any other side is a third party.
# The prefix keeps an annotation's name from clashing with a model field's.
TIMES = {f"times_{key}": item.times for key, item in ITEMS.items()}
COUNTED = Q(won__isnull=False, match__is_struck=False)  # Matches the appearances that earn points.


def as_points(halves: Points) -> Points:
    return (Decimal(halves) / 2).normalize() if halves % 2 else int(halves) // 2


def signed(halves: Points) -> str:
    return f"{as_points(halves):+}".replace("-", "−") if halves else "0"


def in_full(scoring: Mapping[str, int]) -> dict[str, int]:
    return {key: scoring.get(key, item.default) for key, item in ITEMS.items()}


@dataclass(frozen=True)
class Score:
    """What some games add up to."""

    games: int = 0
    wins: int = 0
    mvps: int = 0
    halves: Points = 0  # A whole number, unless a cut has scaled it.
    deducted: int = 0
    hits: int = 0  # Exile votes as a good player.
    misses: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(*map(operator.add, vars(self).values(), vars(other).values()))

    @property
    def points(self) -> Points:
        return as_points(self.halves)

    @property
    def average(self) -> Decimal:
        return round(Decimal(self.halves) / (2 * (self.games or 1)), 2)

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


class Tally(NamedTuple):
    """How often each item was earned, in one game or in many, under one scoring."""

    counts: Mapping[str, int]
    scoring: Mapping[str, int]
    deducted: int = 0
    bonus: int = 0

    @classmethod
    def of(cls, row: Mapping[str, Any], scoring: Mapping[str, int], fouls: Iterable[int] = ()) -> "Tally":
        """`row` is annotated with `TIMES` or their sums, and `fouls` are values of `Foul.halves`."""
        counts, given = {key: times for key in ITEMS if (times := row[f"times_{key}"])}, list(fouls)
        deducted = sum(halves for halves in given if halves > 0)
        return cls(counts, scoring, deducted, deducted - sum(given))

    def times(self, *keys: str) -> int:
        return sum(self.counts.get(key, 0) for key in keys)

    @property
    def score(self) -> Score:
        earned = sum(self.scoring[key] * times for key, times in self.counts.items())
        played = self.times(*WINS, *LOSSES), self.times(*WINS), self.times("mvp")
        return Score(*played, earned + self.bonus - self.deducted, self.deducted, self.times("hit"), self.times("miss"))

    def lines(self) -> list[tuple[str, int, int]]:
        """Each earned item's label, count and half points. Votes and skills are left out if they earn nothing."""
        return [
            (item.label, times, times * self.scoring[key])
            for key, item in ITEMS.items()
            if (times := self.times(key)) and (self.scoring[key] or key not in ("hit", "miss", *SKILLS))
        ]


@dataclass
class Placing:
    """One row of a scoreboard or of a season's standings."""

    rank: int | None  # None: he has played too few games to be ranked.
    name: str
    score: Score
    member_id: int | None = None
