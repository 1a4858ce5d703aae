"""The part of a form that a season and a tournament share: the points for each item, and the ranking."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_lazy

from games.common.fields import CountField, TextField
from games.models import TITLE_LENGTH, ClubGame, Competition
from games.scoring import ledger
from games.scoring.forms import HalvesField
from games.scoring.point_rules import ITEMS, SKILLS, as_points, in_full, signed
from games.scoring.ranking import MEASURES, Ranking

TIE_FIELDS = tuple(f"tie_{place}" for place in range(1, 6))
MOST_REQUIRED_GAMES = 999


class SchemeForm(forms.Form):
    title = TextField(TITLE_LENGTH)
    by_average = forms.BooleanField(required=False)
    least_games = CountField(gettext_lazy("Least number of games"), 0, MOST_REQUIRED_GAMES, required=False)

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        for key, item in ITEMS.items():
            self.fields[key] = HalvesField(label=gettext(item.label), required=False)
        for name in TIE_FIELDS:
            self.fields[name] = forms.ChoiceField(choices=[(key, key) for key in MEASURES], required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors:
            order = dict.fromkeys(given[name] for name in TIE_FIELDS if given[name])
            given["scoring"] = {key: given[key] for key in ITEMS}
            given["ranking"] = Ranking(given["by_average"], given["least_games"] or 0, list(order)).dump()


def data_of(competition: Competition) -> dict[str, str]:
    ranking = Ranking(**competition.ranking)
    return {
        "title": competition.name,
        **{key: str(as_points(halves)) for key, halves in in_full(competition.scoring).items()},
        "by_average": "1" if ranking.by_average else "",
        "least_games": str(ranking.least_games or ""),
        **dict.fromkeys(TIE_FIELDS, ""),
        **dict(zip(TIE_FIELDS, ranking.tie_breaks, strict=False)),
    }


def fields_of(data: Mapping[str, Any]) -> dict[str, Any]:
    """The context of `clubs/scheme_fields.html`."""
    rows = {key: (key, gettext(item.label), data[key]) for key, item in ITEMS.items()}
    return {
        "data": data,
        "items": [row for key, row in rows.items() if key not in SKILLS],
        "skills": [rows[key] for key in SKILLS],
        "tie_breaks": [(name, data[name]) for name in TIE_FIELDS],
        "measures": [(key, gettext(measure.label)) for key, measure in MEASURES.items()],
    }


def rescoring(
    competition: Competition, new: Mapping[str, int], games: QuerySet[ClubGame], posted: Mapping[str, Any]
) -> dict[str, Any]:
    """The context of `clubs/rescore.html`, or nothing if no played game would be rescored or she has confirmed it."""
    old = in_full(competition.scoring)
    # The confirm button posts the scoring that it was shown for, so a further edit needs a new confirmation.
    offer = " ".join(map(str, new.values()))
    if new == old or posted.get("rescore") == offer or not (played := ledger.with_result(games).count()):
        return {}
    changes = [(ITEMS[key].label, signed(old[key]), signed(new[key])) for key in ITEMS if old[key] != new[key]]
    return {"games": played, "changes": changes, "offer": offer}


def in_lines(competition: Competition) -> list[tuple[str, int]]:
    """Each item's label and half points, without the skills that earn nothing."""
    scoring = in_full(competition.scoring)
    return [(ITEMS[key].label, halves) for key, halves in scoring.items() if halves or key not in SKILLS]
