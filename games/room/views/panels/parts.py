"""Template context helpers that several panels share."""

from django.utils.translation import gettext

from games.common import narration
from games.engine.prompts import Prompt
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.screens.summaries import SeatSummary
from games.room.views.common import Context


def prompt_form(scene: Scene, prompt: Prompt) -> Context:
    return {
        "key": wire_key(scene.match, prompt),
        "label": gettext(prompt.verb.label),
        "verb": prompt.verb.key,
        "ask": narration.sentence(prompt.ask),
        "seat": prompt.seat,
        "candidates": prompt.candidates,
        "may_name_nobody": not prompt.fewest,
        "winners": [(key, narration.winner_line(key).rstrip(".。")) for key in prompt.options],
    }


def seated(scene: Scene) -> list[SeatSummary]:
    return [SeatSummary.of(seat) for seat in scene.seated.values()]
