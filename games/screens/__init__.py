"""From projections to HTML. A screen is a layout and its regions, each pushed only when it changes."""

from games.screens.fragments import Screen
from games.screens.painter import Painter

__all__ = ["Painter", "Screen"]
