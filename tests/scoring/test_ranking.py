"""The order of standings."""

import pytest
from django.utils import translation

from games.scoring.point_rules import Placing, Score
from games.scoring.ranking import Ranking

ROWS = [
    Placing(None, "Ann", Score(games=4, wins=2, mvps=0, halves=12, hits=1, misses=3), 1),
    Placing(None, "Bo", Score(games=3, wins=1, mvps=2, halves=12, hits=2, misses=1), 2),
    Placing(None, "Cy", Score(games=1, wins=1, halves=6), 3),
    Placing(None, "Di", Score(games=2, wins=2, halves=12, deducted=2), 4),
]


@pytest.mark.parametrize(
    ("ranking", "expected"),
    [
        (Ranking(), "1 Di, 2 Ann, 3 Bo, 4 Cy"),
        (Ranking(tie_breaks=["mvps", "more_games"]), "1 Bo, 2 Ann, 3 Di, 4 Cy"),
        (Ranking(tie_breaks=["aim"]), "1 Bo, 2 Ann, 3 Di, 4 Cy"),
        (Ranking(tie_breaks=["win_rate"]), "1 Di, 2 Ann, 3 Bo, 4 Cy"),
        (Ranking(tie_breaks=["deducted", "average"]), "1 Bo, 2 Ann, 3 Di, 4 Cy"),
        (Ranking(tie_breaks=[]), "1 Ann, 1 Bo, 1 Di, 4 Cy"),
        (Ranking(by_average=True, tie_breaks=[]), "1 Cy, 1 Di, 3 Bo, 4 Ann"),
        (Ranking(by_average=True, tie_breaks=["total"]), "1 Di, 2 Cy, 3 Bo, 4 Ann"),
        (Ranking(by_average=True, least_games=3), "1 Bo, 2 Ann, None Di, None Cy"),
        (Ranking(tie_breaks=[], earlier={1: 3, 2: 1, 4: 1}), "1 Bo, 1 Di, 3 Ann, 4 Cy"),
    ],
)
def test_each_choice_gives_its_order(ranking, expected):
    assert ", ".join(f"{row.rank} {row.name}" for row in ranking.ranked(ROWS)) == expected


@translation.override("en")
def test_it_is_stated_in_words():
    assert Ranking(True, 3, ["win_rate", "aim"]).in_words == (
        "Ranked by average points a game. A rank takes 3 games. "
        "Equal points go to a better win rate, then more accurate votes."
    )
