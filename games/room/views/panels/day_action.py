"""A player's panel for the acts that interrupt the day.

It lists all that the board allows in this step, the same on every phone. The player's own show only on press-and-hold.
"""

from collections.abc import Iterable

from django.http import HttpRequest
from django.utils.translation import gettext

from games.common import narration
from games.common.refusals import ForbiddenError
from games.engine import verbs
from games.engine.prompts import Prompt
from games.engine.turns import Interrupt
from games.engine.words import _
from games.room import day_actions
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.views.common import Context
from games.room.views.panels.parts import prompt_form


def ability(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    public, me = scene.game.public, scene.game.view_for(viewer.number).me
    if me is None:
        raise ForbiddenError(_("You have no seat in this game."))
    # The candidates for sheriff are public, so offering withdrawal only to them leaks nothing.
    withdrawal = next((prompt for prompt in me.interrupts if prompt.verb is verbs.WITHDRAW), None)
    own = [prompt for prompt in me.interrupts if prompt is not withdrawal]
    acts = [_act(scene, listed, own) for listed in _listed(scene, me.seat, own)]
    usable = narration.listing(act["label"] for act in acts if act["key"])
    return {
        "is_alive": public.seats[me.seat - 1].alive,
        "withdrawal": withdrawal and prompt_form(scene, withdrawal),
        "acts": acts,
        "others": [seat.seat for seat in public.seats if seat.alive and seat.seat != me.seat],
        "usable": gettext("You can use: {names}.").format(names=usable) if usable else "",
    }


def _listed(scene: Scene, seat: int, own: Iterable[Prompt]) -> list[Interrupt]:
    """The board's interrupts, plus any of the player's own that no role declares, which only his phone lists."""
    listed = list(day_actions.listed([*scene.match.cards, *scene.match.spares], scene.game.public, seat))
    for prompt in own:
        if not any((one.verb, one.names_seat) == (prompt.verb, bool(prompt.most)) for one in listed):
            listed.append(Interrupt(prompt.verb, names_seat=bool(prompt.most)))
    return listed


def _act(scene: Scene, listed: Interrupt, own: Iterable[Prompt]) -> Context:
    fitting = (prompt for prompt in own if prompt.fewest <= listed.names_seat <= prompt.most)
    prompt = next((prompt for prompt in fitting if prompt.verb is listed.verb), None)
    return {
        "label": gettext(listed.label or listed.verb.label),
        "verb": listed.verb.key,
        "ask": gettext(listed.verb.ask),
        "names_seat": listed.names_seat,
        "key": wire_key(scene.match, prompt) if prompt else "",
    }
