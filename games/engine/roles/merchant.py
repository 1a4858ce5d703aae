"""奇迹商人: gives one player a single use of a god's power, and dies if that player is a wolf."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..abilities import Ability, Role, Team
from ..causes import Cause
from ..clauses import has_left, when
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .shared import BY_POISON, GUARD_AND_ANTIDOTE, offer_guard, offer_poison, offer_reading

GIFT = Verb("gift", _("Give"), _("Who gets which gift?"), _("{by} gives {to} one use: {option}."), Intent.HELP)
BAD_TRADE = Cause("gift", _("traded with a wolf"))
GIFTED = Kind(
    "gifted",
    _("{seat} receives a gift, for one use: {option}."),
    reveals=True,
    own=_("You receive a gift, for one use: {option}."),
)

WARES: dict[str, Callable[[Ability], Offer | None]] = {
    "check": offer_reading,
    "poison": offer_poison,
    "guard": offer_guard,
}

TRADE_TURN = Turn("merchant", Part.DUSK, _("Do you give your gift? To whom, and which?"), Shape(options=len(WARES)))
GIFT_TURN = Turn(
    "gift",
    Part.SECOND_HALF,
    _("Do you use your gift? On whom?"),
    who=_("The lucky one"),
    rank=1,
    anyone=True,
    touch=True,
)


@dataclass(eq=False)
class Gift(Ability):
    turns = (GIFT_TURN,)

    ware: str

    def at_night(self, turn: Turn) -> Offer | None:
        return None if self.acts else WARES[self.ware](self)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if not self.acts:
            yield self.seat, say(_("Gift: {option}"), option=self.ware)


class Merchant(Role):
    key = "merchant"
    name = _("Miracle Merchant")
    aliases = ("黑商", "黑市商人")
    emblem = "商"
    team = Team.GOD
    rule = _(
        "Once a game, give another player one use of a check, a poison or a guard. If you pick a wolf, they get "
        "nothing and you die that night."
    )
    does = (
        _("Once, at night, give another player one check, poison or protection. If they are a wolf, you die instead."),
    )
    kills_by = BY_POISON
    tip = when(_("Wait until you are sure that somebody is good."), has_left(GIFT))
    house_rules = (GUARD_AND_ANTIDOTE,)
    turns = (TRADE_TURN, GIFT_TURN)

    def at_night(self, turn: Turn) -> Offer | None:
        if turn is not TRADE_TURN or self.acts:
            return None
        return self.offer(GIFT, self.give, self.others, options=tuple(WARES))

    def give(self, choice: Command) -> None:
        lucky = self.table[choice.target]
        if lucky.is_wolf:
            self.night.hit(self.seat, BAD_TRADE)
        elif choice.option:
            lucky.gifts.append(Gift(self.table, lucky.seat, choice.option))
            self.table.tell((lucky.seat,), GIFTED, seat=lucky.seat, option=choice.option)
