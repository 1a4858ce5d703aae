"""Lovers, whichever card makes them: they die together, and may be a party of their own."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from ..abilities import Role
from ..causes import Cause, Deaths
from ..flow.victory import LOVERS, Verdict
from ..house_rules import NO_YES, declare
from ..words import Line, _

GRIEVING_MAY_SHOOT = declare("heartbroken_may_shoot", _("A lover who dies of grief may shoot"), NO_YES)
HEARTBREAK = Cause("heartbreak", _("died of grief"), pierces=True, bars_shot=True, unless_rule=GRIEVING_MAY_SHOOT)
BY_GRIEF = {HEARTBREAK: _("of grief")}


@dataclass(eq=False)
class Matchmaker(Role):
    """A card that can make two lovers. It sets `lovers`, and `party` gives the third party that they form."""

    kills_by = BY_GRIEF

    lovers: tuple[int, ...] = ()

    def party(self) -> set[int]:
        """The lovers and whoever stands with them, if they are a third party."""
        return set(self.lovers)

    def links(self, deaths: Deaths, at_night: bool) -> Iterator[tuple[int, Cause]]:
        for lover, other in permutations(self.lovers, 2):
            if deaths.get(lover, set()) - {HEARTBREAK}:
                yield other, HEARTBREAK

    def allegiances(self) -> dict[int, str]:
        return dict.fromkeys(self.party(), LOVERS)

    def ending(self) -> Verdict | None:
        living = self.table.living
        return Verdict(LOVERS, "lovers_alone") if living and self.party().issuperset(living) else None

    def holds_off_camps(self) -> bool:
        return bool(self.party()) and any(self.table[lover].alive for lover in self.lovers)

    def marks(self) -> Iterator[tuple[int, Line]]:
        return ((lover, Line(_("Lover"))) for lover in self.lovers)
