"""What a table with bots adds to its screens: the speech that is being made, and the way to answer it."""

from django.utils.safestring import SafeString

from games.common import narration, table_talk
from games.common.vocabulary import Speech
from games.engine.step_names import StepName
from games.models import Match
from games.practice import bot_turns, rehearsal, speeches
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.screens.fragments import Screen, fragment, joined
from games.room.screens.painter import Painter


def add_talk(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    scene = painter.scene
    if not (painter.is_playing and scene.match.practice and screen.is_one_of("judge", "tv")):
        return screen
    region = _latest(scene)
    if viewer.sees_secrets:
        skip = skip_key(scene) if scene.game.public.step is StepName.DISCUSSION else ""
        region = joined([region, fragment("practice/talk_buttons.html", skip=skip), rehearsal.cues(scene)])
    return screen.plus({"talk": region}, "talks")


def phone_task(scene: Scene, viewer: Viewer) -> SafeString | None:
    """A speech takes the place of the phone's task, since nobody but the speaker is asked anything meanwhile."""
    if not (scene.match.practice and viewer.seat):
        return None
    me = scene.game.view_for(viewer.number).me if viewer.number else None
    can_speak, said = bool(me and may_say(scene, me.seat)), _latest(scene)
    if not (said or can_speak):
        return None
    buttons = fragment(
        "practice/talk_buttons.html",
        may_say=can_speak,
        end_key=me and me.prompt and wire_key(scene.match, me.prompt),
        skip=skip_key(scene) if viewer.controls else "",
        is_last=scene.game.public.step is StepName.DISCUSSION and not bot_turns.next_speaker(scene),
    )
    return fragment("practice/talk_task.html", said=said, buttons=buttons)


def may_say(scene: Scene, seat: int) -> bool:
    is_silenced = scene.game.public.seats[seat - 1].silenced
    return scene.match.practice and bot_turns.has_floor(scene, seat) and not is_silenced


def skip_key(scene: Scene) -> str:
    """A key for the speech that can be skipped now, or blank. A person's own turn is never skipped this way."""
    public = scene.game.public
    said = speeches.of_this_step(scene.match, public)
    if public.step is StepName.DISCUSSION:
        may_skip = bool(bot_turns.next_speaker(scene)) or scene.is_solo
    else:
        may_skip = bool(said) and public.speaker in bot_turns.waiting(scene)
    return f"{scene.match.stamp}.{public.moment}.{len(said)}" if may_skip else ""


def _latest(scene: Scene) -> SafeString:
    said = speeches.of_this_step(scene.match, scene.game.public)
    return _quote(said[-1]) if said else SafeString()


def _quote(speech: Speech) -> SafeString:
    return fragment(
        "practice/speech.html", who=narration.seat_name(speech.seat).capitalize(), lines=table_talk.sentences(speech)
    )


def history(match: Match) -> list[tuple[int, SafeString]]:
    return [(said.after, fragment("practice/said.html", speech=_quote(said))) for said in speeches.of(match)]
