"""What people do in an evening. Every module in this folder is loaded, as is each subject's `*_moves.py`.

A link, panel, button or form that a page offers is found by `browsing.py` with no help. A route that only a script
calls, or that lies several taps deep, needs a move:

    @move("lobby", "result", weight=2)
    def rename_the_table(evening):
        evening.post(evening.mostly_judge, "name/", name=evening.any_name())

A move asserts nothing and may be refused, but the test fails for a route that only ever refuses. A rare move
that finds nothing to work on returns False, and is then soon tried again.
"""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

OPEN_STAGES = ("lobby", "game", "result")


class Move(NamedTuple):
    make: Callable
    stages: tuple
    weight: float


MOVES = []


def move(*stages, weight=1):
    """With no stage it is made in any open room. The stage "closing" is the evening's last move in one."""

    def register(make):
        MOVES.append(Move(make, stages or OPEN_STAGES, weight))
        return make

    return register


for module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
for path in sorted(Path(__file__).parents[3].glob("*/*_moves.py")):
    import_module(f"tests.{path.parent.name}.{path.stem}")
