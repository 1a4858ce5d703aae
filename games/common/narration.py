"""Turns the engine's lines and events into sentences in the active language."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any
from unicodedata import east_asian_width

from django.utils.text import capfirst
from django.utils.translation import get_language, gettext

from games.engine.causes import CAUSES
from games.engine.events import Event
from games.engine.flow.victory import REASONS, WINNERS
from games.engine.presets import PRESETS
from games.engine.prompts import Command
from games.engine.roles import ROLES
from games.engine.verbs import OPTIONS, VERBS
from games.engine.words import Line, _

_card_names: ContextVar[tuple[tuple[str, str], ...]] = ContextVar("card_names", default=())


@contextmanager
def on_board(preset: str) -> Iterator[None]:
    """Within this context, roles use the preset's own names for them. An unknown preset means the usual names."""
    token = _card_names.set(PRESETS[preset].card_names if preset in PRESETS else ())
    try:
        yield
    finally:
        _card_names.reset(token)


def translated(message: str) -> str:
    """Like `gettext`, but a role's name is replaced by the name that the `on_board` preset gives it, if any."""
    return gettext(next((name for key, name in _card_names.get() if ROLES[key].name == message), message))


def sentence(line: Line) -> str:
    return _sentence(line, get_language(), _card_names.get())


@lru_cache(maxsize=8192)
def _sentence(line: Line, language: str | None, card_names: object) -> str:
    """`language` and `card_names` are parameters only so that they are part of the cache key."""
    text = translated(line.text)
    filled = text.format_map({name: fill(name, value) for name, value in line.args if f"{{{name}}}" in text})
    return str(capfirst(filled))


def tell(events: Iterable[Event]) -> list[str]:
    return [sentence(line) for event in events if (line := event.line)]


def paragraph(sentences: Iterable[str]) -> str:
    """Joins sentences with spaces, except after full-width Chinese punctuation, which needs none."""
    return re.sub("(?<=[。！？：]) ", "", " ".join(map(str, sentences)))


def columns(text: str) -> int:
    """About how wide a text is set, in letters. A Chinese character takes two."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def when(round_number: int, night: bool) -> str:
    if round_number == 0:
        return gettext("Opening day")
    return (gettext("Night {n}") if night else gettext("Day {n}")).format(n=round_number)


def seat_name(seat: int) -> str:
    return gettext("seat {n}").format(n=seat)


def person(seat: int, name: str) -> str:
    """A player by number and name, as in "5号 丸子"."""
    return gettext("seat {n}, {name}").format(n=seat, name=name)


def seat_names(seats: Iterable[int]) -> str:
    seats = list(seats)
    if len(seats) <= 1:
        return seat_name(seats[0]) if seats else gettext("nobody")
    return gettext("seats {n}").format(n=listing(map(str, seats)))


def listing(items: Iterable[str]) -> str:
    return gettext(", ").join(items)


def role_name(key: str) -> str:
    return translated(ROLES[key].name)


def option_name(key: str) -> str:
    if key in OPTIONS:
        return gettext(OPTIONS[key])
    if key in WINNERS:
        return gettext(WINNERS[key])
    return role_name(key) if key in ROLES else gettext(VERBS[key].label)


def choice_name(command: Command) -> str:
    if command.passed:
        return gettext(VERBS[command.verb].no)
    parts = [seat_names(command.to)] if command.to else []
    return listing([*parts, *([option_name(command.option)] if command.option else [])]) or gettext("Yes")


def winner_line(key: str) -> str:
    return gettext(WINNERS[key]) if key in WINNERS else gettext("{role} wins alone.").format(role=role_name(key))


def why_line(key: str) -> str:
    return gettext(REASONS.get(key) or ROLES[key].triumph)


def _result(key: str) -> str:
    return {"wolf": gettext("a wolf"), "good": gettext("good")}.get(key) or role_name(key)


def ballot_groups(ballots: Iterable[Iterable[Any]]) -> dict[int | None, list[int]]:
    """Voters by their choice: the most voted first, abstainers last."""
    groups: dict[int | None, list[int]] = {}
    for voter, target in ballots:
        groups.setdefault(target, []).append(voter)
    return dict(sorted(groups.items(), key=lambda group: (group[0] is None, -len(group[1]), group[0])))


def _by_choice(ballots: Iterable[Iterable[Any]], for_seat: str, for_nobody: str, who: str) -> str:
    """Words each group of voters with one of the two patterns, in which they are the placeholder named `who`."""
    return gettext("; ").join(
        gettext(for_seat if target else for_nobody).format(**{who: seat_names(voters)}, seat=seat_name(target or 0))
        for target, voters in ballot_groups(ballots).items()
    )


def _totals(totals: Iterable[Sequence[Any]]) -> str:
    ranked = sorted(totals, key=lambda total: -total[1])
    return gettext("; ").join(
        gettext("{n} for {seat}").format(seat=seat_name(seat), n=f"{votes:g}") for seat, votes in ranked
    )


# The formatter of each message placeholder, by name. Any other placeholder is a number (`n`, `n_…`) or seats.
FIELDS: dict[str, Callable[[Any], str]] = {
    "role": role_name,
    "roles": lambda keys: listing(map(role_name, keys)),
    "result": _result,
    "option": option_name,
    "verb": lambda key: gettext(VERBS[key].label),
    "causes": lambda keys: listing(gettext(CAUSES[key].label) for key in keys),
    "ways": lambda phrases: gettext(" or ").join(map(gettext, phrases)),
    "winner": winner_line,
    "why": why_line,
    "ballots": lambda ballots: _by_choice(ballots, _("{voters} for {seat}"), _("{voters} abstained"), "voters"),
    "totals": _totals,
    "picks": lambda picks: _by_choice(picks, _("{wolves} for {seat}"), _("{wolves} for nobody"), "wolves"),
    "who": translated,
    "other_name": str,
    "reason": sentence,
    "name": str,
    "choices": str,
}


def holds_seats(name: str) -> bool:
    return name not in FIELDS and name != "n" and not name.startswith("n_")


def fill(name: str, value: Any) -> str:
    if holds_seats(name):
        return seat_name(value) if isinstance(value, int) else seat_names(value)
    return FIELDS.get(name, str)(value)
