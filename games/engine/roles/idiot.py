"""白痴: outlives an exile by showing his card, and loses his vote and his turn."""

from typing import ClassVar

from ..abilities import Role, Team
from ..clauses import Text, is_hidden, when
from ..prompts import Command, Offer, Then
from ..statuses import SIDELINED
from ..turns import Window
from ..words import _
from .shared import REVEAL, known_on_first_night


class Idiot(Role):
    key = "idiot"
    name = _("Idiot")
    aliases = ("白神", "白痴神")
    emblem = "痴"
    team = Team.GOD
    rule = _(
        "If you are exiled you may show your card and stay. From then on you have no vote and no speaking turn, but "
        "you may interject."
    )
    does: ClassVar[Text] = (
        _("If you are voted out, you may show your card and stay. You then have no vote and no turn, but may cut in."),
    )
    tip = when(_("A vote cannot put you out, so speak boldly."), is_hidden)
    turns = (known_on_first_night("idiot"),)
    pauses = (Window.EXILE,)

    def by_day(self, window: Window) -> Offer | None:
        if window is not Window.EXILE:
            return None
        return self.offer(REVEAL, self.reveal, default=Command(REVEAL.key, self.seat))

    def reveal(self, choice: Command) -> Then:
        self.table.show_card(self.seat)
        self.table.give(SIDELINED, self.seat)
        self.player.has_turn = False
        return Then.SPARE
