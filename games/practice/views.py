"""Taps at a table with bots: saying something, skipping a bot's speech, and playing again."""

from django.http import HttpRequest, QueryDict
from django.urls import path

from games.common.refusals import ForbiddenError
from games.engine.game import TOO_LATE
from games.engine.prompts import Command
from games.engine.step_names import StepName
from games.engine.verbs import NEXT
from games.engine.words import RefusedError, _
from games.practice import bot_turns, practice_rooms, screens, speeches
from games.practice.bots.story import Story
from games.practice.forms import SpeechForm
from games.room import play
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import anyone, need_control, tap


def _speaker(scene: Scene, viewer: Viewer) -> int:
    if viewer.number is None:
        raise ForbiddenError(_("You have no seat in this game."))
    if not screens.may_say(scene, viewer.number):
        raise RefusedError(_("You can speak to the bots only while you have the floor."))
    return viewer.number


def _form(scene: Scene, seat: int, data: QueryDict | None = None) -> SpeechForm:
    match, public = scene.match, scene.game.public
    said = [remark for own in speeches.of_this_step(match, public) if own.seat == seat for remark in own.remarks]
    return SpeechForm(data, Story(public, speeches.of(match), match.cards + match.spares), seat, said)


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    return {"rows": _form(scene, _speaker(scene, viewer)).rows()}


@tap(anyone)
def say(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    seat = _speaker(scene, viewer)
    bot_turns.say(scene, seat, _form(scene, seat, request.POST).remarks())


@tap(need_control)
def skip(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Skips the bot's speech that the page showed. No person loses a turn by it, so the table is not told."""
    if not (key := screens.skip_key(scene)) or request.POST.get("speech") != key:
        raise RefusedError(TOO_LATE)
    if scene.game.public.step is StepName.DISCUSSION and not bot_turns.next_speaker(scene):
        play.submit(scene, [Command(NEXT.key)], "host")
    else:
        bot_turns.take_turn(scene)
        play.settle(scene)


@tap(need_control)
def again(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    shows_result = not (scene.room.in_lobby or scene.is_live) and scene.match.token == request.POST.get("game")
    if not (shows_result and practice_rooms.is_alone(scene)):
        raise RefusedError(TOO_LATE)
    practice_rooms.deal_again(scene, viewer.number, is_same_card=request.GET.get("card") != "another")


urlpatterns = [path("r/<code>/talk/", say), path("r/<code>/talk/skip/", skip), path("r/<code>/practise-again/", again)]
