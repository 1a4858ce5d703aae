"""The steps of a night. They depend only on the board, the house rules and whether it is night 1."""

from dataclasses import dataclass, field, replace

from ..abilities import Role
from ..house_rules import HouseRules
from ..turns import ONE_SEAT, LeagueCall, Part, Shape, Turn
from ..words import _

HUNT = Turn("pack", Part.FIRST_HALF, _("Whom do you kill tonight?"), who=_("Werewolves"), rank=-1, by_pack=True)
# The pack names its puppet as dusk ends or, with eyes closed, at the start of its usual call.
_PUPPET_AT_DUSK = Turn(
    "puppet",
    Part.DUSK,
    _("Which neighbour of a wolf is your puppet?"),
    who=HUNT.who,
    rank=1,
    first_night_only=True,
    only="together",
    by_pack=True,
    with_rule="puppet",
)
PUPPET_TURNS = (_PUPPET_AT_DUSK, replace(_PUPPET_AT_DUSK, part=HUNT.part, rank=HUNT.rank, only="in_turn", leads=True))


@dataclass(eq=False)
class Slot:
    """One question that every phone gets. For a seat with one of these turns it is real."""

    shape: Shape
    turns: list[Turn] = field(default_factory=list)
    shared: bool = True  # False if whoever answers it might also hold another turn of the same step.


@dataclass(eq=False)
class Wave:
    """One step of the night: the turns that run at the same time, and the slots in which they are asked."""

    turns: list[Turn]
    slots: list[Slot]
    call_number: int = 0  # With eyes closed, a turn that several cards share is called once for each, by number.
    joins: bool = False  # With eyes closed, it continues the call of the step before.


def waves(board: tuple[type[Role], ...], way: str, first_night: bool | None, rules: HouseRules) -> list[Wave]:
    """The steps of night 1 or of any later night. With `first_night` None, it lists the turns of both."""
    turns = [*PUPPET_TURNS, HUNT, *(turn for card in board for turn in card.turns)]
    for turn in turns:
        turn.check()
    turns = [turn for turn in turns if turn.only in ("", way) and _comes(turn, first_night)]
    turns = [turn for turn in turns if _suits(turn, rules)]
    turns.sort(key=lambda turn: (turn.part, turn.rank))
    if way == "in_turn":
        return _calls(_in_league_order(turns, rules) if rules["call_order"] == "league" else turns)
    turns = list(dict.fromkeys(turns))
    pack_apart = any(card.borrows_turns for card in board)
    levels = (level for part in Part for level in _levels([turn for turn in turns if turn.part is part], rules))
    planned = [Wave(level, _slots(level, pack_apart)) for level in levels]
    _carry_over(planned)
    return planned


def _calls(turns: list[Turn]) -> list[Wave]:
    return [
        Wave(
            [turn],
            _slots([turn]),
            call_number=turns[: index + 1].count(turn) if turns.count(turn) > 1 else 0,
            joins=turn.joins or (index > 0 and turns[index - 1].leads),
        )
        for index, turn in enumerate(turns)
    ]


def _in_league_order(turns: list[Turn], rules: HouseRules) -> list[Turn]:
    """A turn that moves later takes along the rest of its part if they depend on it, so that no outcome changes."""
    early = [turn for turn in turns if turn.league is LeagueCall.BEFORE_PACK]
    late: list[Turn] = []
    for turn in turns:
        depends = any(_runs_alone(moved, rules) and moved.part is turn.part for moved in late)
        if turn.league is LeagueCall.AFTER_POTIONS or (depends and turn not in early):
            late.append(turn)
    rest = [turn for turn in turns if turn not in early + late]
    pack = next(index for index, turn in enumerate(rest) if turn.by_pack)
    potions = max(n for n, turn in enumerate(rest, 1) if turn.part < Part.SECOND_HALF or turn.league)
    return [*rest[:pack], *early, *rest[pack:potions], *late, *rest[potions:]]


def _runs_alone(turn: Turn, rules: HouseRules) -> bool:
    return turn.alone or bool(turn.alone_if and rules[turn.alone_if])


def _comes(turn: Turn, first_night: bool | None) -> bool:
    return first_night is None or not (turn.from_second_night if first_night else turn.first_night_only)


def _suits(turn: Turn, rules: HouseRules) -> bool:
    return (not turn.with_rule or rules[turn.with_rule]) and not (turn.without_rule and rules[turn.without_rule])


def _levels(turns: list[Turn], rules: HouseRules) -> list[list[Turn]]:
    """Groups turns into steps, putting each in the earliest step that comes after all that it depends on."""
    levels: list[list[Turn]] = []
    level_of: dict[str, int] = {}
    floor = level = 0
    for turn in turns:
        if _runs_alone(turn, rules):
            level = len(levels)
            floor = level + 1
        elif not turn.joins:
            level = max([floor, *(level_of[key] + 1 for key in turn.after if key in level_of)])
        if level == len(levels):
            levels.append([])
        levels[level].append(turn)
        level_of[turn.key] = level
    return levels


def _slots(turns: list[Turn], pack_apart: bool = False) -> list[Slot]:
    """The fewest questions that give every seat its own turns, in order."""
    calls: list[list[Turn]] = []
    for turn in turns:
        if not (turn.joins and calls):
            calls.append([])
        calls[-1].append(turn)
    slots: list[Slot] = []
    for call in sorted(calls, key=len, reverse=True):
        start = 0
        for turn in call:
            if turn.shape is None:
                continue
            shared = not (turn.anyone or (turn.by_pack and pack_apart))
            slot = _shared_slot(slots[start:], turn.shape) if shared else None
            if slot is None:
                slots.append(slot := Slot(turn.shape, shared=shared))
            slot.turns.append(turn)
            start = slots.index(slot) + 1
    return slots


def _shared_slot(slots: list[Slot], shape: Shape) -> Slot | None:
    return next((slot for slot in slots if slot.shape == shape and slot.shared), None)


def _carry_over(planned: list[Wave]) -> None:
    """Lets each turn that may wait be answered in the later steps too."""
    waiting: list[Turn] = []
    for wave in planned:
        if slot := _shared_slot(wave.slots, ONE_SEAT):
            slot.turns += waiting
        waiting += [turn for turn in wave.turns if turn.may_wait]
