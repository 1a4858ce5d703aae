"""The forms for a tournament and its stages."""

from django import forms
from django.utils.translation import gettext_lazy

from games.clubs import schemes
from games.clubs.forms import DayField
from games.common.fields import CountField, TextField
from games.engine.boards import FEWEST_PLAYERS
from games.engine.typed_text import normalized
from games.models import MOST_TABLES, TITLE_LENGTH, Tournament
from games.tournaments.entrants import MOST_ENTRANTS
from games.tournaments.planning import MOST_ROUNDS


class PercentField(CountField):
    def to_python(self, value: str | None) -> int | None:
        return super().to_python(normalized("NFKC", value or "").strip().removesuffix("%"))


class FinalistsField(CountField):
    """Zero is the same as blank: no final."""

    def to_python(self, value: str | None) -> int | None:
        return super().to_python(value) or None


class NewTournamentForm(forms.Form):
    title = TextField(TITLE_LENGTH)
    day = DayField(required=False)
    rounds = CountField(gettext_lazy("Rounds"), 1, MOST_ROUNDS)
    finalists = FinalistsField(gettext_lazy("Players in the final"), FEWEST_PLAYERS, MOST_ENTRANTS, required=False)
    in_season = forms.BooleanField(required=False)


class StageForm(forms.Form):
    title = TextField(TITLE_LENGTH)


class CutForm(StageForm):
    size = CountField(gettext_lazy("How many go through"), FEWEST_PLAYERS, MOST_ENTRANTS)
    carried_percent = PercentField(gettext_lazy("Percentage of points kept"), 0, 100, required=False)


class SettingsForm(schemes.SchemeForm):
    day = DayField()
    in_season = forms.BooleanField(required=False)
    most_tables = CountField(gettext_lazy("Tables, at most"), 1, MOST_TABLES)


def settings_data(tournament: Tournament) -> dict[str, str]:
    own = {"day": str(tournament.day), "in_season": "1" if tournament.in_season else ""}
    return schemes.data_of(tournament) | own | {"most_tables": str(tournament.most_tables)}
