"""The hidden regions that tell a judge's, host's or TV page what to play. They hold only public information."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.common import narration
from games.engine.flow.steps import Pace
from games.engine.flow.victory import RULING
from games.engine.words import Line
from games.room.access import Viewer
from games.room.clocks import deadlines, lost_time
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, digest, fragment
from games.room.screens.painter import Painter
from games.voice import script, speaking_device
from games.voice.script import Utterance

Facts = dict[str, Any]
SILENCE = {"sound": SafeString()}  # An empty region, which also silences the page of a judge just replaced.


def add_sound(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    may_play = viewer.controls or (viewer.is_tv and not viewer.is_stream)
    return screen.plus(_regions(painter.scene) if may_play else SILENCE)


def _regions(scene: Scene) -> dict[str, SafeString]:
    voice = speaking_device.of(scene.room)
    facts: Facts = {"language": get_language(), "lines": []}
    if not scene.room.closed:
        facts["voice"] = voice and {"isTv": voice.is_tv, "page": voice.page}
        facts |= _facts(scene, is_spoken=voice is not None)
    moment = format_html('<i data-sound="{}"></i>', json.dumps(facts, ensure_ascii=False))
    return {"sound_kit": fragment("voice/kit.html"), "sound": moment}


def _facts(scene: Scene, *, is_spoken: bool) -> Facts:
    if scene.room.in_lobby:
        return {"greeting": next(_playable("greeting", [script.utterance(script.GREETING)]))}
    match = scene.match
    if not scene.is_live:
        said = script.of_ending(match) if is_spoken else []
        lines = list(_playable(f"{match.stamp}.over", said))
        return {"stamp": match.stamp, "lines": lines, "isCutShort": (match.ending or {}).get("why") == RULING}
    if scene.running.broken_at is not None:
        return {}
    public = scene.game.public
    said = script.of_step(scene) if is_spoken else []
    if said and match.time_back:
        said.append(script.utterance(Line(lost_time.EXPLANATIONS[match.time_back]), is_dark=public.dark))
    return {
        "stamp": match.stamp,
        "lines": list(_playable(f"{match.stamp}.{public.moment}", said)),
        "isDark": public.dark,
        "deadline": _ms(match.deadline),
        "until": _ms(match.voice_until),
        "overdue": _ms(_overdue(scene)),
    }


def _ms(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds * 1000)


def _overdue(scene: Scene) -> float | None:
    """The time after which a step that is still open must be waiting for the voice, or None if it does not need one."""
    match = scene.match
    if match.paused or not lost_time.awaits_voice(scene):
        return None
    return match.step_started + deadlines.GATE_SECONDS if scene.game.public.pace is Pace.GATE else match.deadline


def _playable(moment: str, utterances: Sequence[Utterance]) -> Iterator[Facts]:
    """The lines as JSON data. Ids ignore language and position in the step, so that a page says each line only once."""
    seen: Counter[Line] = Counter()
    for said in utterances:
        seen[said.line] += 1
        yield {
            "id": f"{moment}.{digest(repr(said.line))}.{seen[said.line]}",
            "text": narration.sentence(said.line),
            "clips": [[cue.clip.name, cue.pause_ms] for cue in said.cues],
            "ms": said.ms,
            "rest": said.rest_ms,
            "isDark": said.is_dark,
        }
