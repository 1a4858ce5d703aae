"""Every line that can be said aloud, found in the source, with enough values to use each of its phrases once."""

import ast
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Any

from games.common import narration
from games.engine.boards import MOST_PLAYERS
from games.engine.causes import CAUSES
from games.engine.flow import night, victory
from games.engine.flow.schedule import HUNT
from games.engine.presets import PRESETS
from games.engine.roles import ROLES, awakened_hunter, bai_ze, masked_man, raven, white_cat
from games.engine.words import Line, say
from games.room import extra_lines
from games.room.clocks import lost_time
from games.voice.line_splitting import Phrase, phrases
from games.voice.script import GREETING

Played = tuple[Phrase, ...]

ENGINE = Path(__file__).resolve().parents[2] / "games" / "engine"
SEATS = range(1, MOST_PLAYERS + 1)
# The flow's other sentences are said aloud. These are questions on a phone, or notes for the judge alone.
UNSPOKEN_MODULES = ("decoys.py", "pack.py")
UNSPOKEN_OPENINGS = (
    "About to be announced",
    "Nobody died",
    "Speeches start beside",
    "This ends the game",
    "Walk round the table",
    "{seat} is out",
    "{seat} may ",
    "{seat} would have died",
)


def _messages(node: ast.AST, module: ast.Module | None = None) -> Iterator[str]:
    """The strings marked with `_()` in a node, and in the top-level definitions of `module` that the node names."""
    for part in ast.walk(node):
        match part:
            case ast.Call(func=ast.Name(id="_"), args=[ast.Constant(value=str(message))]):
                yield message
            case ast.Name(id=name) if module and name in (defined := _definitions(module)):
                yield from _messages(defined[name])


def _definitions(module: ast.Module) -> dict[str, ast.AST]:
    found: dict[str, ast.AST] = {}
    for statement in module.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                found[name] = value
            case ast.FunctionDef(name=name):
                found[name] = statement
    return found


def _announced(modules: list[ast.Module]) -> Iterator[str]:
    """The texts of the kinds of event that are passed to `announce` somewhere."""
    names = {
        ast.unparse(call.args[0]).removeprefix("events.")
        for module in modules
        for call in ast.walk(module)
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr == "announce"
    }
    for module in modules:
        for name, value in _definitions(module).items():
            match value:
                case ast.Call(func=ast.Name(id="Kind"), args=[_, text, *_]) if name in names:
                    if "aloud=False" not in ast.unparse(value):
                        yield from _messages(text, module)


def messages() -> list[str]:
    modules = {path: ast.parse(path.read_text(encoding="utf-8")) for path in sorted(ENGINE.rglob("*.py"))}
    of_flow = (
        message
        for path, module in modules.items()
        if path.parent.name == "flow" and path.name not in UNSPOKEN_MODULES
        for message in _messages(module)
        if message.endswith((".", "?")) and not message.startswith(UNSPOKEN_OPENINGS)
    )
    of_turns = (turn.line for card in ROLES.values() for turn in card.turns)
    others = (line.text for line in (GREETING, *vars(extra_lines).values()) if isinstance(line, Line))
    return sorted({*of_flow, *_announced(list(modules.values())), *of_turns, *others, *lost_time.EXPLANATIONS.values()})


def _called(message: str) -> list[str]:
    if message.startswith("{who}:"):
        return list(night.PARTS.values())
    calls = [(card, turn) for card in ROLES.values() for turn in card.turns]
    if "{n}" in message:  # Only a turn that several seats can have is called by number.
        holders = Counter(turn for _card, turn in calls)
        return sorted({turn.who or card.face().name for card, turn in calls if card.repeats or holders[turn] > 1})
    return sorted({HUNT.who, *(turn.who or card.face().name for card, turn in calls)})


def _seat_after(seat: int, steps: int) -> int:
    return (seat + steps - 1) % MOST_PLAYERS + 1


def _values(name: str, message: str) -> list[Any]:
    most_votes = MOST_PLAYERS + 2 + max(raven.CURSED)
    winners = [*victory.WINNERS, *(key for key, card in ROLES.items() if card.triumph)]
    statuses = (masked_man.WOUNDED, white_cat.REPRIEVED, bai_ze.LINGERING)
    known: dict[str, list[Any]] = {
        "who": _called(message),
        "n": list(SEATS if "{who}" in message else range(1, victory.VOID_DAY + 1)),
        "role": list(ROLES),
        "option": list(awakened_hunter.WAYS),
        "causes": [[key] for key, cause in CAUSES.items() if any(cause is status.kills for status in statuses)],
        "winner": winners,
        "why": [*victory.REASONS, *(key for key in winners if key in ROLES)],
        "seats": [[_seat_after(seat, 7), seat] for seat in SEATS],
        "to": [[seat] for seat in SEATS],
        "by": [_seat_after(seat, 5) for seat in SEATS],
        "seat": list(SEATS),
        "ballots": [[[_seat_after(seat, 11), seat], [_seat_after(seat, 3), None]] for seat in SEATS],
        "totals": [[[_seat_after(halves, 4), halves / 2]] for halves in range(2, 2 * most_votes)],
    }
    return known[name]


def _examples(message: str) -> Iterator[Line]:
    """Lines that use each value at least once. No phrase holds two values, so no combinations are needed."""
    names = {name for _words, name, _format, _conversion in Formatter().parse(message) if name}
    values = {name: _values(name, message) for name in sorted(names)}
    for turn in range(max(map(len, values.values()), default=1)):
        yield say(message, **{name: choices[turn % len(choices)] for name, choices in values.items()})


def every_line() -> list[Played]:
    """Lines as they are played in the active language."""
    examples = [line for message in messages() for line in _examples(message)]
    found: dict[Played, None] = {}
    for preset in ("", *(key for key, preset in PRESETS.items() if preset.card_names)):
        with narration.on_board(preset):
            found |= {tuple(phrases(line)): None for line in examples}
    return list(found)
