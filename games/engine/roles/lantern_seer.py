"""灯影预言家: believes that he is the seer, and is always shown the opposite."""

from ..prompts import Command, Offer
from ..turns import Turn
from ..words import _
from .false_seer import FalseSeer
from .shared import CHECK


class LanternSeer(FalseSeer):
    key = "lantern_seer"
    name = _("Lantern Seer")
    aliases = ("灯影",)
    emblem = "灯"
    accuracy = 0
    rule = _(
        "Your card looks like the seer's, and you check as the seer does, but every answer is the opposite of the "
        "truth. You count as a villager, and learn what you are only when your card is shown or the game ends."
    )
    does = (_("Your checks always show the opposite of the truth. You count as a villager."),)
    tip = _("Go over your checks again, and turn each one round.")

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CHECK, self.check, self.others)

    def check(self, choice: Command) -> None:
        seen = self.table[self.night.aim_spell(self.seat, choice.target)]
        self.table.teach(self.seat, choice.target, "good" if seen.role.reads_wolf() else "wolf")
