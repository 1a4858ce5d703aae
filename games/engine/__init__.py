"""The rules, in plain Python with no Django, event loop, clock or global randomness. `game.Game` is the entry point."""

# Roles declare their own verbs, causes, events and house rules, so those tables are complete only after this import.
from . import roles

__all__ = ["roles"]
