"""噩梦之影: frightens a player out of acting for a night."""

from .. import events
from ..abilities import Role, Team
from ..clauses import before_day_1, told, unless, when
from ..prompts import Command, Offer
from ..statuses import DISARMED
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _
from .shared import NOT_TWICE_RUNNING

FEAR = Verb("fear", _("Frighten"), _("Whom do you frighten?"), _("{by} frightens {to}."), Intent.HARM)


class Nightmare(Role):
    key = "nightmare"
    name = _("Nightmare")
    aliases = ("梦魇", "噩梦")
    emblem = "魇"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. At dusk you may frighten a player, never the same two nights running, who cannot "
        "act that night. On night 1 you choose before you meet the pack, and frightening one of it cancels the "
        "kill."
    )
    does = (
        _("Each night you may first frighten a player, who cannot use a power that night."),
        NOT_TWICE_RUNNING,
    )
    tip = when(
        _("On night 1 you pick blind: scaring a teammate stops the kill."), before_day_1, unless(told(events.PACK_MET))
    )
    turns = (Turn("nightmare", Part.DUSK, _("Whom do you want to frighten?"), alone=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        among = self.others if self.table.round == 1 else self.table.living_but(*self.table.pack)
        return self.offer(FEAR, self.fear, self.not_named_last_night(FEAR, among))

    def fear(self, choice: Command) -> None:
        self.night.block(choice.target)
        self.table.give(DISARMED, choice.target)
        self.night.no_hunt |= self.table[choice.target].in_pack
