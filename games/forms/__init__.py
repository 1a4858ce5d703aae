"""Reads what people type and post. The names below were released under this path."""

from games.forms.fields import NameField, SeatField, clean_code, cleaned
from games.forms.taps import AnswerForm, EnterForm, MvpForm, NameForm, SeatForm, UndoForm

__all__ = [
    "AnswerForm",
    "EnterForm",
    "MvpForm",
    "NameField",
    "NameForm",
    "SeatField",
    "SeatForm",
    "UndoForm",
    "clean_code",
    "cleaned",
]
