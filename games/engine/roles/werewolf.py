"""狼人: hunts with the pack. Hunting and self-destructing belong to every pack wolf, so the flow has them."""

from ..abilities import Role, Team
from ..words import _


class Werewolf(Role):
    key = "werewolf"
    name = _("Werewolf")
    emblem = "狼"
    team = Team.PACK
    rule = _(
        "Each night you and the pack choose one victim. During the day's speeches you may self-destruct: you leave, "
        "and night falls."
    )
    repeats = True
