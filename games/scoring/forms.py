"""The forms for points, fouls and awards."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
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


def signed_by_button(posted: Mapping[str, Any], field: str, halves: int) -> int:
    """Typed half points, with the sign of the button that sent them. A typed sign must agree with it."""
    is_bonus = "bonus" in posted
    if is_bonus and halves < 0:
        raise forms.ValidationError(gettext("You typed a minus. Tap Deduct, or leave the minus out."))
    if not is_bonus and without_padding(posted.get(field, "")).startswith("+"):
        raise forms.ValidationError(gettext("You typed a plus. Tap Add, or leave the plus out."))
    return halves if is_bonus else -abs(halves)


class FoulForm(forms.Form):
    """A button posts `cost`, which is negative for a bonus, or a club's own `item`. Or `other_cost` is typed."""

    number = SeatField()
    reason = forms.ChoiceField(choices=[(key, key) for key in REASONS], required=False)
    words = TextField(REASON_LENGTH, required=False)
    cost = HalvesField(label=gettext_lazy("Points"), required=False)
    other_cost = HalvesField(label=gettext_lazy("Points"), required=False)
    seen = forms.IntegerField(required=False, min_value=0, max_value=10**6)  # The amendment count at render time.

    def __init__(self, posted: QueryDict) -> None:
        if "item" in posted:  # It holds the cost that its button showed, in case the club has changed it since.
            posted, (cost, _space, name) = posted.copy(), posted.get("item", "").partition(" ")
            posted.update({"cost": cost, "words": name, "reason": "", "other_cost": ""})
        super().__init__(posted)

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if not (given["reason"] or given["words"]):
            raise forms.ValidationError(gettext("Pick a reason, or type your own."))
        if self.data.get("cost"):
            given["halves"] = given["cost"]
        elif given["other_cost"]:
            given["halves"] = -signed_by_button(self.data, "other_cost", given["other_cost"])
        else:
            raise forms.ValidationError(gettext("Tap Warning, or say how many points."))


class AwardsForm(forms.Form):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.fields.update({award: SeatField(required=False) for award in AWARDS})


class MvpForm(forms.Form):
    number = SeatField(required=False)
