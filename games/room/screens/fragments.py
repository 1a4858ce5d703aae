"""Renders partial templates and caches the result, since most are the same for many viewers and many taps."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from django.template import Context, Engine
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

LAYOUT = "screen"  # The region that holds all the others.


def fragment(template: str, /, **context: Hashable) -> SafeString:
    return _render(template, get_language(), tuple(context.items()))


@lru_cache(maxsize=4096)
def _render(template: str, language: str | None, context: tuple[tuple[str, Hashable], ...]) -> SafeString:
    # Localisation is off: the only numbers are seat numbers and times, which are the same in every language.
    page = Engine.get_default().get_template(template).render(Context(dict(context), use_l10n=False))
    return SafeString(page.strip())


def joined(fragments: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(fragments))


def digest(html: str) -> int:
    return crc32(html.encode())


class Screen(NamedTuple):
    """What one viewer sees of a room: a layout, the HTML of each region, and the layout's boolean context flags."""

    layout: str  # A template path.
    regions: dict[str, SafeString]
    flags: tuple[str, ...] = ()

    def parts(self) -> tuple[tuple[str, str], ...]:
        """Each region's name and HTML, starting with the layout rendered with empty regions."""
        empty = _render(self.layout, get_language(), tuple((flag, True) for flag in self.flags))
        return ((LAYOUT, empty), *self.regions.items())

    def whole(self) -> SafeString:
        return render_to_string(self.layout, dict.fromkeys(self.flags, True) | {"regions": self.regions})

    def is_one_of(self, *names: str) -> bool:
        """Whether the layout's file name, without directory or extension, is in `names`."""
        return self.layout.rpartition("/")[2].removesuffix(".html") in names

    def plus(self, regions: Mapping[str, SafeString], *flags: str) -> "Screen":
        return Screen(self.layout, {**self.regions, **regions}, (*self.flags, *flags))
