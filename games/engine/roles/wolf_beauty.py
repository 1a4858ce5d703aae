"""狼美人: the player she last charmed dies with her."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..causes import Cause, Deaths
from ..clauses import may_die_of, when
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _
from .shared import DUELLED, NOT_TWICE_RUNNING, is_last_wolf

CHARM = Verb("charm", _("Charm"), _("Whom do you charm?"), _("{by} charms {to}."), Intent.HARM)
CHARMED = Cause("charm", _("died with the wolf beauty"), pierces=True, bars_shot=True)
UNDER_CHARM = Status(Until.DUSK, _("Charmed"))


BY_CHARM = {CHARMED: _("of a charm")}


class WolfBeauty(Role):
    key = "wolf_beauty"
    name = _("Wolf Beauty")
    aliases = ("狼美",)
    emblem = "美"
    team = Team.PACK
    rule = _(
        "You hunt with the pack, then may charm a player outside it, never the same two nights running. If you die "
        "that night or the next day, other than in a duel, they die too. You cannot self-destruct or be the pack's "
        "victim."
    )
    does = (
        _("Each night you may charm a player: if you die before the next night, so do they."),
        when(_("A duel breaks the charm."), may_die_of(DUELLED)),
        NOT_TWICE_RUNNING,
    )
    kills_by = BY_CHARM
    tip = _("Charm the good player who matters most.")
    turns = (Turn("wolf_beauty", Part.FIRST_HALF, _("Whom do you want to charm?"), after=("pack",)),)
    self_destructs = False
    may_be_prey = False

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CHARM, self.charm, self.not_named_last_night(CHARM, self.table.living_but(*self.table.pack)))

    def charm(self, choice: Command) -> None:
        self.table.give(UNDER_CHARM, self.night.aim(choice.target))

    def links(self, deaths: Deaths, at_night: bool) -> Iterator[tuple[int, Cause]]:
        if self.seat in deaths and DUELLED not in deaths[self.seat] and not is_last_wolf(self, deaths):
            yield from ((seat, CHARMED) for seat in self.table.having(UNDER_CHARM))
