"""盗贼: may trade his card for one of two spares."""

from collections.abc import Sequence
from typing import ClassVar

from ..abilities import Role, Team
from ..clauses import USUAL, Text
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..words import RefusedError, _
from .shared import TAKE

SPARES = Kind("spares", _("The spare cards: {roles}."), reveals=True)


def trading_turn(key: str) -> Turn:
    line = _("Here are the two spare cards. Which do you take?")
    return Turn(key, Part.DUSK, line, Shape(picks=0, options=2), first_night_only=True, alone=True, changes_card=True)


class Thief(Role):
    key = "thief"
    name = _("Thief")
    emblem = "盗"
    team = Team.VILLAGER
    rule = _(
        "On night 1 you see two spare cards and may take one as your role. If one is a wolf you must take it. If "
        "you keep your card you are a plain villager."
    )
    does: ClassVar[Text] = (
        _("On night 1, see two spare cards and take one if you like. If one is a wolf, you must take it."),
    )
    wins: ClassVar[Text] = (_("You win as the card you take. If you keep this one:"), USUAL)
    tip = _("Remember the card you leave: nobody holds that one.")
    turns = (trading_turn("thief"),)
    spare_cards = 2
    must_trade: ClassVar[bool] = False

    @classmethod
    def check_board(cls, cards: Sequence[type[Role]]) -> None:
        if sum(not card.team.is_wolf for card in cards) < 2:
            raise RefusedError(_("The spare cards cannot both be wolves, so this board needs another good card."))

    @classmethod
    def check_spares(cls, spares: Sequence[type[Role]], seats: Sequence[type[Role]]) -> None:
        if cls in spares or all(card.team.is_wolf for card in spares):
            raise RefusedError(_("The spare cards cannot be two wolves, or the card that trades for them."))

    def on_wake(self, turn: Turn) -> None:
        self.table.tell((self.seat,), SPARES, roles=[card.key for card in self.table.spares])

    def at_night(self, turn: Turn) -> Offer | None:
        spares = self.table.spares
        wolf_is_spare = any(card.team.is_wolf for card in spares)
        barred = tuple(card.key for card in spares if wolf_is_spare and not card.team.is_wolf)
        options = tuple(card.key for card in spares)
        return self.offer(TAKE, self.take, options=options, barred=barred, must=wolf_is_spare or self.must_trade)

    def take(self, choice: Command) -> None:
        self.table.change_card(self.seat, next(card for card in self.table.spares if card.key == choice.option))
