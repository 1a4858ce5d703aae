"""天使: wins alone by dying first."""

from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import EXILED, Deaths
from ..clauses import USUAL, before_day_1, rule_is, when
from ..words import _
from .shared import attacked


@dataclass(eq=False)
class Angel(Role):
    key = "angel"
    name = _("Angel")
    emblem = "天"
    team = Team.VILLAGER
    rule = _(
        "The game opens with a debate and a vote. You win alone if that vote exiles you, or if wolves kill you on "
        "night 1. Otherwise you are a plain villager."
    )
    does = (_("The game opens with a debate and a vote. If you last, you are a plain villager."),)
    wins = (
        when(
            _("Win alone if the opening vote or a wolf on night 1 gets you."),
            rule_is("first_night_kill"),
            otherwise=_("Win alone if the opening vote puts you out."),
        ),
        _("If not:"),
        USUAL,
    )
    tip = when(_("Look a little suspicious at first, but not on purpose."), before_day_1)
    opens_by_day = True
    triumph = _("The angel fell at the very start.")
    triumph_rank = 1

    risen: bool = False

    def on_announcement(self) -> None:
        self.risen |= self.table.round == 1 and attacked(self.night.deaths.get(self.seat, ()))

    def on_deaths(self, deaths: Deaths) -> None:
        self.risen |= self.table.round == 0 and EXILED in deaths.get(self.seat, ())

    def has_won(self) -> bool:
        return self.risen
