"""猎人: may shoot on dying."""

from collections.abc import Iterable
from dataclasses import replace

from ..abilities import Comeback, Role, Team
from ..clauses import Reader, when
from ..prompts import Offer
from ..table import Table
from ..turns import Turn, Window
from ..words import Line, _
from . import shot_status
from .shared import DUELLED, SHOOT, SHOT_RULES, as_puppet, known_on_first_night, might_shoot, no_shot_after, offer_shot

STATUS_TURN = shot_status.status_turn("hunter")


def _shots_are_hidden(reader: Reader) -> bool:
    return any(card.hides_shots for card in reader.board)


class Hunter(Role):
    key = "hunter"
    name = _("Hunter")
    aliases = ("猎枪",)
    emblem = "猎"
    team = Team.GOD
    comeback = Comeback.BY_SHOT
    rule = _(
        "When you die you may show your card and shoot one player. You cannot if poison, a dream or a charm killed you."
    )
    does = (
        when(
            _("When you go out, you may shoot one player, who goes out with you."),
            _shots_are_hidden,
            otherwise=_("When you go out, you may show your card and shoot one player."),
        ),
        no_shot_after(),
        as_puppet(_("A puppet cannot shoot.")),
    )
    tip = _("Always have a target in mind. If you are unsure, hold your fire.")
    teaches = SHOOT
    house_rules = (shot_status.SHOT_STATUS,)
    meets_rules = SHOT_RULES
    turns = (replace(known_on_first_night("hunter"), without_rule=shot_status.SHOT_STATUS), STATUS_TURN)

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        # Whoever falls in a duel is a wolf or the knight.
        return might_shoot(cls, table, seat) and DUELLED not in table[seat].causes

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterable[Line]:
        return shot_status.signals(cls, table) if turn is STATUS_TURN else ()

    def on_wake(self, turn: Turn) -> None:
        if turn is STATUS_TURN:
            shot_status.tell_status(self)

    def by_day(self, window: Window) -> Offer | None:
        return offer_shot(self, window)
