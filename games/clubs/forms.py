"""The forms for a club and its seasons."""

from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.common.fields import NameField, TextField, without_padding
from games.engine.typed_text import normalized
from games.models import TITLE_LENGTH, Season
from games.scoring.forms import HalvesField
from games.scoring.point_rules import ITEMS, as_points, in_full

DAY_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日", "%Y %m %d", "%Y%m%d")
YEARS = range(2000, 2200)


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        messages = dict.fromkeys(("required", "invalid"), gettext_lazy("Type a date year first, such as 2027-03-01."))
        super().__init__(input_formats=DAY_FORMATS, error_messages=messages, **options)

    def to_python(self, value: Any) -> date | None:
        typed = without_padding(value or "")
        day = super().to_python(typed)
        is_ambiguous = typed.isdecimal() and len(typed) < len("20270111")  # 2027111 may be in January or November.
        if day and (is_ambiguous or day.year not in YEARS):
            raise forms.ValidationError(self.error_messages["invalid"])
        return day


@cache
def _time_zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones()}


def time_zone_called(typed: str) -> str | None:
    return _time_zones().get("_".join(normalized("NFKC", typed).split()).casefold())


class NewClubForm(forms.Form):
    title = TextField(TITLE_LENGTH)
    name = NameField()


class ClubForm(forms.Form):
    title = TextField(TITLE_LENGTH)
    time_zone = forms.CharField(required=False)

    def clean_time_zone(self) -> str:
        if zone := time_zone_called(self.cleaned_data["time_zone"]):
            return zone
        raise forms.ValidationError(gettext("Type a time zone such as Asia/Shanghai."))


class SeasonForm(forms.Form):
    title = TextField(TITLE_LENGTH)
    first_day = DayField()
    last_day = DayField(required=False)

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        for key, item in ITEMS.items():
            self.fields[key] = HalvesField(label=gettext(item.label), required=False)


def season_data(season: Season) -> dict[str, str]:
    points = {key: str(as_points(halves)) for key, halves in in_full(season.scoring).items()}
    return {"title": season.name, "first_day": str(season.first_day), "last_day": str(season.last_day or ""), **points}
