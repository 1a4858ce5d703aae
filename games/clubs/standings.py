"""A season's standings, and one member's figures in it."""

from collections.abc import Sequence

from games.common.names import shown_name
from games.engine.words import _
from games.models import Member, Season
from games.scoring.point_rules import Placing, Score, Tally, in_full

TIE_BREAKS = _("Equal points go to more wins, then fewer games, then more MVPs, then fewer points deducted.")


def _merit(score: Score, deducted: int) -> tuple[int, ...]:
    """The sort key for the order that `TIE_BREAKS` states, best first."""
    return -score.halves, -score.wins, score.games, -score.mvps, deducted


def places(season: Season) -> list[Placing]:
    """Ranks every member who has played in the season. Members who are level on every tie-break share a rank."""
    scoring, rows = in_full(season.scoring), []
    for pk, name, counts, deducted in season.totals.values_list("member", "member__name", "counts", "deducted"):
        score = Tally(counts, deducted, scoring).score
        rows.append((_merit(score, deducted), shown_name(name), pk, score))
    ranks: dict[tuple[int, ...], int] = {}
    ranked = enumerate(sorted(rows), 1)
    return [Placing(ranks.setdefault(merit, index), name, score, pk) for index, (merit, name, pk, score) in ranked]


def podium(ranked: Sequence[Placing]) -> list[list[Placing]]:
    """Who stands on each step that is taken, best first. A shared rank shares a step, and it takes points to get on."""
    steps = ([place for place in ranked if place.rank == rank and place.score.halves > 0] for rank in (1, 2, 3))
    return [step for step in steps if step]


def tally_of(member: Member, season: Season) -> Tally:
    total = season.totals.filter(member=member).first()
    return Tally(total.counts if total else {}, total.deducted if total else 0, in_full(season.scoring))
