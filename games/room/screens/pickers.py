"""A prompt as a pick-then-confirm form. It is the same form for every role, real or decoy."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine.prompts import Command, Prompt
from games.engine.verbs import BADGE, RUN
from games.room.screens.fragments import fragment

YES, PASS = "yes", "pass"


class Option(NamedTuple):
    value: str
    label: str
    barred: bool = False


class Picker(NamedTuple):
    """All that the template needs to draw one question: the seats and options on offer, and how many to pick."""

    key: str
    ask: str
    candidates: str
    fewest: int
    most: int
    options: tuple[Option, ...]
    shows_picks: bool = False
    url: str = "act/"
    is_public: bool = False
    reasons: str = "{}"  # A JSON object: seat number to the reason why that seat cannot be picked.
    seat_button: str = ""  # What a public question's button says once a seat is picked. It has `{n}` for the seat.
    cast: str = ""  # The ballot that is already in, which this form would change: a seat, `YES` or `PASS`.
    place: tuple[int, int] = (1, 1)

    @property
    def needs_option(self) -> bool:
        return any(option.value != PASS for option in self.options)

    def html(self, heading: str = "", everyone_else: str = "") -> SafeString:
        """Only the judge's forms have a `heading`. The contents are a separate fragment, cached across all phones."""
        shared = self._replace(key="", candidates="", reasons="")
        contents = fragment("room/picker_contents.html", picker=shared, heading=heading, everyone_else=everyone_else)
        return fragment("room/picker.html", picker=self, contents=contents)

    def on_phone(self) -> SafeString:
        """A pass goes in the dock's lesser slot, unless it is the No of a yes-or-no question."""
        is_yes_or_no = any(option.value == YES for option in self.options)
        lesser = None if is_yes_or_no else next((option for option in self.options if option.value == PASS), None)
        contents = fragment(
            "room/question.html",
            picker=self._replace(key="", candidates="", reasons="", cast=""),
            is_cast=bool(self.cast),
            options=tuple(option for option in self.options if option is not lesser),
            lesser=lesser,
            length=_length(self.ask),
        )
        return fragment("room/picker.html", picker=self, contents=contents)


def as_picked(answer: Command) -> str:
    return PASS if answer.passed else str(answer.target) if answer.to else YES


def _length(question: str) -> str:
    """A longer question is set smaller, so that every phone gives about the same light."""
    width = narration.columns(question)
    return "short" if width <= 24 else "long" if width <= 40 else "longest"


def picker(prompt: Prompt, key: str, *, veiled: bool, reasons: Mapping[int, str] | None = None) -> Picker:
    """A step with decoys is `veiled`: every phone then gets the same labels, and only the question differs."""
    options = [Option(value, narration.option_name(value), value in prompt.barred) for value in prompt.options]
    is_yes_or_no = not (prompt.options or prompt.candidates)
    if is_yes_or_no:
        options.append(Option(YES, gettext(RUN.label) if prompt.verb is RUN else gettext("Yes")))
    if veiled or prompt.may_pass:
        plain = gettext("No") if is_yes_or_no else gettext("Pass")
        is_plain = veiled or (is_yes_or_no and prompt.verb is not RUN)
        options.append(Option(PASS, plain if is_plain else gettext(prompt.verb.no), not prompt.may_pass))
    return Picker(
        key,
        narration.sentence(prompt.ask),
        ",".join(map(str, prompt.candidates)),
        prompt.fewest,
        prompt.most,
        tuple(options),
        prompt.joint,
        is_public=not veiled,
        place=prompt.place,
        reasons=json.dumps(reasons or {}, ensure_ascii=False),
        seat_button=""
        if veiled
        else gettext("Badge to seat {n}")
        if prompt.verb is BADGE
        else gettext("Vote for seat {n}"),
    )
