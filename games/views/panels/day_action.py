"""A player's panel for the acts that interrupt the day."""

from django.http import HttpRequest

from games.engine import verbs
from games.engine.words import _
from games.state.access import ForbiddenError, Viewer
from games.state.loaded_room import Scene
from games.views.panels.parts import Context, prompt_form


def ability(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """Everyone gets the same form, whatever his card. Withdrawing is no secret, so it has a form of its own."""
    me = scene.game.view_for(viewer.number).me
    if me is None:
        raise ForbiddenError(_("You have no seat in this game."))
    forms = {prompt.verb is verbs.WITHDRAW: prompt_form(scene, prompt) for prompt in me.interrupts}
    living = [seat.seat for seat in scene.game.public.seats if seat.alive]
    return {"withdrawal": forms.get(True), "ability": forms.get(False), "living": living}
