"""What a table with bots adds to its screens: the speech that is being made, and the way to answer it."""

from collections import defaultdict

from django.utils.safestring import SafeString

from games.common import narration, table_talk
from games.common.vocabulary import Speech
from games.engine.step_names import StepName
from games.models import Match
from games.practice import bot_turns, practice_rooms, rehearsal, speeches
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.screens.fragments import Screen, fragment, joined
from games.room.screens.painter import Painter


def add_talk(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    scene = painter.scene
    if not (painter.is_playing and scene.match.practice):
        return screen
    changes = painter.once(_changed_votes)
    if not screen.is_one_of("judge", "tv"):
        return screen.plus({"news": changes}) if changes and screen.is_one_of("phone") else screen
    region = SafeString() if changes else _latest(scene)
    if viewer.sees_secrets:
        skip = skip_key(scene) if scene.game.public.step is StepName.DISCUSSION else ""
        region = joined([region, fragment("practice/talk_buttons.html", skip=skip), rehearsal.cues(scene)])
    # The changed votes come last, so that they never push the hands that a judge must enter out of view.
    return screen.plus({"talk": joined([region, changes])}, "talks")


def add_rematch(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    """Somebody who practises alone has nobody to invite, so his next game is dealt without a visit to the lobby."""
    scene = painter.scene
    if not (screen.is_one_of("result") and viewer.controls and practice_rooms.is_alone(scene)):
        return screen
    match, plays = scene.match, scene.is_solo
    onward = fragment("practice/onward.html", game=match.token, debrief=match.get_absolute_url(), plays=plays)
    return screen.plus({"onward": onward, "rulings": fragment("practice/rulings.html", may_undo=viewer.sees_secrets)})


def phone_task(scene: Scene, viewer: Viewer) -> SafeString | None:
    """A speech takes the place of the phone's task, since nobody but the speaker is asked anything meanwhile."""
    if not (scene.match.practice and viewer.seat) or scene.game.public.sealed:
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


def _changed_votes(scene: Scene) -> SafeString:
    """What bots have added as a vote opened. Those who said the same share one line."""
    public = scene.game.public
    speakers: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for speech in speeches.of_this_step(scene.match, public) if public.sealed else ():
        speakers[table_talk.sentences(speech)].append(speech.seat)
    lines = joined(_said_by(sorted(seats), sentences) for sentences, seats in speakers.items())
    return lines and fragment("practice/changed_votes.html", lines=lines)


def _quote(speech: Speech) -> SafeString:
    return _said_by([speech.seat], table_talk.sentences(speech))


def _said_by(seats: list[int], sentences: tuple[str, ...]) -> SafeString:
    return fragment("practice/speech.html", who=narration.seat_names(seats).capitalize(), lines=sentences)


def history(match: Match) -> list[tuple[int, SafeString]]:
    return [(said.after, fragment("practice/said.html", speech=_quote(said))) for said in speeches.of(match)]
