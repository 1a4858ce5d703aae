"""白狼王: takes a player along when he self-destructs."""

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import has_teammates, when
from ..events import Kind
from ..house_rules import NO_YES, declare
from ..prompts import Command
from ..turns import Interrupt
from ..verbs import SELF_DESTRUCT
from ..words import _
from .shared import is_last_wolf

TAKEN_MAY_SHOOT = declare("taken_may_shoot", _("The white wolf king's victim may shoot"), NO_YES)
TAKEN = Cause(
    "taken", _("taken by the white wolf king"), bars_shot=True, unless_rule=TAKEN_MAY_SHOOT, mute=True, is_public=True
)
TOOK = Cause("took", _("took a player along"), mute=True)
TAKES = Kind("taken", _("{by} takes {seat} along."), reveals=True)


BY_TAKING = {TAKEN: _("in a wolf's self-destruct")}


class WhiteWolfKing(Role):
    key = "white_wolf_king"
    name = _("White Wolf King")
    aliases = ("白狼",)
    emblem = "白"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. When you self-destruct you may take one player with you, unless you are the last "
        "wolf. Neither of you then has last words."
    )
    does = (_("You may take one player with you, unless you are the last wolf."),)
    kills_by = BY_TAKING
    tip = when(_("Find the most useful good player before you self-destruct."), has_teammates)
    house_rules = (TAKEN_MAY_SHOOT,)
    interrupts = (Interrupt(SELF_DESTRUCT, names_seat=True, label=_("Self-destruct and take a player")),)

    def may_take_along(self) -> tuple[int, ...]:
        return () if is_last_wolf(self) else self.others

    def on_self_destruct(self, choice: Command) -> None:
        already_dead = not self.night.announced and self.seat in self.night.deaths
        if choice.to and not already_dead:
            self.table.announce(TAKES, by=self.seat, seat=choice.target)
            self.table.doom(self.seat, TOOK)
            self.table.doom(choice.target, TAKEN)
