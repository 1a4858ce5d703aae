"""Lists the features of CSS and JavaScript that some supported browser lacks, for tests/test_browser_floor.py.

npm pack @mdn/browser-compat-data && tar xzf mdn-browser-compat-data-*.tgz
python -m tools.browser_floor package/data.json
"""

import json
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FLOOR = {"safari_ios": "13.4", "chrome": "80", "firefox": "75"}
LIST = Path(__file__).resolve().parent.parent / "tests" / "above_browser_floor.txt"

Node = dict[str, Any]
Feature = tuple[str, bool]  # As it is spelt in the list, and whether every browser has it at the floor.


def _release(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


def _first_releases(node: Node, browser: str) -> list[tuple[int, ...]]:
    """The releases that added it under its own name and with no flag. Partial support counts."""
    ways = node["__compat"]["support"].get(browser, [])
    return [
        _release(way["version_added"])
        for way in (ways if isinstance(ways, list) else [ways])
        if way["version_added"] not in (False, "preview") and not way.keys() & {"prefix", "alternative_name", "flags"}
    ]


def _is_at_floor(node: Node) -> bool:
    return all(any(first <= _release(FLOOR[name]) for first in _first_releases(node, name)) for name in FLOOR)


def _children(node: Node) -> list[tuple[str, Node]]:
    return [(name, child) for name, child in node.items() if "__compat" in child]


def _descendants(node: Node) -> Iterator[tuple[str, Node]]:
    for name, child in _children(node):
        yield name, child
        yield from _descendants(child)


def _css(css: Node) -> Iterator[Feature]:
    for name, node in _children(css["properties"]):
        yield f"{name}:", _is_at_floor(node)
        if _is_at_floor(node):
            yield from ((f"{name}:{value}", _is_at_floor(child)) for value, child in _children(node))
    yield from ((f":{name}", _is_at_floor(node)) for name, node in _children(css["selectors"]))
    yield from ((f"@{name}", _is_at_floor(node)) for name, node in _children(css["at-rules"]))
    yield from ((f"({name}", _is_at_floor(node)) for name, node in _children(css["at-rules"]["media"]))
    yield from ((f"{name}()", _is_at_floor(node)) for name, node in _descendants(css["types"]))
    yield from ((f"0{name}", _is_at_floor(node)) for name, node in _children(css["types"]["length"]))


def _javascript(owners: Node) -> Iterator[Feature]:
    """A script does not say what type a value has, so a member's name is listed only if no older type has it."""
    for owner, node in _children(owners):
        yield owner, _is_at_floor(node)
        for name, member in _children(node) if _is_at_floor(node) else ():
            if name.endswith("_static") or owner in ("Array", "Object", "Promise"):
                yield f"{owner}.{name.removesuffix('_static')}", _is_at_floor(member)
            yield f".{name}", _is_at_floor(member)


def main() -> None:
    data = json.loads(Path(sys.argv[1]).read_bytes())
    features = [*_css(data["css"]), *_javascript(data["api"]), *_javascript(data["javascript"]["builtins"])]
    newer = {name for name, _has in features if "_" not in name} - {name for name, has in features if has}
    heading = f"# Made by tools/browser_floor.py from MDN's browser-compat-data {data['__meta']['version']} (CC0)."
    names = textwrap.wrap(" ".join(sorted(newer)), 120, break_long_words=False, break_on_hyphens=False)
    LIST.write_text("\n".join([heading, json.dumps(FLOOR), *names, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
