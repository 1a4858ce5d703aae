"""What is said aloud besides the engine's own lines."""

from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.words import Line, _
from games.room.loaded_room import Scene

PICK_UP_PHONES = Line(_("Pick up your phones."))
HANDS_UP = Line(_("Three, two, one, hands up!"))
VOTE = Line(_("Three, two, one, vote!"))


def after_script(scene: Scene, public: Public) -> list[Line]:
    """What is said after the engine's lines, because of how this room is run."""
    said = list(public.unattended) if scene.room.judge_plays else []
    if not public.sealed:
        return said
    if scene.room.runs_itself and not any(seat.lacks_phone for seat in scene.seated.values()):
        return [*said, PICK_UP_PHONES]
    return [*said, HANDS_UP if public.step is StepName.RUN else VOTE]
