"""狼王: a pack wolf with the hunter's shot."""

from collections.abc import Iterable

from ..abilities import Role, Team
from ..clauses import has_teammates, when
from ..prompts import Offer
from ..table import Table
from ..turns import Turn, Window
from ..words import Line, _
from . import shot_status
from .shared import DUELLED, SHOT_RULES, might_shoot, no_shot_after, offer_shot

STATUS_TURN = shot_status.status_turn("wolf_king")


class WolfKing(Role):
    key = "wolf_king"
    name = _("Wolf King")
    aliases = ("黑狼王", "狼枪")
    emblem = "王"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. When you die you may shoot one player, but not after poison, a dream, a "
        "self-destruct or a duel, nor as the last wolf."
    )
    does = (
        _("When you go out you may shoot a player, unless you self-destruct or are the last wolf."),
        no_shot_after(DUELLED),
    )
    tip = when(_("Being voted out costs you little, so speak boldly."), has_teammates)
    house_rules = (shot_status.SHOT_STATUS,)
    meets_rules = SHOT_RULES
    turns = (STATUS_TURN,)
    hides_shots = True

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        return might_shoot(cls, table, seat) and DUELLED not in table[seat].causes

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterable[Line]:
        return shot_status.signals(cls, table) if turn is STATUS_TURN else ()

    def on_wake(self, turn: Turn) -> None:
        if turn is STATUS_TURN:
            shot_status.tell_status(self)

    def by_day(self, window: Window) -> Offer | None:
        return None if DUELLED in self.player.causes else offer_shot(self, window)
