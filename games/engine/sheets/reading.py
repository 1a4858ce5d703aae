"""Parses and validates a sheet's JSON. Every error of form is raised here, before any move is played."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ..boards import Deal, check_deal, check_rules
from ..flow_versions import FIRST_FLOW, FLOWS
from ..house_rules import HouseRules
from ..prompts import JUDGE
from ..typed_text import normalized
from ..verbs import ELECT, VERBS, VOTE
from ..words import Line, RefusedError, _

T = TypeVar("T")
FORMAT = 1
MOST_BYTES = 1_000_000
MOST_ROUNDS = 50
MOST_MOVES = 500  # In each half of a round. It also caps the lists of cards and of seats.
MOVE_FIELDS = {"do", "by", "to", "option", "ballots", "in", "with", "during", "at", "after"}


class SheetError(Exception):
    """A sheet is refused. `line` says why, and `round` counts its rounds from 1, if the fault is in one."""

    def __init__(self, line: Line, round_number: int | None = None) -> None:
        super().__init__(line.text)
        self.line, self.round = line, round_number


class _Object(dict[str, Any]):
    """A JSON object that also keeps its pairs as written, since a dict holds only the last of a repeated key."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


@dataclass(eq=False)
class Move:
    written: str
    verb: str
    by: int
    to: tuple[int, ...]
    option: str | None
    ballots: dict[int, int | None]
    in_election: bool
    with_gift: bool
    moment: tuple[str, int | None] | None  # For an exported correction: the step's name and its `at`.
    refusal: Line | None = None  # Why it was last found illegal.
    after: tuple[int, ...] = ()  # The seats whose delayed deaths come before this move.


@dataclass
class Round:
    minute: int = 1
    night: list[Move] = field(default_factory=list)
    day: list[Move] = field(default_factory=list)


@dataclass
class Sheet:
    """A sheet whose form has been checked. Whether its moves are legal shows only when it is replayed."""

    deal: Deal
    rules: HouseRules
    seed: int
    rounds: list[Round]
    flow: int = FIRST_FLOW  # The edition of the flow whose steps the sheet's corrections name.


def read(content: bytes) -> Sheet:
    """Reads a sheet's file, or raises `SheetError` if its form, board or house rules are wrong."""
    with _faults_in(None):
        if len(content) > MOST_BYTES:
            raise RefusedError(_("A sheet can be at most 1 MB."))
        try:
            data = json.loads(content, object_pairs_hook=_Object)
        except RecursionError:
            raise RefusedError(_("This is nested too deeply to be a sheet.")) from None
        except ValueError as error:
            raise RefusedError(_("This is not valid JSON: {name}."), name=str(error)) from None
        data = _fields(data, "sheet")
        if _number(data.get("format", FORMAT), "format") != FORMAT:
            raise RefusedError(_("Only sheets of format 1 can be read."))
        deal = Deal(_words(data.get("seats"), "seats"), _words(data.get("spares", []), "spares"))
        check_deal(deal)
        rules = HouseRules.load(
            {key: _setting(value) for key, value in _fields(data.get("rules", _Object([])), "rules").items()}
        )
        check_rules(deal.seats + deal.spares, rules)
        seed = _number(data.get("seed", 0), "seed")
        flow = _number(data.get("flow", FIRST_FLOW), "flow")
        if flow not in FLOWS:
            raise RefusedError(_("This game was played with a newer version of the app."))
        written = _list(data.get("rounds"), "rounds", MOST_ROUNDS)
    rounds = []
    for number, entry in enumerate(written, 1):
        with _faults_in(number):
            rounds.append(_round(_fields(entry, "round")))
    return Sheet(deal, rules, seed, rounds, flow)


@contextmanager
def _faults_in(round_number: int | None) -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        raise SheetError(refusal.line, round_number) from None


def _round(data: dict[str, Any]) -> Round:
    _known_fields(data, {"minute", "night", "day"})
    minute = _number(data.get("minute", 1), "minute")
    if not 0 <= minute <= 59:
        raise RefusedError(_("The minute must be from 0 to 59."))
    night, day = ([_move(entry) for entry in _list(data.get(half, []), half, MOST_MOVES)] for half in ("night", "day"))
    return Round(minute, night, day)


def _move(entry: Any) -> Move:
    data = _fields(entry, "move")
    _known_fields(data, MOVE_FIELDS)
    verb = _word(data.get("do"), "do")
    if verb not in VERBS:
        raise RefusedError(_("There is no move called {name}."), name=verb)
    if ("ballots" in data and verb not in (VOTE.key, ELECT.key)) or (verb in (VOTE.key, ELECT.key) and "to" in data):
        raise RefusedError(_("Votes, and only votes, are written as ballots."))
    if "in" in data and _word(data["in"], "in") != "election":
        raise RefusedError(_("The only value of `in` is `election`."))
    if "with" in data and _word(data["with"], "with") != "gift":
        raise RefusedError(_("The only value of `with` is `gift`."))
    ballots = _keyed(data.get("ballots", _Object([])), "ballots", _number)
    move = Move(
        written="",
        verb=verb,
        by=_number(data.get("by", JUDGE), "by"),
        to=tuple(_number(seat, "to") for seat in _list(data.get("to", []), "to", MOST_MOVES)),
        option=_word(data["option"], "option") if "option" in data else None,
        ballots={voter: None if to is None else _number(to, "ballots") for voter, to in ballots.items()},
        in_election="in" in data,
        with_gift="with" in data,
        moment=(_word(data["during"], "during"), _number(data["at"], "at") if "at" in data else None)
        if "during" in data
        else None,
        after=tuple(_number(seat, "after") for seat in _list(data.get("after", []), "after", MOST_MOVES)),
    )
    move.written = json.dumps(data, ensure_ascii=False)
    return move


def _typed(value: Any, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise RefusedError(_("`{name}` is missing or has the wrong form."), name=name)
    return value


def _list(value: Any, name: str, most: int) -> list[Any]:
    if len(_typed(value, list, name)) > most:
        raise RefusedError(_("`{name}` can have at most {n} entries."), name=name, n=most)
    return list(value)


def _keyed(value: Any, name: str, read_key: Callable[[str, str], T]) -> dict[T, Any]:
    """A JSON object with its keys read by `read_key`. Two keys that read the same are refused."""
    items: dict[T, Any] = {}
    for written, item in _typed(value, _Object, name).pairs:
        if (key := read_key(written, name)) in items:
            raise RefusedError(_("The key `{name}` is given twice. Keep one of them."), name=str(key))
        items[key] = item
    return items


def _fields(value: Any, name: str) -> dict[str, Any]:
    """The fields of a JSON object. One whose value is null counts as absent."""
    return {key: item for key, item in _keyed(value, name, _word).items() if item is not None}


def _known_fields(data: dict[str, Any], known: set[str]) -> None:
    """Refuses unknown fields, since a misspelt one would silently drop moves."""
    if unknown := sorted(data.keys() - known):
        raise RefusedError(_("`{name}` is not a field of a round or a move."), name=unknown[0])


def _word(value: Any, name: str) -> str:
    return normalized("NFKC", _typed(value, str, name)).strip().lower()


def _words(value: Any, name: str) -> tuple[str, ...]:
    return tuple(_word(item, name) for item in _list(value, name, MOST_MOVES))


def _number(value: Any, name: str) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    try:  # Python would read "1_5" as 15.
        return int(str(value) if isinstance(value, int | str) and "_" not in str(value) else "")
    except ValueError:
        raise RefusedError(_("`{name}` needs whole numbers."), name=name) from None


def _setting(value: Any) -> Any:
    if not isinstance(value, str | float):
        return value
    word = _word(str(value).removesuffix(".0"), "rules")
    return {"true": True, "false": False, "1": 1, "1.5": 1.5, "2": 2}.get(word, word)
