"""狼人: hunts with the pack. Hunting and self-destructing belong to every pack wolf, so the flow has them."""

from ..abilities import Role, Team
from ..words import _


class Werewolf(Role):
    key = "werewolf"
    name = _("Werewolf")
    aliases = ("小狼", "普狼", "普通狼人")
    emblem = "狼"
    team = Team.PACK
    rule = _(
        "Each night you and the pack choose one victim. During the day's speeches you may self-destruct: you leave, "
        "and night falls."
    )
    does = (_("Pass for a good player."),)
    repeats = True
