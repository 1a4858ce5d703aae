"""Form fields and parsers that normalise typed or pasted input."""

import re
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from games.common.names import clean_name
from games.engine.boards import MOST_PLAYERS
from games.engine.typed_text import normalized
from games.engine.words import RefusedError
from games.models import CODE_ALPHABET, CODE_LENGTH, NAME_LENGTH

F = TypeVar("F", bound=forms.Form)

_LETTER = f"[{CODE_ALPHABET}]"
_LINKED_CODE = re.compile(r"/R/([A-Z0-9]+)")
_LABELLED_CODE = re.compile(
    rf"(?:CODE|ROOM|房间|[号码])(?: IS|是)?\W*((?:{_LETTER}[ -]?){{{CODE_LENGTH}}})(?<![ -])(?![A-Z0-9])"
)
_LONE_CODE = re.compile(rf"(?<![A-Z0-9]){_LETTER}{{{CODE_LENGTH}}}(?![A-Z0-9])")


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, normalized("NFKC", typed[:100]))).upper()


def code_in(pasted: str) -> str:
    """The room code in typed or pasted text. Tries a room link, then a label such as "code:", then a bare code."""
    plain = normalized("NFKC", pasted[:1000]).upper()
    found = _LINKED_CODE.findall(plain) or _LABELLED_CODE.findall(plain) or _LONE_CODE.findall(plain)
    codes = set(map(clean_code, found))
    return codes.pop() if len(codes) == 1 else clean_code(pasted)


def page_in(pasted: str) -> str:
    """The path of the club, event or debrief link in pasted text, whatever the link's host, or "" if there is none."""
    link = re.search(r"/[cem]/[\w-]{16,32}(?![\w-])", normalized("NFKC", pasted[:1000]), re.ASCII)
    return f"{link[0]}/" if link else ""


def token_in(pasted: str) -> str:
    """The token of the handover link in pasted text, whatever the link's host, or "" if there is none."""
    plain = normalized("NFKC", pasted[:1000])
    link = re.search(r"/t/(?:\w+/open/#)?([\w-]{1,32})(?![\w-])", plain, re.ASCII)
    return link[1] if link else ""


def id_in(typed: str) -> int:
    """Parses a posted primary key. Invalid input gives 0, which matches no row."""
    return int(typed) if typed.isdecimal() and len(typed) < 18 else 0


def ids_in(typed: list[str]) -> list[int]:
    return [id_in(text) for text in typed]


class TextField(forms.CharField):
    """One line of text, stripped of invisible characters."""

    too_long = gettext_lazy("That is too long: at most %(limit_value)d characters.")

    def __init__(self, most: int = NAME_LENGTH, **options: Any) -> None:
        messages = {"required": gettext_lazy("Type a name first."), "max_length": self.too_long}
        super().__init__(max_length=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        return clean_name(value or "")


class NameField(TextField):
    too_long = gettext_lazy("A name can have at most 20 characters.")


class LineField(TextField):
    too_long = gettext_lazy("A note can have at most 40 characters.")


class DigitsField(forms.IntegerField):
    """An integer field that also accepts full-width digits."""

    def to_python(self, value: Any) -> int | None:
        typed = normalized("NFKC", value or "").strip()
        if "_" in typed:  # Python would read "1_5" as 15.
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return super().to_python(typed)


class CountField(DigitsField):
    def __init__(self, label: Any, least: int, most: int, **options: Any) -> None:
        pattern = gettext_lazy("{item}: type a whole number from {least} to {most}.")
        refusal = format_lazy(pattern, item=label, least=least, most=most)
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), refusal)
        super().__init__(min_value=least, max_value=most, error_messages=messages, **options)


class SeatField(DigitsField):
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


class NameForm(forms.Form):
    name = NameField()


class SeatForm(forms.Form):
    number = SeatField()


def without_padding(typed: str) -> str:
    """Drops white space, but keeps one space between digits, so that "1 5" never becomes 15."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(normalized("NFKC", typed).split()))
