"""The roles' pictures, which are the files `static/roles/KEY.svg`. A role need not have one."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.safestring import SafeString

from games.engine.roles import ROLES

USUAL_TONE = "0.64"  # For a picture that `tools/picture_tones.py` has not measured yet.


class Face(NamedTuple):
    """The role fields that `common/emblem.html` needs. It is hashable, so it can be passed to a cached fragment."""

    key: str
    emblem: str


def face(key: str) -> Face:
    return Face(key, ROLES[key].emblem)


@cache
def url(key: str) -> str:
    """The URL of a role's picture, or "" if it has none.

    Fetching the URL reveals the role in logs and on the network, so use it only for cards that are not secret.
    """
    name = f"roles/{key}.svg"
    return static(name) if finders.find(name) else ""


@cache
def inline(key: str) -> SafeString:
    """A role's picture as SVG for a secret card, or "" if it has none. It is in one colour, and names no role."""
    path = finders.find(f"roles/{key}.svg")
    return dimmed(Path(str(path)).read_text(encoding="utf-8")) if path else SafeString()


def dimmed(svg: str) -> SafeString:
    """A picture file's drawing, 100 units wide, at the opacity that gives it the same light as every other."""
    root, _, drawing = svg.strip().removesuffix("</svg>").partition(">")
    tone = re.search(r'data-tone="([\d.]+)"', root)
    drawing = re.sub(r"\w+-moon", "held-moon", drawing).replace("#ebe8df", "currentColor")
    drawing = re.sub(r">\s+<", "><", drawing.strip())
    return SafeString(f'<g opacity="{tone[1] if tone else USUAL_TONE}">{drawing}</g>')
