"""定序王子: may overturn a day's first vote."""

from ..abilities import Comeback, Role, Team
from ..clauses import is_hidden, when
from ..events import Kind
from ..prompts import Command, Offer, Then
from ..turns import Window
from ..verbs import Verb
from ..words import _

OVERTURN = Verb("overturn", _("Overturn"), _("Do you show your card and overturn this vote?"))
OVERTURNED = Kind("overturned", _("{seat} overturns the vote."), reveals=True)


class OrderPrince(Role):
    key = "order_prince"
    name = _("Order Prince")
    aliases = ("王子",)
    emblem = "序"
    team = Team.GOD
    comeback = Comeback.BY_DAY
    rule = _(
        "Once a game, right after a day's first exile vote is shown, you may show your card and overturn it. You "
        "speak once, and everyone votes again."
    )
    does = (
        _("Once, right after a day's first vote, show your card to cancel it. You speak, and everyone votes again."),
    )
    tip = when(_("Save it for a vote that is about to put a good player out."), is_hidden)
    pauses = (Window.TALLY,)

    def by_day(self, window: Window) -> Offer | None:
        return self.offer(OVERTURN, self.overturn) if window is Window.TALLY and not self.acts else None

    def has_comeback_left(self) -> bool:
        return not self.acts

    def overturn(self, choice: Command) -> Then:
        self.table.show_card(self.seat)
        self.table.announce(OVERTURNED, seat=self.seat)
        self.table.owe_speech(self.seat)
        return Then.REVOTE
