"""酒鬼预言家: believes that he is the seer, and is shown answers at random."""

from .. import events
from ..prompts import Command, Offer
from ..turns import Turn
from ..words import _
from .false_seer import FalseSeer
from .shared import CHECK

ANSWERS = ("wolf", "good")


class DrunkSeer(FalseSeer):
    key = "drunk_seer"
    name = _("Drunk Seer")
    aliases = ("酒鬼",)
    emblem = "酒"
    accuracy = 0.5
    rule = _(
        "Your card looks like the seer's, and you check as the seer does, but every answer is drawn at random. "
        "You count as a villager, and learn what you are only when your card is shown or the game ends."
    )
    does = (_("Your checks give answers at random, so they prove nothing. You count as a villager."),)
    tip = _("Tell the table to forget your checks, and go by the votes.")

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CHECK, self.check, self.others, draws=ANSWERS)

    def check(self, choice: Command) -> None:
        # The answer is random, but the check can still use up the eclipse consort's seal.
        self.night.aim_spell(self.seat, choice.target)
        answer = choice.drawn or self.table.draw("drunk_answer", ANSWERS)[0]
        self.table.tell(events.JUDGE_ONLY, events.DRAWN, by=self.seat, option=answer)
        self.table.teach(self.seat, choice.target, answer)
