"""觉醒预言家: checks two players at once, and learns only whether either reads wolf."""

from ..abilities import Role, Team
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import LeagueCall, Part, Shape, Turn
from ..words import Line, _
from .shared import CHECK, read

PAIR_READ = Kind(
    "pair_read",
    lambda data: (
        _("{by} learns that there is a wolf among {seats}.")
        if data["result"] == "wolf"
        else _("{by} learns that there is no wolf among {seats}.")
    ),
    reveals=True,
    own=lambda data, reader: (
        _("You checked {seats}: there is a wolf among them.")
        if data["result"] == "wolf"
        else _("You checked {seats}: neither is a wolf.")
    ),
)


class AwakenedSeer(Role):
    key = "awakened_seer"
    name = _("Awakened Seer")
    aliases = ("觉预",)
    emblem = "觉"
    team = Team.GOD
    rule = _("Each night, check two players, yourself allowed, and learn only whether there is a wolf among them.")
    does = (_("Each night, check two players, yourself allowed. You learn only whether there is a wolf among them."),)
    tip = _("Pair a suspect with somebody you trust, for a clear answer.")
    teaches = CHECK
    turns = (
        Turn(
            "awakened_seer",
            Part.FIRST_HALF,
            _("Which two players do you check?"),
            Shape(picks=2),
            league=LeagueCall.AFTER_POTIONS,
        ),
    )

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CHECK, self.check, self.table.living, picks=2, ask=Line(turn.line))

    def check(self, choice: Command) -> None:
        readings = [read(self, seat) for seat in choice.to]  # Both checks land, even if the first finds a wolf.
        result = "wolf" if any(readings) else "good"
        self.table.tell((self.seat,), PAIR_READ, by=self.seat, seats=sorted(choice.to), result=result)
