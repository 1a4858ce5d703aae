"""The camps and classes to which a card can belong."""

from enum import Enum

from .words import _


class Team(Enum):
    """Where a card stands when it is dealt. `Player.team` says where its holder stands now."""

    GOD = "god"
    VILLAGER = "villager"
    PACK = "pack"
    WOLF = "wolf"  # A wolf outside the pack.
    LONER = "loner"
    CHANGING = "changing"  # Good, though neither god nor villager, until the card's own rule moves him.

    @property
    def is_wolf(self) -> bool:
        return self is Team.PACK or self is Team.WOLF

    @property
    def is_good(self) -> bool:
        return self.is_class or self is Team.CHANGING

    @property
    def is_class(self) -> bool:
        """Whether the wolves can win by killing everyone in it."""
        return self is Team.GOD or self is Team.VILLAGER


TEAM_NAMES = {
    Team.GOD: _("Good camp, god"),
    Team.VILLAGER: _("Good camp, villager"),
    Team.PACK: _("Wolf camp, in the pack"),
    Team.WOLF: _("Wolf camp, outside the pack"),
    Team.LONER: _("Third party, alone"),
    Team.CHANGING: _("No fixed camp"),
}
