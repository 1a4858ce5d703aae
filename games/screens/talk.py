"""What a table with bots adds to its screens: the speech that is being made, the way to answer it, and the coach."""

from collections import deque
from collections.abc import Sequence

from django.utils.safestring import SafeString

from games.actions import bot_turns
from games.engine.events import Event
from games.engine.step_names import StepName
from games.models import Match
from games.screens import rehearsal
from games.screens.fragments import Screen, fragment, joined
from games.screens.judge import timeline
from games.state import practice, speeches
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.state.prompt_keys import wire_key
from games.talk.vocabulary import Speech
from games.wording import coaching, narration, table_talk


def added_to(screen: Screen, scene: Scene, viewer: Viewer) -> Screen:
    if screen.layout not in ("phone", "judge", "tv") or not scene.match.practice:
        return screen
    if screen.layout == "phone":
        return _on_phone(screen, scene, viewer)
    region = _latest(scene)
    if screen.layout == "judge":
        skip = skip_key(scene) if scene.game.public.step is StepName.DISCUSSION else ""
        parts = region, fragment("talk_buttons", skip=skip), rehearsal.cues(scene)
        region = joined(parts)
    return screen._replace(regions=screen.regions | {"talk": region}, flags=(*screen.flags, "talks"))


def _on_phone(screen: Screen, scene: Scene, viewer: Viewer) -> Screen:
    """A speech takes the place of the phone's task, since nobody but the speaker is asked anything meanwhile."""
    game, regions, flags = scene.game, dict(screen.regions), screen.flags
    me = game.view_for(viewer.number).me if viewer.number else None
    can_speak, said = bool(me and may_say(scene, me.seat)), _latest(scene)
    if viewer.seat and (said or can_speak):
        buttons = fragment(
            "talk_buttons",
            may_say=can_speak,
            end_key=me and me.prompt and wire_key(scene.match, me.prompt),
            skip=skip_key(scene) if viewer.controls else "",
            is_last=game.public.step is StepName.DISCUSSION and not bot_turns.next_speaker(scene),
        )
        regions["task"] = fragment("talk_task", said=said, buttons=buttons)
    if me and practice.is_alone(scene):
        text = coaching.line(game.public, me) if scene.room.has_coach else ""
        regions["coach"], flags = fragment("coach", text=text), (*flags, "coached")
    return Screen(screen.layout, regions, flags)


def may_say(scene: Scene, seat: int) -> bool:
    is_silenced = scene.game.public.seats[seat - 1].silenced
    return scene.match.practice and bot_turns.has_floor(scene, seat) and not is_silenced


def skip_key(scene: Scene) -> str:
    """Names the speech that can be skipped now, if there is one. A person's own turn is never skipped this way."""
    public = scene.game.public
    said = speeches.of_this_step(scene.match, public)
    if public.step is StepName.DISCUSSION:
        may_skip = bool(bot_turns.next_speaker(scene)) or practice.is_alone(scene)
    else:
        may_skip = bool(said) and public.speaker in bot_turns.waiting(scene)
    return f"{scene.match.stamp}.{public.moment}.{len(said)}" if may_skip else ""


def _latest(scene: Scene) -> SafeString:
    said = speeches.of_this_step(scene.match, scene.game.public)
    return quote(said[-1]) if said else SafeString()


def quote(speech: Speech) -> SafeString:
    return fragment("speech", who=narration.seat_name(speech.seat).capitalize(), lines=table_talk.sentences(speech))


def history(events: Sequence[Event], match: Match) -> list[SafeString]:
    """The timeline's entries, oldest first, with each speech at its place between them."""
    said, announced, entries = deque(speeches.of(match)), 0, []
    for event in (*events, None):
        is_public = event is not None and event.audience is None
        while said and (event is None or (is_public and said[0].after <= announced)):
            entries.append(fragment("said", speech=quote(said.popleft())))
        announced += is_public
        entries += timeline([event] if event else [])
    return entries
