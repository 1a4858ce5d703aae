"""Keeps the Chinese catalogue in step with the source, with no gettext installed.

`python -m tools.messages` rewrites the catalogue; with `--missing` it only lists what lacks Chinese.
"""

import argparse
import io
from pathlib import Path

from babel.messages import Catalog, Message, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = Path("games/locale/zh_Hans/LC_MESSAGES/django.po")
SOURCES = ["games/**/*.py", "werewolf/**/*.py", "templates/**/*.*"]
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
    "gettext_noop": None,
}


def as_python(path: Path) -> bytes:
    if path.suffix == ".py":
        return path.read_bytes()
    # templatize keeps the markup's indentation, which Python's tokenizer would refuse.
    lines = templatize(path.read_text(encoding="utf-8"), origin=str(path)).split("\n")
    return "\n".join(line.strip() for line in lines).encode()


def extracted(root: Path = ROOT) -> Catalog:
    found = Catalog()
    for path in sorted(path for pattern in SOURCES for path in root.glob(pattern) if not path.name.startswith(".")):
        for line, text, _comments, context in extract("python", io.BytesIO(as_python(path)), KEYWORDS):
            found.add(text, context=context, locations=[(path.relative_to(root).as_posix(), line)])
    return found


def translated(root: Path = ROOT) -> Catalog:
    with (root / CATALOGUE).open("rb") as file:
        return pofile.read_po(file)


def entries(catalogue: Catalog) -> list[Message]:
    """The catalogue's messages without its header, which Babel lists as a message with no id."""
    return [message for message in catalogue if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def counterpart(message: Message, catalogue: Catalog) -> Message | None:
    other = catalogue.get(message.id, message.context)
    return other if other and forms(other.id) == forms(message.id) else None


def untranslated(source: Catalog, chinese: Catalog) -> list[Message]:
    return [
        message
        for message in entries(source)
        if not (entry := counterpart(message, chinese)) or entry.fuzzy or not all(forms(entry.string))
    ]


def unused(source: Catalog, chinese: Catalog) -> list[Message]:
    return [message for message in entries(chinese) if not counterpart(message, source)]


def update(root: Path = ROOT) -> None:
    source, chinese = extracted(root), translated(root)
    for message in unused(source, chinese):
        chinese.delete(message.id, message.context)
    for message in entries(source):
        if not counterpart(message, chinese):
            chinese.add(message.id, context=message.context)
    with (root / CATALOGUE).open("wb") as file:
        pofile.write_po(file, chinese, width=0, no_location=True, sort_output=True, ignore_obsolete=True)


def describe(message: Message) -> str:
    """A message as `context||singular|||plural`, leaving out the parts that it lacks."""
    return (f"{message.context}||" if message.context else "") + "|||".join(forms(message.id))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missing", action="store_true", help="list untranslated messages and change nothing")
    if not parser.parse_args().missing:
        update()
    for message in untranslated(extracted(), translated()):
        print(describe(message))


if __name__ == "__main__":
    main()
