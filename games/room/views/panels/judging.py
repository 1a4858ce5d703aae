"""The judge's panels for entering players' interrupts, correcting a game, and undoing steps."""

from django.http import HttpRequest

from games.engine.prompts import JUDGE
from games.room import undo_steps
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import Context, need_secrets
from games.room.views.panels.parts import prompt_form

UNDO_STEPS_AT_FIRST = 25


def shouts(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    prompts = [prompt for prompt in scene.game.prompts() if prompt.interrupt and prompt.seat != JUDGE]
    forms = [prompt_form(scene, prompt) | {"name": scene.seated[prompt.seat].name} for prompt in prompts]
    return {"forms": sorted(forms, key=lambda form: form["verb"])}


def corrections(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    return {
        "forms": [prompt_form(scene, prompt) for prompt in scene.game.corrections()],
        "dark": scene.game.public.dark,
    }


def _reopening(scene: Scene) -> Context:
    """What an undo will also restore if the room has gone back to its lobby or changed judge since the match."""
    room, match = scene.room, scene.match
    return {
        "restores_seats": room.in_lobby,
        "restores_judge": room.judge_id != match.judge_id,
        "restores_no_judge": match.judge_plays and not room.judge_plays,
    }


def undo(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    steps = undo_steps.steps(scene.match)
    shown = steps if "all" in request.GET else steps[:UNDO_STEPS_AT_FIRST]
    return {
        "steps": shown,
        "has_more": len(shown) < len(steps),
        "seen": undo_steps.version(scene.match),
        **_reopening(scene),
    }
