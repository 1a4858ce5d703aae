"""The fields that a note posts."""

from django import forms

from games.common.fields import LineField, SeatField
from games.models import NOTE_LENGTH


class NoteForm(forms.Form):
    """Posts either a mark (`kind` and `value`) or the note's `line` of free text."""

    game = forms.CharField(required=False)
    number = SeatField()
    kind = forms.CharField(required=False)
    value = forms.CharField(required=False)
    off = forms.BooleanField(required=False)
    line = LineField(NOTE_LENGTH, required=False)
