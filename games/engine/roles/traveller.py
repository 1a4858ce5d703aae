"""旅者: cannot be killed by wolves on night 1, and learns from their attempt."""

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import rule_is, when
from ..table import LEFT
from ..turns import Part, Turn
from ..words import _


class Traveller(Role):
    key = "traveller"
    name = _("Traveller")
    emblem = "旅"
    team = Team.GOD
    rule = _("Wolves cannot kill you on night 1. If the pack tries, you learn the seat of the wolf nearest to you.")
    does = (
        when(
            _("Wolves cannot kill you on night 1. If they try, you learn which wolf sits nearest to you."),
            rule_is("first_night_kill"),
            otherwise=_(
                "Your power works only against a kill on night 1, and this game has none. Listen, speak and vote."
            ),
        ),
    )
    tip = _("If you learn of a wolf, tell everyone on your turn.")
    turns = (
        Turn(
            "traveller",
            Part.SECOND_HALF,
            _("If the pack came for you, this is the nearest wolf."),
            None,
            rank=2,
            first_night_only=True,
        ),
    )

    def survives(self, cause: Cause) -> bool:
        return cause.wolf_attack and self.table.round == 1

    def on_wake(self, turn: Turn) -> None:
        table, size = self.table, len(self.table.players)
        if self.night.victim == self.seat:
            leftwards = table.round_from(self.seat, LEFT, table.wolves)
            nearest = min(leftwards, key=lambda wolf: min((wolf - self.seat) % size, (self.seat - wolf) % size))
            table.teach(self.seat, nearest, "wolf")
