"""What the judge says to have eyes opened and closed."""

from collections.abc import Sequence

from ..words import Line, _, say

ALL_CLOSE = _("Everyone, close your eyes.")
ALL_OPEN = _("Everyone, open your eyes.")
OPEN_EYES = _("{who}, open your eyes.")
CLOSE_EYES = _("{who}, close your eyes.")


def place_of_beat(script: Sequence[Line]) -> int | None:
    """How many lines come before the silence that lets players close their eyes. None if the script needs none."""
    closings = [number for number, line in enumerate(script[:-1], 1) if line.text in (ALL_CLOSE, CLOSE_EYES)]
    return max(closings, default=None)


def call(script: Sequence[Line], who: str) -> tuple[Line, ...]:
    """The lines of a night step that wake `who` and ask him, even if the step's own script finds him awake."""
    beat = place_of_beat(script)
    return tuple(script[beat:]) if beat else (say(OPEN_EYES, who=who), *script[-1:])
