"""The forms for points, fouls and awards."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.common.fields import SeatField, TextField, without_padding
from games.models import REASON_LENGTH
from games.scoring.point_rules import AWARDS
from games.scoring.wording import REASONS

MOST_POINTS = 100
NUMBER = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}))(?:分|points?|pts?)?", re.ASCII | re.IGNORECASE)
# Maps the dashes typed for a minus, and the commas and 。 typed for a decimal point, to ASCII.
PUNCTUATION = str.maketrans("−–—,。", "---..")


class HalvesField(forms.Field):
    """Cleans typed points to a whole number of half points. Blank is 0."""

    def to_python(self, value: Any) -> int:
        typed = without_padding((value or "").replace("½", ".5")).translate(PUNCTUATION)
        # Refuses "1,000", where the comma is probably a thousands separator.
        number = None if re.search(r"\.000", typed) else NUMBER.fullmatch(typed or "0")
        halves = Decimal(number[1]) * 2 if number else None
        if halves is None or halves % 1 or abs(halves) > 2 * MOST_POINTS:
            refusal = gettext("{item}: type whole or half points from −{n} to {n}, such as 1.5.")
            raise forms.ValidationError(refusal.format(item=self.label, n=MOST_POINTS))
        return int(halves)


class FoulForm(forms.Form):
    """A button posts `cost`, or else `other_cost` is typed. A deduction may be written with or without its minus."""

    number = SeatField()
    reason = forms.ChoiceField(choices=[(key, key) for key in REASONS], required=False)
    words = TextField(REASON_LENGTH, required=False)
    cost = HalvesField(label=gettext_lazy("Deduction"), required=False)
    other_cost = HalvesField(label=gettext_lazy("Deduction"), required=False)
    seen = forms.IntegerField(required=False, min_value=0, max_value=10**6)  # The amendment count at render time.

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


class MvpForm(forms.Form):
    number = SeatField(required=False)
