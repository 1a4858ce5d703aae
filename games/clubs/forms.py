"""The forms for a club, its seasons and its own items."""

from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.clubs import schemes
from games.common.fields import NameField, TextField, without_padding
from games.engine.typed_text import normalized
from games.models import TITLE_LENGTH, Season
from games.scoring.forms import HalvesField, signed_by_button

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


class SeasonForm(schemes.SchemeForm):
    first_day = DayField()
    last_day = DayField(required=False)


def season_data(season: Season) -> dict[str, str]:
    return schemes.data_of(season) | {"first_day": str(season.first_day), "last_day": str(season.last_day or "")}


class DayForm(forms.Form):
    day = DayField(required=False)


class OwnItemForm(forms.Form):
    name = NameField()
    points = HalvesField(label=gettext_lazy("Points"), required=False)

    def clean_points(self) -> int:
        if not (halves := self.cleaned_data["points"]):
            raise forms.ValidationError(gettext("Say how many points it is worth."))
        return signed_by_button(self.data, "points", halves)
