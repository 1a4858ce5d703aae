"""Forms for the POST requests of a room's page."""

from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import NameForm, SeatField
from games.engine.boards import MOST_PLAYERS


class EnterForm(NameForm):
    number = SeatField(required=False)
    is_new = forms.BooleanField(required=False)


class UndoForm(forms.Form):
    first = forms.IntegerField(
        error_messages=dict.fromkeys(("required", "invalid"), gettext_lazy("Pick the step to take back."))
    )
    seen = forms.CharField(required=False)  # The `undo_steps.version` of the list that the judge saw.


class AnswerForm(forms.Form):
    key = forms.CharField(required=False)
    to = forms.TypedMultipleChoiceField(
        coerce=int,
        choices=lambda: [(seat, seat) for seat in range(1, MOST_PLAYERS + 1)],  # A list would be copied for each tap.
        required=False,
        error_messages={"invalid_choice": gettext_lazy("Pick one of the seats.")},
    )
    option = forms.CharField(required=False)  # One of the prompt's options, or `pass` or `yes`.
    tentative = forms.BooleanField(required=False)
