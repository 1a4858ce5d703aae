"""How a role words its held card: sentences that are said only on some boards, under some rules or to some readers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from .causes import Cause
from .events import ACTED, CARD_SHOWN, DAYBREAK, PACK_MET, TOOK_OVER, Event, Kind
from .house_rules import RULES, HouseRules, check_rule
from .verbs import Verb
from .words import Line, say

if TYPE_CHECKING:
    from .abilities import Role, Team


class Reader(NamedTuple):
    """All that a card's text may depend on. Its holder knows all of it, so no clause can leak a secret."""

    card: type[Role]  # The card that he believes he has.
    board: tuple[type[Role], ...]  # Each kind of card once, spares included.
    rules: HouseRules
    notes: tuple[Event, ...] = ()
    turned: Team | None = None  # The team that he has been told he has joined.
    # How the game stands, which only a tip may depend on.
    seat: int = 0
    pack: tuple[int, ...] = ()  # The living wolves whom he knows to hunt with him, himself included.
    out: frozenset[int] = frozenset()
    log: tuple[Event, ...] = ()  # The public events.

    @property
    def team(self) -> Team:
        return self.turned or self.card.team


Condition = Callable[[Reader], bool]
Clause = str | Line | Callable[[Reader], Line | None]
Text = tuple[Clause, ...]

USUAL = Line("")  # In a text on how to win, this stands for what the card would say without that text.
CARDS_ASKED_FOR: set[str] = set()  # The registry checks these keys once it has every role.


def line_of(clause: Clause, reader: Reader) -> Line | None:
    if isinstance(clause, str):
        return Line(clause)
    return clause if isinstance(clause, Line) else clause(reader)


def lines_of(text: Iterable[Clause], reader: Reader) -> tuple[Line, ...]:
    return tuple(line for clause in text if (line := line_of(clause, reader)))


def when(clause: Clause, *conditions: Condition, otherwise: Clause | None = None) -> Clause:
    """A clause that is said only if all the conditions hold."""

    def choose(reader: Reader) -> Line | None:
        chosen = clause if all(holds(reader) for holds in conditions) else otherwise
        return None if chosen is None else line_of(chosen, reader)

    return choose


def naming(text: str, *keys: str) -> Clause:
    """A sentence about other cards, said only if one is on the board. `{roles}` lists those that are."""
    CARDS_ASKED_FOR.update(keys)

    def name(reader: Reader) -> Line | None:
        present = [card.key for card in reader.board if card.key in keys]
        return say(text, roles=present) if present else None

    return name


def on_board(*keys: str) -> Condition:
    """Any of these cards is on the board."""
    CARDS_ASKED_FOR.update(keys)
    return lambda reader: any(card.key in keys for card in reader.board)


def rule_is(key: str, value: Any = True) -> Condition:
    """The house rule has this value. An unknown rule or value raises `ValueError`, so that it fails at import."""
    check_rule(key)
    if value not in RULES[key].values:
        raise ValueError(f"the house rule {key!r} has no value {value!r}")
    return lambda reader: bool(reader.rules[key] == value)


def may_die_of(cause: Cause) -> Condition:
    """A card on the board has this cause in its `kills_by`."""
    return lambda reader: any(cause in card.kills_by for card in reader.board)


def told(kind: Kind) -> Condition:
    """The reader has been told of such an event."""
    return lambda reader: any(note.is_a(kind) for note in reader.notes)


def announced(kind: Kind) -> Condition:
    """The table has been told of such an event."""
    return lambda reader: any(event.is_a(kind) for event in reader.log)


def _acts(reader: Reader, verb: Verb) -> list[Event]:
    """His card's own acts by night. Those by day are not among his notes."""
    acts = (note for note in reader.notes if note.is_a(ACTED) and note.data["verb"] == verb.key)
    return [act for act in acts if act.data["by"] == reader.seat and not act.data.get("gift")]


def has_left(verb: Verb, uses: int = 1) -> Condition:
    """The reader has not yet spent all his uses of this night act. A card that he took over may have none."""
    return lambda reader: len(_acts(reader, verb)) < uses and not told(TOOK_OVER)(reader)


def picks_are_in(verb: Verb) -> Condition:
    """Nobody whom the reader has picked with this night act is out."""
    return lambda reader: all(reader.out.isdisjoint(act.data["to"]) for act in _acts(reader, verb))


def all_in(kind: Kind) -> Condition:
    """Nobody whom such an event has named to the reader is out."""
    return lambda reader: all(reader.out.isdisjoint(note.data["seats"]) for note in reader.notes if note.is_a(kind))


def has_teammates(reader: Reader) -> bool:
    return len(reader.pack) > 1


def knows_a_living_wolf(reader: Reader) -> bool:
    """A pack wolf whom the reader has been shown is still in."""
    met = {seat for note in reader.notes if note.is_a(PACK_MET) for seat in note.data["seats"]}
    return bool(met - reader.out - {reader.seat})


def is_hidden(reader: Reader) -> bool:
    """The table has not seen the reader's card."""
    return not any(event.is_a(CARD_SHOWN) and event.data["seat"] == reader.seat for event in reader.log)


def before_day_1(reader: Reader) -> bool:
    return not any(event.is_a(DAYBREAK) and event.data["n"] for event in reader.log)


def has_turned(reader: Reader) -> bool:
    return reader.turned is not None


def unless(condition: Condition) -> Condition:
    return lambda reader: not condition(reader)
