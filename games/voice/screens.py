"""The hidden regions that tell a page what to play. They hold only public information."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.common import narration
from games.engine.flow.victory import RULING
from games.engine.words import Line
from games.room import lobby
from games.room.access import Viewer
from games.room.clocks import calling
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, digest, fragment
from games.room.screens.painter import Painter
from games.voice import prompts, script, speaking_device
from games.voice.script import Utterance

Facts = dict[str, Any]
SILENCE = {"sound": SafeString()}  # An empty region, which also silences the page of a judge just replaced.


def add_sound(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    return screen.plus(painter.once(_regions) if _may_play(painter, viewer) else SILENCE)


def _may_play(painter: Painter, viewer: Viewer) -> bool:
    """A player's phone is sent sound only while it speaks, or is offered the voice."""
    if viewer.controls or (viewer.is_tv and not viewer.is_stream):
        return True
    scene, state = painter.scene, painter.once(prompts.state_of).what
    if state in ("missed", "stand_in") and viewer.number is not None:
        return True
    is_asked = state == "unchecked" and speaking_device.may_check(scene, viewer)
    return is_asked or speaking_device.is_held_by(scene.room, viewer)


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
        greeting = next(_playable("greeting", [script.utterance(script.GREETING)]))
        return {"greeting": greeting, "willCall": _will_call(scene)}
    match = scene.match
    if not scene.is_live:
        said = script.of_ending(match) if is_spoken else []
        lines = list(_playable(f"{match.stamp}.over", said))
        return {"stamp": match.stamp, "lines": lines, "isCutShort": (match.ending or {}).get("why") == RULING}
    if scene.running.broken_at is not None:
        return {}
    public = scene.game.public
    said = script.of_step(scene) if is_spoken else []
    stamp = f"{match.stamp}.{match.recall['at']}" if match.recall else match.stamp
    facts: Facts = {
        "stamp": stamp,
        "lines": list(_playable(f"{stamp}.{public.moment}", said)),
        "isDark": public.dark,
        "deadline": None if match.waits_for_people else _ms(match.deadline),
        "until": _ms(match.voice_until),
    }
    if said and match.waits_for_people and match.deadline and public.dark and calling.is_blind_game(scene):
        lines = list(_playable(f"{stamp}.{public.moment}.reminder", script.reminder(scene)))
        facts["reminder"] = {"from": _ms(match.deadline), "lines": lines}
    return facts


def _will_call(scene: Scene) -> bool:
    """Whether a game that is dealt now needs a voice."""
    return scene.room.judge_plays and lobby.rules_in_play(scene).get("night") == "in_turn" and not scene.is_solo


def _ms(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds * 1000)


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
