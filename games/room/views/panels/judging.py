"""The judge's panels for entering players' interrupts, correcting a game, and undoing steps."""

from collections import Counter

from django.http import HttpRequest
from django.utils.translation import gettext

from games.common import narration
from games.engine.abilities import Team
from games.engine.prompts import JUDGE
from games.engine.words import _
from games.room import early_endings, undo_steps
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import find_prompt
from games.room.views.common import Context, need_secrets
from games.room.views.panels.parts import prompt_form

UNDO_STEPS_AT_FIRST = 25
CLASSES = {Team.GOD: _("Gods left: {n}"), Team.VILLAGER: _("Villagers left: {n}")}
OTHERS = _("The others")


def shouts(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    prompts = [prompt for prompt in scene.game.prompts() if prompt.interrupt and prompt.seat != JUDGE]
    forms = [prompt_form(scene, prompt) | {"name": scene.seated[prompt.seat].name} for prompt in prompts]
    endings = [prompt_form(scene, prompt) for prompt in early_endings.route(scene.game).prompts]
    # An act that is open to the whole table goes last, so that it pushes no other out of sight.
    counts = Counter(form["verb"] for form in forms)
    return {
        "forms": sorted(forms, key=lambda form: (counts[form["verb"]], form["verb"])),
        "endings": sorted(endings, key=lambda form: form["verb"]),
    }


def ending(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """One wolf's concession or declaration. For the latter, the living are listed by class, with their cards."""
    need_secrets(viewer)
    prompt = find_prompt(scene.match, request.GET.get("key", ""), early_endings.route(scene.game).prompts)
    secrets = scene.game.view_for(JUDGE).secrets
    assert secrets is not None
    classes: dict[str, list[tuple[int, str]]] = {label: [] for label in (*CLASSES.values(), OTHERS)}
    for seat in prompt.candidates:
        card = narration.role_name(secrets.cards[seat - 1])
        classes[CLASSES.get(secrets.teams[seat - 1], OTHERS)].append((seat, card))
    return {
        "form": prompt_form(scene, prompt),
        "who": narration.person(prompt.seat, scene.seated[prompt.seat].name),
        "classes": [(gettext(label).format(n=len(seats)), seats) for label, seats in classes.items() if seats],
        "needs_all": scene.match.rules["victory"] == "all",
    }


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
