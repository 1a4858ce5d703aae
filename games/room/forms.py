"""The fields that each tap in a room posts."""

from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import NameForm, SeatField
from games.engine.boards import MOST_PLAYERS


class EnterForm(NameForm):
    number = SeatField(required=False)


class UndoForm(forms.Form):
    first = forms.IntegerField(
        error_messages=dict.fromkeys(("required", "invalid"), gettext_lazy("Pick the step to take back."))
    )
    seen = forms.CharField(required=False)  # The version of the list from which it was picked.


class AnswerForm(forms.Form):
    key = forms.CharField(required=False)
    to = forms.TypedMultipleChoiceField(
        coerce=int,
        choices=lambda: [(seat, seat) for seat in range(1, MOST_PLAYERS + 1)],  # A list would be copied for each tap.
        required=False,
        error_messages={"invalid_choice": gettext_lazy("Pick one of the seats.")},
    )
    option = forms.CharField(required=False)  # `pass` and `yes` beside the prompt's own.
    tentative = forms.BooleanField(required=False)
