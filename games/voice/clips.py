"""The recorded clips, and the order in which they are played to say a line."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import get_language

from games.engine.words import Line
from games.voice.line_splitting import phrases

INDEXES = Path(__file__).with_name("indexes")


class Clip(NamedTuple):
    name: str  # A prefix of the file's content hash. The file is static/voice/LANGUAGE/NAME.mp3.
    ms: int


class Cue(NamedTuple):
    """A clip within a line, and the pause after it."""

    clip: Clip
    pause_ms: int


@cache
def recorded(language: str) -> dict[str, Clip]:
    """A language's clips, keyed by the text of their phrase."""
    file = INDEXES / f"{language}.json"
    index = json.loads(file.read_bytes()) if file.exists() else {}
    return {text: Clip(entry["name"], entry["ms"]) for text, entry in index.items()}


def cues(line: Line) -> tuple[Cue, ...]:
    """The clips that say a line in the active language. Empty if any of its phrases has no recording."""
    clips, parts = recorded(get_language()), phrases(line)
    if any(part.text not in clips for part in parts):
        return ()
    return tuple(Cue(clips[part.text], part.pause_ms) for part in parts)
