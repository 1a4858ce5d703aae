"""驯熊师: his bear growls when a neighbour reads wolf."""

from ..abilities import Comeback, Role, Team
from ..events import Kind, either
from ..table import Table
from ..words import _

GROWL = Kind("growl", either("growls", _("The bear growls."), _("The bear is quiet.")), reveals=True)


class BearTamer(Role):
    key = "bear_tamer"
    name = _("Bear Tamer")
    aliases = ("熊", "训熊师")
    emblem = "熊"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _(
        "Each morning that you are alive, everyone hears your bear growl if your nearest living neighbour on either "
        "side is a wolf."
    )
    does = (_("Each morning while you live, everyone hears your bear growl if a living neighbour of yours is a wolf."),)
    tip = _("Only you know whose neighbours the growl is about.")

    @classmethod
    def herald(cls, table: Table) -> None:
        awake = table.night.survivors
        tamers = [seat for seat in awake if isinstance(table[seat].role, cls) and not table[seat].powerless]
        beside = (neighbour for seat in tamers for neighbour in table.neighbours(seat, awake))
        table.announce(GROWL, growls=any(table[seat].role.reads_wolf() for seat in beside))
