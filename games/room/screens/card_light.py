"""Sets a card's text so that every card gives the same light: the more it says, the smaller and dimmer the text.

Otherwise a neighbour could tell a card with much to say from a villager's by the glow on its holder's face.
`held_card.css` has the sizes and the steps, and `tests/browser/test_held_card.py` measures the result.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import unescape
from math import log
from typing import NamedTuple
from unicodedata import east_asian_width

SCALES = (1.0, 0.93, 0.86)  # The sizes of the text, as shares of the largest.
LONGEST = (135, 175, 275)  # How many em of text a card has room for in each size. What he knows scrolls beyond that.
DIM_STEP, DIM_STEPS = 0.96, 18  # The last step still has the contrast that WCAG AA asks for.
DIMMEST_IF_LARGE = 10  # Beyond this step, smaller and brighter text is easier to read.

# Ink is counted in Chinese characters at the largest size. The weights were fitted to screenshots of every card.
INK_OF_LETTER, INK_OF_MARK = 0.42, 0.1
NAME_WEIGHT, SIDE_WEIGHT, LABEL_WEIGHT = 1.4, 0.5, 0.75  # These are set in other sizes and colours.
INK_OF_CARD = 70  # About what the card with the least to say has. Every other is dimmed to it.

NAME_SHOWN = re.compile("(<bdi>[^<]{6})[^<]*")  # The stylesheet cuts a long name short.


class Setting(NamedTuple):
    size: int  # An index of `SCALES`.
    dim: int  # How many steps the text is dimmed by.


class Extent(NamedTuple):
    width: float  # In em.
    ink: float


def setting(name: str, side: str, known: Iterable[tuple[str, str]], rows: Sequence[str]) -> Setting:
    """`known` is the first row's labels and texts, which may be HTML, and `rows` are the other rows."""
    extents = [*map(_extent, rows), *_extents_of(known)]
    width = sum(extent.width for extent in extents)
    ink = sum(extent.ink for extent in extents) * min(LONGEST[-1] / width, 1)
    allowed = INK_OF_CARD - NAME_WEIGHT * _extent(name).ink - SIDE_WEIGHT * _extent(side).ink
    dims = [max(round(log(allowed / (ink * scale**2), DIM_STEP)), 0) for scale in SCALES]
    fitting = (size for size, dim in enumerate(dims) if width <= LONGEST[size] and dim <= DIMMEST_IF_LARGE)
    size = next(fitting, len(SCALES) - 1)
    return Setting(size, min(dims[size], DIM_STEPS))


def _extents_of(known: Iterable[tuple[str, str]]) -> Iterator[Extent]:
    for label, html in known:
        small = _extent(label)
        yield small._replace(ink=small.ink * LABEL_WEIGHT)
        yield _extent(unescape(re.sub("<[^>]*>", "", NAME_SHOWN.sub(r"\1", html))))


@lru_cache(maxsize=2048)
def _extent(text: str) -> Extent:
    wide = [character for character in text if east_asian_width(character) in ("W", "F")]
    ideographs = sum(map(str.isalnum, wide))
    letters = sum(map(str.isalnum, text)) - ideographs
    marks = len(text) - ideographs - letters - text.count(" ")
    return Extent((len(text) + len(wide)) / 2, ideographs + letters * INK_OF_LETTER + marks * INK_OF_MARK)
