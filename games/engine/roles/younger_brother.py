"""狼弟: reads good until his brother is out, then takes revenge and joins the pack."""

from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import all_in, told, when
from ..events import JOINED_PACK
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _
from .elder_brother import BROTHERS

AVENGE = Verb("avenge", _("Avenge"), _("On whom do you take revenge?"), _("{by} takes revenge on {to}."), Intent.HARM)
AVENGED = Cause("avenge", _("killed in revenge"), wolf_attack=True)


@dataclass(eq=False)
class YoungerBrother(Role):
    key = "younger_brother"
    name = _("Younger Wolf Brother")
    emblem = "弟"
    team = Team.WOLF
    rule = _(
        "You know the elder brother, stay outside the pack and read good. On the night after he is out you read "
        "wolf and may kill one player; from the next morning you are in the pack."
    )
    does = (
        when(
            _("Checks now show you as a wolf."),
            told(JOINED_PACK),
            otherwise=_(
                "Checks show you as good until your brother is out. The next night you may kill one player, and then "
                "you join the pack."
            ),
        ),
    )
    tip = when(_("Win trust now, while checks show you as good."), all_in(BROTHERS))
    turns = (Turn("revenge", Part.FIRST_HALF, _("If you may take revenge tonight, on whom?"), rank=-2),)
    needs = "elder_brother"

    awoke_in: int | None = None

    def at_dusk(self) -> None:
        if self.awoke_in is None and all(self.table[seat].role.key != self.needs for seat in self.table.living):
            self.awoke_in = self.table.round

    def reads_wolf(self) -> bool:
        return self.awoke_in is not None

    def at_night(self, turn: Turn) -> Offer | None:
        may_avenge = self.awoke_in == self.table.round and not self.night.truce
        return self.offer(AVENGE, self.avenge, self.others) if may_avenge else None

    def avenge(self, choice: Command) -> None:
        self.night.hit(self.night.aim(choice.target), AVENGED)

    def at_daybreak(self) -> None:
        if self.awoke_in is not None and self.player.alive:
            self.table.join_pack(self.seat)
