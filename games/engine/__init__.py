"""The rules, in plain Python with no Django, event loop, clock or global randomness. `game.Game` is the way in."""

# Roles declare their own verbs, causes, events and house rules, so those catalogues are whole only once they load.
from . import roles

__all__ = ["roles"]
