"""觉醒孤独少女: takes over her idol's card when he leaves, or a werewolf's if he is exiled."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import EXILED
from ..clauses import USUAL
from ..prompts import Command, Offer
from ..table import Table
from ..turns import Part, Turn
from ..words import Line, _, say
from .shared import FOLLOW, standing, standing_turn
from .werewolf import Werewolf

IDOL_TURN = Turn("lonely_girl", Part.DUSK, _("Who is your idol?"), first_night_only=True)
STANDING_TURN = standing_turn("lonely_girl_standing")


@dataclass(eq=False)
class AwakenedLonelyGirl(Role):
    key = "awakened_lonely_girl"
    name = _("Awakened Lonely Girl")
    aliases = ("孤独少女", "觉孤")
    emblem = "孤"
    team = Team.CHANGING
    rule = _(
        "On night 1, choose an idol. If they are exiled, you become a werewolf at the next dusk; if they leave in "
        "any other way, you take over their card. Until then you are good, though neither god nor villager. You "
        "win with the camp that you end in."
    )
    does = (
        _(
            "On night 1, choose an idol. If they are voted out, you become a werewolf. If they go out another "
            "way, you take their card."
        ),
    )
    wins = (_("For now:"), USUAL)
    tip = _("Your side may change, so look at this card every night.")
    closed = True
    turns = (STANDING_TURN, IDOL_TURN)

    idol: int | None = None

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterator[Line]:
        if turn is STANDING_TURN:
            yield from standing(table.dealt_to(cls))

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(FOLLOW, self.adore, self.others, must=True, ask=Line(turn.line))

    def adore(self, choice: Command) -> None:
        self.idol = choice.target

    def at_dusk(self) -> None:
        if not self.player.alive or self.idol is None or (idol := self.table[self.idol]).alive:
            return
        if EXILED in idol.causes:
            self.table.take_over(self.seat, Werewolf)
        else:
            self.table.take_over(self.seat, type(idol.role), last_holder=idol.seat)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.idol:
            yield self.seat, say(_("Idol: {seat}"), seat=self.idol)
