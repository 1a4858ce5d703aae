"""毒师: has the witch's poison, and nothing else."""

from collections.abc import Iterator

from ..abilities import Comeback, Role, Team
from ..clauses import has_left, when
from ..prompts import Offer
from ..turns import LeagueCall, Part, Turn
from ..words import Line, _
from .shared import BY_POISON, POISON, offer_poison


class Poisoner(Role):
    key = "poisoner"
    name = _("Poisoner")
    emblem = "毒"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _("Once a game, poison any player at night. You have no antidote, and are not shown whom the pack attacked.")
    does = (_("You have one poison for the whole game. At night you may use it to kill any player."),)
    kills_by = BY_POISON
    tip = when(_("Keep the poison until you are fairly sure of a wolf."), has_left(POISON))
    teaches = POISON
    turns = (Turn("poisoner", Part.SECOND_HALF, _("Do you use your poison? On whom?"), league=LeagueCall.POTION),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_poison(self)

    def has_comeback_left(self) -> bool:
        return not self.acts

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.has_used(POISON):
            yield self.seat, Line(_("No poison"))
