"""One member's figures in a season or a tournament, with the chart of his points over time."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import QuerySet

from games.models import Appearance, Club
from games.scoring import ledger, scores
from games.scoring.point_rules import COUNTED, TIMES, Points, Score, Tally, as_points, in_full

GAMES_PER_PAGE = 30
WIDTH, HEIGHT = 300, 100  # Of the chart's `viewBox`.


class Chart(NamedTuple):
    line: str  # The `points` of an SVG polyline: zero, and then the running total after each game.
    zero: str  # The height of the axis.
    highest: Points
    lowest: Points
    last: Points
    first_day: str
    last_day: str


def chart(club: Club, entries: QuerySet[Appearance], scoring: Mapping[str, int]) -> Chart | None:
    """None if no game counts."""
    counted, full = entries.filter(COUNTED), in_full(scoring)
    fouls = ledger.fouls_by_entry(counted)
    rows = list(counted.order_by("match__started_at", "pk").values("pk", "match__started_at", **TIMES))
    if not rows:
        return None
    earned = (Tally.of(row, full, (foul.halves for foul in fouls[row["pk"]])).score.halves for row in rows)
    running = [0, *accumulate(earned)]
    highest, lowest = max(running), min(running)
    heights = [f"{HEIGHT * (highest - total) / (highest - lowest or 1):.1f}" for total in running]
    line = " ".join(f"{WIDTH * place / len(rows):.1f},{height}" for place, height in enumerate(heights))
    first_day, last_day = (f"{club.day_of(row['match__started_at']):%m-%d}" for row in (rows[0], rows[-1]))
    return Chart(line, heights[0], as_points(highest), as_points(lowest), as_points(running[-1]), first_day, last_day)


def of(club: Club, entries: QuerySet[Appearance], tally: Tally, page_number: str | None) -> dict[str, Any]:
    """The context of `clubs/figures.html`. `tally` is the sum of `entries`."""
    entries = entries.filter(won__isnull=False).order_by("-pk")
    page = Paginator(entries.values_list("pk", flat=True), GAMES_PER_PAGE).get_page(page_number)
    return {
        "tally": tally,
        "chart": chart(club, entries, tally.scoring),
        "aim": Score(games=tally.times("hit", "miss"), wins=tally.times("hit")),  # His exile votes as a good player.
        **scores.win_rates(entries),
        "page": page,
        "results": ledger.results(entries.filter(pk__in=list(page)), tally.scoring),
    }
