"""The steps of a night. They depend only on the board, the house rules and whether it is night 1."""

from dataclasses import dataclass, field

from ..abilities import Role
from ..house_rules import HouseRules
from ..turns import ONE_SEAT, Part, Shape, Turn
from ..words import _

HUNT = Turn("pack", Part.FIRST_HALF, _("Whom do you kill tonight?"), who=_("Werewolves"), rank=-1, by_pack=True)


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


def waves(board: tuple[type[Role], ...], way: str, first_night: bool | None, rules: HouseRules) -> list[Wave]:
    """The steps of night 1 or of any later night. With `first_night` None, it lists the turns of both."""
    turns = [HUNT, *(turn for card in board for turn in card.turns)]
    for turn in turns:
        turn.check()
    turns = [turn for turn in turns if turn.only in ("", way) and _comes(turn, first_night)]
    turns = [turn for turn in turns if _suits(turn, rules)]
    turns.sort(key=lambda turn: (turn.part, turn.rank))
    if way == "in_turn":
        return [
            Wave([turn], _slots([turn]), turns[:index].count(turn) if turns.count(turn) > 1 else 0)
            for index, turn in enumerate(turns, 1)
        ]
    turns = list(dict.fromkeys(turns))
    pack_apart = any(card.borrows_turns for card in board)
    levels = (level for part in Part for level in _levels([turn for turn in turns if turn.part is part], rules))
    planned = [Wave(level, _slots(level, pack_apart)) for level in levels]
    _carry_over(planned)
    return planned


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
        if turn.alone or (turn.alone_if and rules[turn.alone_if]):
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
