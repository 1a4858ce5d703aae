"""子狐: once a game beguiles a player. If that player is a wolf, the pack has no kill that night."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..clauses import naming
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import Line, _
from .wolf_beauty import CHARM

BEGUILE = Verb("beguile", _("Beguile"), _("Whom do you beguile?"), _("{by} beguiles {to}."), Intent.HARM)
BEGUILED = Status(Until.DAYBREAK, bars=(CHARM,))


class FoxCub(Role):
    key = "fox_cub"
    name = _("Fox Cub")
    aliases = ("小狐狸",)
    emblem = "子"
    team = Team.GOD
    rule = _(
        "Once a game, from night 2, beguile another player at dusk. If they are a wolf, the pack cannot kill that "
        "night, and a beguiled wolf beauty cannot charm. You are not told which it was."
    )
    does = (
        _("Once, from night 2, beguile another player. If they are a wolf, the wolves cannot kill that night."),
        naming(_("A beguiled {roles} cannot charm."), "wolf_beauty"),
    )
    tip = _("If nobody dies that night, you may have found a wolf.")
    turns = (Turn("fox_cub", Part.DUSK, _("Do you beguile a player tonight? Whom?"), from_second_night=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return None if self.has_used(BEGUILE) else self.offer(BEGUILE, self.beguile, self.others)

    def beguile(self, choice: Command) -> None:
        seat = self.night.aim(choice.target)
        self.table.give(BEGUILED, seat)
        self.night.pack_rests |= self.table[seat].is_wolf

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.acts:
            yield self.seat, Line(_("Used up"))
