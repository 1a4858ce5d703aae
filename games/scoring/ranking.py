"""The order of standings: by total or by average, with a least number of games and tie-breaks in a chosen order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.common.narration import paragraph
from games.engine.words import _
from games.scoring.point_rules import Placing, Score

Merit = tuple[int | Fraction, ...]  # More is better.


class Measure(NamedTuple):
    label: str
    of: Callable[[Score], int | Fraction]  # More is better.


# The keys are stored in `Competition.ranking`.
MEASURES = {
    "wins": Measure(_("more wins"), lambda score: score.wins),
    "win_rate": Measure(_("a better win rate"), lambda score: Fraction(score.wins, score.games or 1)),
    "fewer_games": Measure(_("fewer games"), lambda score: -score.games),
    "more_games": Measure(_("more games"), lambda score: score.games),
    "mvps": Measure(_("more MVPs"), lambda score: score.mvps),
    "deducted": Measure(_("fewer points deducted"), lambda score: -score.deducted),
    "aim": Measure(_("more accurate votes"), lambda score: Fraction(score.hits, score.hits + score.misses or 1)),
    "average": Measure(_("a higher average"), lambda score: Fraction(score.halves) / (score.games or 1)),
    "total": Measure(_("a higher total"), lambda score: Fraction(score.halves)),
}
EARLIER_STAGE = "earlier_stage"
LABELS = {key: measure.label for key, measure in MEASURES.items()} | {
    EARLIER_STAGE: _("the higher place in the stage before")
}


@dataclass(frozen=True)
class Ranking:
    """The defaults are not stored, so changing one would reorder finished seasons."""

    by_average: bool = False
    least_games: int = 0
    tie_breaks: Sequence[str] = ("wins", "fewer_games", "mvps", "deducted")
    earlier: Mapping[int | None, int] | None = None  # Ranks in the stage before, by member id: the last tie-break.

    def dump(self) -> dict[str, object]:
        return {"by_average": self.by_average, "least_games": self.least_games, "tie_breaks": list(self.tie_breaks)}

    def merit(self, row: Placing) -> Merit:
        """Whether he has played enough, then his points, then one value for each of `tie_keys`."""
        keys = ("average" if self.by_average else "total", *self.tie_breaks)
        before = [] if self.earlier is None else [-self.earlier.get(row.member_id, len(self.earlier) + 1)]
        return (row.score.games >= self.least_games, *(MEASURES[key].of(row.score) for key in keys), *before)

    @property
    def tie_keys(self) -> list[str]:
        return [*self.tie_breaks, *([] if self.earlier is None else [EARLIER_STAGE])]

    def ranked(self, rows: Iterable[Placing]) -> list[Placing]:
        """Best first. Those who are level on every tie-break share a rank."""
        named = [(self.merit(row), row) for row in sorted(rows, key=lambda row: (row.name, row.member_id))]
        ranks: dict[Merit, int] = {}
        return [
            replace(row, rank=ranks.setdefault(merit, place) if merit[0] else None)
            for place, (merit, row) in enumerate(sorted(named, key=lambda pair: pair[0], reverse=True), 1)
        ]

    @property
    def in_words(self) -> str:
        said = [gettext("Ranked by average points a game.")] if self.by_average else []
        if least := self.least_games:
            said.append(ngettext("A rank takes {n} game.", "A rank takes {n} games.", least).format(n=least))
        order = gettext(", then ").join(gettext(LABELS[key]) for key in self.tie_keys)
        said.append(gettext("Equal points go to {order}.").format(order=order) if order else gettext("Ties stand."))
        return paragraph(said)
