"""守墓人: learns whether the day's exile was a wolf."""

from ..abilities import Comeback, Role, Team
from ..turns import Part, Turn
from ..words import _


class Gravekeeper(Role):
    key = "gravekeeper"
    name = _("Gravekeeper")
    aliases = ("守墓",)
    emblem = "墓"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _("Each night you learn whether the player exiled that day was a wolf.")
    does = (_("Each night you learn whether the player voted out that day was a wolf."),)
    tip = _("What you learn shows who voted well and who lied.")
    turns = (Turn("gravekeeper", Part.FIRST_HALF, _("This is what the day's exile was."), shape=None),)

    def on_wake(self, turn: Turn) -> None:
        if exile := self.table.exiles.get(self.table.round - 1):
            self.table.teach(self.seat, exile, "wolf" if self.table[exile].is_wolf else "good")
