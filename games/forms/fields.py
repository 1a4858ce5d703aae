"""What people type, cleaned the way they really type it."""

import re
import unicodedata
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.engine.boards import MOST_PLAYERS
from games.engine.words import RefusedError
from games.models import NAME_LENGTH
from games.wording.names import clean_name

F = TypeVar("F", bound=forms.Form)


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()


def code_in(pasted: str) -> str:
    """The room code that was typed, or the one in a room's link, which a chat may have wrapped in other words."""
    link = re.search(r"/r/([a-z0-9]+)", unicodedata.normalize("NFKC", pasted[:1000]), re.IGNORECASE)
    return clean_code(link[1] if link else pasted)


def token_in(pasted: str) -> str:
    """The token of a link that moves something to a device, whichever address the link names."""
    plain = unicodedata.normalize("NFKC", pasted[:1000])
    link = re.search(r"/t/(?:\w+/open/#)?([\w-]{1,32})(?![\w-])", plain, re.ASCII)
    return link[1] if link else ""


def id_in(typed: str) -> int:
    """The row that a form names. Anything that cannot be an id gives 0, which names none."""
    return int(typed) if typed.isdecimal() and len(typed) < 18 else 0


def ids_in(typed: list[str]) -> list[int]:
    return [id_in(text) for text in typed]


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        messages = {
            "required": gettext_lazy("Type a name first."),
            "max_length": gettext_lazy("A name can have at most 20 characters."),
        }
        super().__init__(max_length=NAME_LENGTH, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        return clean_name(value or "")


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
