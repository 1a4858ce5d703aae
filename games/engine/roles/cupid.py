"""丘比特: links two lovers, who die together and may form a third party."""

from collections.abc import Iterator
from itertools import permutations

from ..abilities import Role, Team
from ..causes import Cause, Deaths
from ..events import Kind
from ..prompts import Command, Offer
from ..table import Couple
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import Line, _

LINK = Verb("link", _("Link"), _("Which two become lovers?"), _("{by} makes lovers of {to}."))
HEARTBREAK = Cause("heartbreak", _("died of grief"), pierces=True, bars_shot=True, unless_rule="heartbroken_may_shoot")
LOVERS = Kind("lovers", _("The lovers: {seats}."), reveals=True)
LOVERS_CARD = Kind("lovers_card", _("The card of {seat}: {role}."), reveals=True)

LINK_TURN = Turn("cupid", Part.DUSK, _("Which two players become lovers?"), Shape(picks=2), first_night_only=True)
LOVERS_TURN = Turn(
    "lovers",
    Part.DUSK,
    _("Look at each other."),
    shape=None,
    who=_("Lovers"),
    first_night_only=True,
    after=("cupid",),
    touch=True,
)


class Cupid(Role):
    key = "cupid"
    name = _("Cupid")
    aliases = ("爱神", "邱比特")
    emblem = "丘"
    team = Team.GOD
    rule = _(
        "On night 1, make two players lovers: when one dies, so does the other. If they share a camp, you win with "
        "it. If not, the three of you are a third party and must outlast everyone else."
    )
    turns = (LINK_TURN, LOVERS_TURN)

    def at_night(self, turn: Turn) -> Offer | None:
        among = self.table.living if self.table.rules.cupid_may_link_self else self.others
        return self.offer(LINK, self.link, among, picks=2, must=True)

    def link(self, choice: Command) -> None:
        self.table.couple = Couple(self.seat, tuple(sorted(choice.to)))

    def on_wake(self, turn: Turn) -> None:
        if turn is LOVERS_TURN and self._lovers:
            self.table.tell(self._lovers, LOVERS, seats=list(self._lovers))
            for lover, other in permutations(self._lovers) if self.table.rules.lovers_see_cards else ():
                self.table.tell((lover,), LOVERS_CARD, seat=other, role=self.table[other].role.key)

    @property
    def _lovers(self) -> tuple[int, ...]:
        return self.table.couple.lovers if self.table.couple else ()

    def links(self, deaths: Deaths, at_night: bool) -> Iterator[tuple[int, Cause]]:
        for lover, other in permutations(self._lovers, 2):
            if deaths.get(lover, set()) - {HEARTBREAK}:
                yield other, HEARTBREAK

    def marks(self) -> Iterator[tuple[int, Line]]:
        return ((lover, Line(_("Lover"))) for lover in self._lovers)
