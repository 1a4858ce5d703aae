"""火狼: avenges a fallen wolf by burning away a player's abilities."""

from ..abilities import Role, Team
from ..clauses import has_teammates, when
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _

BURN = Verb("burn", _("Burn"), _("Whose abilities do you burn away?"), _("{by} burns {to}."), Intent.HARM)


class FireWolf(Role):
    key = "fire_wolf"
    name = _("Fire Wolf")
    emblem = "火"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. On the night after another wolf leaves, you may burn one player, who loses all "
        "abilities for good."
    )
    does = (_("The night after another wolf goes out, you may burn away one player's power for good."),)
    tip = when(_("Burn whoever seems to have the strongest power."), has_teammates)
    turns = (Turn("fire_wolf", Part.DUSK, _("If you may burn tonight, whom?"), alone=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        table = self.table
        enraged = any(table[seat].is_wolf and seat != self.seat for seat in table.left_in[table.round - 1])
        return self.offer(BURN, self.burn, self.others) if enraged else None

    def burn(self, choice: Command) -> None:
        self.table.strip(choice.target)
