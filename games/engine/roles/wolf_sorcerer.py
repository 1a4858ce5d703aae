"""狼术师: a pack wolf with the magician's swap."""

from ..abilities import Role, Team
from ..clauses import has_teammates, when
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..words import _
from .magician import ONCE_EACH, SWAP, SWAP_ASKED, SWAPS


class WolfSorcerer(Role):
    key = "wolf_sorcerer"
    name = _("Wolf Sorcerer")
    aliases = ("狼术", "狼魔术师")
    emblem = "术"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. Each night you may swap two seats as the magician does, each seat once a game. An act "
        "is moved by your swap first and then by the magician's, so the same pair cancels out."
    )
    does = (SWAPS, ONCE_EACH)
    tip = when(_("Swap a wolf who expects a check with a good player."), has_teammates)
    closed = True
    turns = (Turn("wolf_sorcerer", Part.DUSK, SWAP_ASKED, Shape(picks=2), alone=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(SWAP, self.swap, self.never_named(self.table.living), picks=2)

    def swap(self, choice: Command) -> None:
        self.night.swap(*choice.to)
