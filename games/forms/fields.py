"""What people type, cleaned the way they really type it."""

import unicodedata
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.engine.boards import MOST_PLAYERS
from games.engine.words import RefusedError
from games.models import NAME_LENGTH

F = TypeVar("F", bound=forms.Form)
DIRECTION_MARKS = set("\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        messages = {
            "required": gettext_lazy("Type a name first."),
            "max_length": gettext_lazy("A name can have at most 20 characters."),
        }
        super().__init__(max_length=NAME_LENGTH, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        """Control and direction characters are dropped: they would scramble the text around the name."""
        words = unicodedata.normalize("NFC", value or "").split()
        name = "".join(c for c in " ".join(words) if unicodedata.category(c) != "Cc" and c not in DIRECTION_MARKS)
        return name.strip() if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


class SeatField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        messages = dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"), gettext_lazy("Pick one of the seats.")
        )
        super().__init__(min_value=1, max_value=MOST_PLAYERS, error_messages=messages, **options)


def cleaned(form_class: type[F], data: QueryDict) -> dict[str, Any]:
    form = form_class(data)
    if not form.is_valid():
        raise RefusedError("{name}", name=next(iter(form.errors.values()))[0])
    return form.cleaned_data
