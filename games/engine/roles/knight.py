"""骑士: once a game, interrupts the debate to duel a suspect."""

from ..abilities import Comeback, Role, Team
from ..clauses import is_hidden, when
from ..events import Kind, either
from ..prompts import Command, Offer, Then
from ..table import Table
from ..turns import Interrupt, Window
from ..verbs import Intent, Verb
from ..words import _
from .shared import DUELLED

DUEL = Verb("duel", _("Duel"), _("Show your card and duel. If you are wrong, you die."), intent=Intent.HARM)
DUEL_FOUGHT = Kind(
    "duel",
    either("won", _("{by} duels {seat}, a wolf, who dies."), _("{by} duels {seat}, who is no wolf, and dies.")),
    reveals=True,
    proves=lambda data: {data["seat"]: data["won"]},
)


BY_DUEL = {DUELLED: _("in a duel")}


class Knight(Role):
    key = "knight"
    name = _("Knight")
    emblem = "骑"
    team = Team.GOD
    comeback = Comeback.BY_DAY
    rule = _(
        "Once a game, during the debate, show your card and duel a player. A wolf dies and night falls; otherwise "
        "you die and the debate goes on."
    )
    does = (
        _(
            "Once, during the debate, show your card and duel a player. A wolf dies and night falls. If they are "
            "not a wolf, you die."
        ),
    )
    kills_by = BY_DUEL
    tip = when(_("When two players claim one card, a duel settles it."), is_hidden)

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        return False

    interrupts = (Interrupt(DUEL, names_seat=True, windows=(Window.DEBATE,)),)

    def by_day(self, window: Window) -> Offer | None:
        return self.offer(DUEL, self.duel, self.others) if window is Window.DEBATE and not self.acts else None

    def has_comeback_left(self) -> bool:
        return not self.acts

    def duel(self, choice: Command) -> Then:
        won = self.table[choice.target].is_wolf
        self.table.show_card(self.seat)
        self.table.announce(DUEL_FOUGHT, by=self.seat, seat=choice.target, won=won)
        self.table.doom(choice.target if won else self.seat, DUELLED)
        return Then.NIGHTFALL if won else Then.RESUME
