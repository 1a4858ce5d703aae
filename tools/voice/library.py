"""The clips of one language on disk, with their index. Only a phrase whose recipe has changed is spoken again."""

import hashlib
import json
from collections.abc import Collection
from pathlib import Path
from typing import TypedDict

from games.voice.clips import INDEXES
from tools.voice.speaker import KILOBITS, Speaker

CLIPS = Path(__file__).resolve().parents[2] / "static" / "voice"


class Entry(TypedDict):
    name: str
    ms: int
    take: int
    recipe: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def write_json(path: Path, entries: dict[str, object]) -> None:
    """Writes atomically, with one entry a line so that a diff is easy to review."""
    rows = (f"{json.dumps({key: entries[key]}, ensure_ascii=False)[1:-1]}" for key in sorted(entries))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    draft.replace(path)


class Library:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.folder, self.index = CLIPS / speaker.language, INDEXES / f"{speaker.language}.json"
        self.entries: dict[str, Entry] = json.loads(self.index.read_bytes()) if self.index.exists() else {}
        self.folder.mkdir(parents=True, exist_ok=True)

    def path(self, text: str) -> Path:
        return self.folder / f"{self.entries[text]['name']}.mp3"

    def take(self, text: str) -> int:
        return self.entries[text]["take"] if text in self.entries else 0

    def recipe(self, text: str, take: int) -> str:
        return digest(self.speaker.recipe(text, take).encode())

    def record(self, text: str, take: int) -> None:
        recipe = self.recipe(text, take)
        if text in self.entries and self.entries[text]["recipe"] == recipe and self.path(text).exists():
            return
        spoken = self.speaker.cache / f"{recipe}.mp3"
        if not spoken.exists():
            spoken.write_bytes(self.speaker.mp3(text, take))
        mp3 = spoken.read_bytes()
        self.entries[text] = Entry(name=digest(mp3), ms=len(mp3) * 8 // KILOBITS, take=take, recipe=recipe)
        self.path(text).write_bytes(mp3)
        write_json(self.index, dict(self.entries))

    def keep_only(self, texts: Collection[str]) -> None:
        self.entries = {text: entry for text, entry in self.entries.items() if text in texts}
        write_json(self.index, dict(self.entries))
        for unused in set(self.folder.iterdir()) - set(map(self.path, self.entries)):
            unused.unlink()
