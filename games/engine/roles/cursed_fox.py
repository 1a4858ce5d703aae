"""咒狐: outlives wolves, dies of the seer's check, and steals a camp's victory."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import naming, on_board, when
from ..effects import Hit
from ..words import _
from .shared import CHECKED


class CursedFox(Role):
    key = "cursed_fox"
    name = _("Cursed Fox")
    emblem = "咒"
    team = Team.LONER
    rule = _(
        "Wolves cannot kill you, but the seer's check does. You read good. If you are alive when either camp would "
        "win, you win instead."
    )
    does = (
        _("Wolves cannot kill you."),
        naming(_("You show as good to the {roles}, but that check kills you."), "seer", "awakened_seer"),
        when(_("A check given as a gift kills you."), on_board("merchant")),
    )
    wins = (_("Be alive when either side would win, and you win instead."),)
    tip = _("Look so ordinary that nobody checks you or votes for you.")
    triumph = _("The cursed fox was still alive at the end.")
    steals_victory = True

    def survives(self, cause: Cause) -> bool:
        return cause.wolf_attack

    def strikes(self) -> Iterator[Hit]:
        return (Hit(self.seat, CHECKED) for reading in self.night.readings if reading.seat == self.seat)
