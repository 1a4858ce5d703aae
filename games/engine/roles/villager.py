"""平民: no ability."""

from ..abilities import Comeback, Role, Team
from ..words import _


class Villager(Role):
    key = "villager"
    name = _("Villager")
    aliases = ("村民", "民", "普通村民", "羊驼")
    emblem = "民"
    team = Team.VILLAGER
    comeback = Comeback.NONE
    rule = _("You have no ability. Listen, reason, and vote the wolves out.")
    does = (_("You have no power at night. By day, listen, say whom you suspect, and vote."),)
    tip = _("Say that you are a villager, then say whom you believe and why.")
    repeats = True
