"""The steps of a night. They depend only on the board, the way of running it and whether it is night 1."""

from dataclasses import dataclass, field

from ..abilities import Role
from ..turns import ONE_SEAT, Part, Shape, Turn
from ..words import _

HUNT = Turn("pack", Part.FIRST_HALF, _("Whom do you kill tonight?"), who=_("Werewolves"), rank=-1, by_pack=True)


@dataclass(eq=False)
class Slot:
    """One question that every phone gets. For a seat with one of these turns it is real."""

    shape: Shape
    turns: list[Turn] = field(default_factory=list)


@dataclass(eq=False)
class Wave:
    """Turns that run side by side."""

    turns: list[Turn]
    slots: list[Slot]


def waves(board: tuple[type[Role], ...], way: str, first_night: bool) -> list[Wave]:
    turns = [HUNT, *(turn for card in board for turn in card.turns)]
    turns = [turn for turn in turns if turn.only in ("", way) and (first_night or not turn.first_night_only)]
    turns.sort(key=lambda turn: (turn.part, turn.rank))
    if way == "in_turn":
        return [Wave([turn], _slots([turn])) for turn in turns]
    planned = [Wave(level, _slots(level)) for part in Part for level in _levels([t for t in turns if t.part is part])]
    _carry_over(planned)
    return planned


def _levels(turns: list[Turn]) -> list[list[Turn]]:
    """Each turn as early as what it depends on allows."""
    levels: list[list[Turn]] = []
    level_of: dict[str, int] = {}
    floor = level = 0
    for turn in turns:
        if turn.alone:
            level = len(levels)
            floor = level + 1
        elif not turn.joins:
            level = max([floor, *(level_of[key] + 1 for key in turn.after if key in level_of)])
        if level == len(levels):
            levels.append([])
        levels[level].append(turn)
        level_of[turn.key] = level
    return levels


def _slots(turns: list[Turn]) -> list[Slot]:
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
            slot = None if turn.anyone else _shared_slot(slots[start:], turn.shape)
            if slot is None:
                slots.append(slot := Slot(turn.shape))
            slot.turns.append(turn)
            start = slots.index(slot) + 1
    return slots


def _shared_slot(slots: list[Slot], shape: Shape) -> Slot | None:
    return next((slot for slot in slots if slot.shape == shape and not slot.turns[0].anyone), None)


def _carry_over(planned: list[Wave]) -> None:
    waiting: list[Turn] = []
    for wave in planned:
        if slot := _shared_slot(wave.slots, ONE_SEAT):
            slot.turns += waiting
        waiting += [turn for turn in wave.turns if turn.may_wait]
