"""Lines that the room adds to the engine's script for the judge or the voice."""

from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.words import Line, _
from games.room.loaded_room import Scene

PICK_UP_PHONES = Line(_("Pick up your phones."))
HANDS_UP = Line(_("Three, two, one, hands up!"))
VOTE = Line(_("Three, two, one, vote!"))


def after_script(scene: Scene, public: Public) -> list[Line]:
    """The lines that follow the engine's script. They depend on the room's mode and on whether everyone has a phone."""
    said = list(public.unattended) if scene.room.judge_plays else []
    if not public.sealed:
        return said
    if scene.room.runs_itself and not any(seat.lacks_phone for seat in scene.seated.values()):
        return [*said, PICK_UP_PHONES]
    return [*said, HANDS_UP if public.step is StepName.RUN else VOTE]
