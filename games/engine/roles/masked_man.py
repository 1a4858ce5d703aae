"""蒙面人: a death at night only wounds him, and he leaves once he has spoken."""

from ..abilities import Role, Team
from ..causes import Cause, Escape, Peril
from ..events import Kind
from ..statuses import Status, Until
from ..words import _
from .shared import known_on_first_night

WOUND = Cause("wound", _("died of the night's wound"), mute=True, certain=True)
WOUNDED = Status(Until.SPOKEN, _("Wounded"), kills=WOUND)
WAS_WOUNDED = Kind(
    "wounded",
    _("{seat} was wounded in the night, and leaves after speaking today."),
    reveals=True,
    own=_("You were wounded in the night, and leave when your speech today ends."),
)


class MaskedMan(Role):
    key = "masked_man"
    name = _("Masked Man")
    aliases = ("蒙面",)
    emblem = "蒙"
    team = Team.GOD
    rule = _(
        "If you would die at night you are only wounded, and are told so at dawn. You leave when your own speech "
        "that day ends, with no last words. An exile or a shot kills you as it does anyone."
    )
    does = (
        _(
            "If you would die at night, you are only wounded, and are told so. You go out when your speech that "
            "day ends."
        ),
    )
    tip = _("If you are wounded, say all you know in that speech.")
    closed = True
    turns = (known_on_first_night("masked_man"),)

    def escape(self, peril: Peril) -> Escape | None:
        return Escape(self._wound) if peril.at_night else None

    def _wound(self) -> None:
        self.table.give(WOUNDED, self.seat)
        self.table.tell((self.seat,), WAS_WOUNDED, seat=self.seat)
