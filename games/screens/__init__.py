"""From projections to HTML. A screen is a layout and its regions, each pushed only when it changes."""

from .fragments import Screen
from .painter import Painter

__all__ = ["Painter", "Screen"]
