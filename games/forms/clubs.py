"""What an organiser or a judge types about a club, a season or a foul."""

import re
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.clubs.models import REASON_LENGTH, TITLE_LENGTH, Season
from games.clubs.scoring import AWARDS, ITEMS, as_points, in_full
from games.engine.typed_text import normalized
from games.forms.fields import NameField, SeatField
from games.wording.names import clean_name
from games.wording.rulings import REASONS

MOST_POINTS = 100
NUMBER = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}))(?:分|points?|pts?)?", re.ASCII | re.IGNORECASE)
# The dashes that stand for a minus, and what an input method or another country puts for a decimal point.
PUNCTUATION = str.maketrans("−–—,。", "---..")
DAY_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日", "%Y %m %d", "%Y%m%d")
YEARS = range(2000, 2200)


def _without_padding(typed: str) -> str:
    """Drops white space, but keeps one space between digits, so that "1 5" never becomes 15."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(normalized("NFKC", typed).split()))


class TextField(forms.CharField):
    def __init__(self, most: int, **options: Any) -> None:
        messages = {
            "required": gettext_lazy("Type a name first."),
            "max_length": gettext_lazy("That is too long: at most %(limit_value)d characters."),
        }
        super().__init__(max_length=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        return clean_name((value or "")[:1000])


class HalvesField(forms.Field):
    """Points as typed, which it gives as a whole number of halves. Blank is 0."""

    def to_python(self, value: Any) -> int:
        typed = _without_padding((value or "").replace("½", ".5")).translate(PUNCTUATION)
        # In "1,000" the comma may well set off thousands.
        number = None if re.search(r"\.000", typed) else NUMBER.fullmatch(typed or "0")
        halves = Decimal(number[1]) * 2 if number else None
        if halves is None or halves % 1 or abs(halves) > 2 * MOST_POINTS:
            refusal = gettext("{item}: type whole or half points from −{n} to {n}, such as 1.5.")
            raise forms.ValidationError(refusal.format(item=self.label, n=MOST_POINTS))
        return int(halves)


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        messages = dict.fromkeys(("required", "invalid"), gettext_lazy("Type a date year first, such as 2027-03-01."))
        super().__init__(input_formats=DAY_FORMATS, error_messages=messages, **options)

    def to_python(self, value: Any) -> date | None:
        typed = _without_padding(value or "")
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
    """A season as the fields of its form."""
    points = {key: str(as_points(halves)) for key, halves in in_full(season.scoring).items()}
    return {"title": season.name, "first_day": str(season.first_day), "last_day": str(season.last_day or ""), **points}


class FoulForm(forms.Form):
    """A button gives the cost, or else it is typed. A deduction may be written with its minus or without."""

    number = SeatField()
    reason = forms.ChoiceField(choices=[(key, key) for key in REASONS], required=False)
    words = TextField(REASON_LENGTH, required=False)
    cost = HalvesField(label=gettext_lazy("Deduction"), required=False)
    other_cost = HalvesField(label=gettext_lazy("Deduction"), required=False)
    seen = forms.IntegerField(required=False, min_value=0, max_value=10**6)  # Amendments when the form was drawn.

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if not (given["reason"] or given["words"]):
            raise forms.ValidationError(gettext("Pick a reason, or type your own."))
        if not (self.data.get("cost") or given["other_cost"]):
            raise forms.ValidationError(gettext("Tap Warning, or say how many points to deduct."))
        given["halves"] = abs(given["cost"] if self.data.get("cost") else given["other_cost"])


class AwardsForm(forms.Form):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.fields.update({award: SeatField(required=False) for award in AWARDS})
