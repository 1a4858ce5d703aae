"""Taps at a table with bots: saying something, skipping a bot's speech, and switching the coach."""

from django.http import HttpRequest, QueryDict

from games.actions import bot_turns, play
from games.engine.game import TOO_LATE
from games.engine.prompts import Command
from games.engine.step_names import StepName
from games.engine.verbs import NEXT
from games.engine.words import RefusedError, _
from games.forms.speech import SpeechForm
from games.screens import talk
from games.state import practice, speeches
from games.state.access import ForbiddenError, Viewer
from games.state.loaded_room import Scene
from games.views.common import need_control, tap


def _speaker(scene: Scene, viewer: Viewer) -> int:
    if viewer.number is None:
        raise ForbiddenError(_("You have no seat in this game."))
    if not talk.may_say(scene, viewer.number):
        raise RefusedError(_("You can speak to the bots only while you have the floor."))
    return viewer.number


def _form(scene: Scene, seat: int, data: QueryDict | None = None) -> SpeechForm:
    match, public = scene.match, scene.game.public
    said = [remark for own in speeches.of_this_step(match, public) if own.seat == seat for remark in own.remarks]
    return SpeechForm(data, public, match.cards + match.spares, seat, said)


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    fields = _form(scene, _speaker(scene, viewer))
    return {"fields": [(field.label, field.as_widget()) for field in fields]}


@tap
def say(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    seat = _speaker(scene, viewer)
    play.say(scene, seat, _form(scene, seat, request.POST).remarks())


@tap
def skip(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Goes on from the speech that the page showed. No person loses a turn by it, so the table is not told."""
    need_control(viewer)
    if not (key := talk.skip_key(scene)) or request.POST.get("speech") != key:
        raise RefusedError(TOO_LATE)
    if scene.game.public.step is StepName.DISCUSSION and not bot_turns.next_speaker(scene):
        play.submit(scene, [Command(NEXT.key)], "host")
    else:
        play.hurry_bots(scene)


@tap
def switch_coach(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    need_control(viewer)
    if not practice.is_alone(scene):
        raise RefusedError(_("There is a coach only when you play alone with bots."))
    scene.room.has_coach = request.POST.get("coach") == "on"
    scene.room.save(update_fields=["has_coach"])
