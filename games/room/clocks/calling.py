"""With eyes closed and no judge, only a voice can call the night. This says when a game depends on that voice."""

from games.engine.flow.eyes import ALL_OPEN
from games.engine.step_names import StepName
from games.room import last_undo
from games.room.loaded_room import Scene


def is_blind_game(scene: Scene) -> bool:
    """Whether people play the live game with eyes closed and no judge. Somebody alone with bots need not close his."""
    return scene.room.judge_plays and scene.is_live and scene.match.closes_eyes and not scene.is_solo


def awaits_voice(scene: Scene) -> bool:
    """Whether the step needs the device that speaks: at the deal, and from nightfall until eyes are told to open."""
    if not is_blind_game(scene) or scene.match.is_unvoiced:
        return False
    match, public = scene.match, scene.game.public
    if public.dark or public.step is StepName.DEAL:
        return True
    has_been_said = match.heard_at is not None and match.heard_at > match.step_started
    return not has_been_said and any(line.text == ALL_OPEN for line in last_undo.script(match, public))


def lacks_voice(scene: Scene) -> bool:
    """Whether the step needs a voice, and no page that has passed the sound check holds it."""
    return awaits_voice(scene) and not (scene.room.voice or {}).get("is_checked")


def call_again(scene: Scene, now: float) -> None:
    """Has the step's lines said again and its clock restarted, whoever has answered. `deadlines.wind` must follow."""
    match = scene.match
    match.recall, match.clock_moment = {"moment": scene.game.public.moment, "at": round(now * 1000)}, 0


def is_called_again(scene: Scene) -> bool:
    recall = scene.match.recall
    return recall is not None and recall["moment"] == scene.game.public.moment
