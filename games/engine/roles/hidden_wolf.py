"""隐狼: knows the pack, which does not know him, and always reads good."""

from ..abilities import Role, Team
from ..clauses import knows_a_living_wolf, when
from ..words import _
from .shared import READS_GOOD, meeting_turn


class HiddenWolf(Role):
    key = "hidden_wolf"
    name = _("Hidden Wolf")
    emblem = "隐"
    team = Team.WOLF
    rule = _(
        "You know the pack, but it does not know you, and you always read good. When the pack is gone, the kill is "
        "yours. You cannot self-destruct."
    )
    does = (
        _("You know the pack, but it does not know you."),
        READS_GOOD,
    )
    tip = when(_("Win trust, then steer the vote away from the pack."), knows_a_living_wolf)
    turns = (meeting_turn("hidden_wolf"),)
    knows_pack = True
    inherits_pack = True
    self_destructs = False

    def reads_wolf(self) -> bool:
        return False
