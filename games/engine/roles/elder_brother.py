"""狼兄: a pack wolf who knows the younger brother."""

from ..abilities import Role, Team
from ..clauses import all_in, has_teammates, when
from ..events import Kind, Named
from ..turns import Part, Turn
from ..words import _

BROTHERS = Kind("brothers", _("The wolf brothers: {seats}."), reveals=True, names=Named.WOLVES)


class ElderBrother(Role):
    key = "elder_brother"
    name = _("Elder Wolf Brother")
    emblem = "兄"
    team = Team.PACK
    rule = _("You hunt with the pack, and you alone know the younger brother. He awakens when you are out.")
    does = (_("Only you know the younger brother, who wakes when you are out."),)
    tip = when(_("Do not let your team kill your brother."), has_teammates, all_in(BROTHERS))
    turns = (Turn("brothers", Part.DUSK, _("Look at each other."), None, _("Wolf brothers"), first_night_only=True),)
    needs = "younger_brother"

    def on_wake(self, turn: Turn) -> None:
        brothers = tuple(seat for seat in self.table.living if self.table[seat].role.key in (self.key, self.needs))
        self.table.tell(brothers, BROTHERS, seats=list(brothers))
