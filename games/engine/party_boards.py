"""The boards of a party, one for each head count. Each is the one before it and one more card, under the same rules."""

from .boards import FEWEST_PLAYERS, MOST_PLAYERS
from .words import _

KEY = "party"  # Stored in place of a preset's key, for a board that follows the head count.
NAME = _("Party board")
RULES = {"victory": "all", "sheriff": False, "witch_self_save": "first_night"}

_SMALLEST = ("werewolf", "werewolf", "seer", "witch", "villager", "villager")
_ADDED = {7: "hunter", 8: "werewolf", 11: "werewolf", 12: "guard", 14: "werewolf", 17: "werewolf"}  # Else a villager.


def cards(people: int) -> list[str]:
    """With too few or too many people for a game, this is the nearest board."""
    sizes = range(FEWEST_PLAYERS + 1, min(people, MOST_PLAYERS) + 1)
    return [*_SMALLEST, *(_ADDED.get(size, "villager") for size in sizes)]
