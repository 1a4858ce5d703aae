"""摄梦人: protects one player a night, who dies if picked twice running or if the dreamweaver dies that night."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..abilities import Comeback, Role, Team
from ..causes import Cause, Deaths
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _

DREAM = Verb("dream", _("Dream"), _("Who dreams tonight?"), _("{by} dreams of {to}."), Intent.HELP)
DREAMT = Cause("dream", _("died in a dream"), bars_shot=True)


BY_DREAM = {DREAMT: _("in a dream")}


@dataclass(eq=False)
class Dreamweaver(Role):
    key = "dreamweaver"
    name = _("Dreamweaver")
    aliases = ("摄梦师", "摄梦")
    emblem = "梦"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _(
        "Each night you must dream of one other player, who is safe that night. They die if you dream of them two "
        "nights running, or if you die that night."
    )
    does = (
        _(
            "Each night, send another player into a dream, safe for that night. They die if you pick them two "
            "nights running, or if you die that night."
        ),
    )
    kills_by = BY_DREAM
    tip = _("Pick a good player once, and a suspect twice.")
    turns = (Turn("dreamweaver", Part.FIRST_HALF, _("Whom do you dream of tonight?")),)

    dreamers: dict[int, int] = field(default_factory=dict)  # Who dreamt in each round.
    dreamt_in: int = 0  # The last round in which this player dreamt. Another may have had the ability for a night.
    nights_apart: int = 1  # A second dream kills if it comes this many nights after the first.

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(DREAM, self.dream, self.others, must=True)

    def dream(self, choice: Command) -> None:
        self.dreamers[self.table.round] = dreamer = self.night.aim(choice.target, by=self.seat)
        self.dreamt_in = self.table.round
        self.night.shielded.add(dreamer)

    def links(self, deaths: Deaths, at_night: bool) -> Iterator[tuple[int, Cause]]:
        dreamer = self.dreamers.get(self.table.round) if self.dreamt_in == self.table.round else None
        earlier = self.dreamers.get(self.table.round - self.nights_apart)
        if at_night and dreamer and (self.seat in deaths or dreamer == earlier):
            yield dreamer, DREAMT
