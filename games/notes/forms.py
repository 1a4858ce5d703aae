"""The fields that a note posts."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import SeatField
from games.common.names import clean_name
from games.models import NOTE_LENGTH


class LineField(forms.CharField):
    def __init__(self) -> None:
        messages = {"max_length": gettext_lazy("A note can have at most 40 characters.")}
        super().__init__(max_length=NOTE_LENGTH, required=False, error_messages=messages)

    def to_python(self, value: Any) -> str:
        return clean_name(value or "")


class NoteForm(forms.Form):
    """Either a mark, which is a kind with a value, or else the line."""

    game = forms.CharField(required=False)
    number = SeatField()
    kind = forms.CharField(required=False)
    value = forms.CharField(required=False)
    off = forms.BooleanField(required=False)
    line = LineField()
