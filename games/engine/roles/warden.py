"""典狱长: pairs two players, who each choose in secret to trade or to betray."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..abilities import Ability, Role, Team
from ..causes import Cause
from ..effects import Hit
from ..events import Kind
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import YES_OR_NO, Part, Shape, Turn
from ..verbs import Verb
from ..words import _, say

PAIR = Verb("pair", _("Pair"), _("Which two players must deal tonight?"), _("{by} makes {to} deal."))
BETRAY = Verb(
    "betray",
    _("Betray"),
    _("You must deal with {seat}. Do you betray them? No means that you trade."),
    _("{by} betrays."),
    no=_("Trade"),
    lost=_("counted as trading"),
    own=_("You betrayed the other."),
)
DEAL = Cause("deal", _("lost the warden's deal"), pierces=True, bars_shot=True)
PAIRED = Kind("paired", _("The warden's pair tonight: {seats}."), reveals=True, retold=False)
TRADING = Status(Until.DAYBREAK, undying=True)

PAIR_TURN = Turn("warden", Part.DUSK, PAIR.ask, Shape(picks=2), from_second_night=True)
DEAL_TURN = Turn(
    "deal",
    Part.DUSK,
    _("This is who you deal with. Hide your hand: do you trade or betray?"),
    YES_OR_NO,
    _("The warden's pair"),
    after=("warden",),
    anyone=True,
    touch=True,
    from_second_night=True,
)


BY_DEAL = {DEAL: _("in a deal")}


@dataclass(eq=False)
class Warden(Role):
    key = "warden"
    name = _("Warden")
    emblem = "狱"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. From night 2, pair two new players, who secretly trade or betray. A betrayed "
        "trader dies; two traders are safe that night; two traitors' checks, poisons and dreams hit each other. "
        "If you are one, like choices kill you and unlike ones the other."
    )
    does = (
        _(
            "From night 2, pair two new players, who each trade or betray. One betrays: the other dies. Both: "
            "their powers hit each other. Neither: both are safe. Pair yourself: the same choice kills you, a "
            "different one them."
        ),
    )
    kills_by = BY_DEAL
    tip = _("Pair players who distrust each other.")
    closed = True
    turns = (PAIR_TURN, DEAL_TURN)

    partners: dict[int, int] = field(default_factory=dict)  # Each of tonight's pair, with the other.
    traitors: set[int] = field(default_factory=set)

    def at_dusk(self) -> None:
        self.partners, self.traitors = {}, set()

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(PAIR, self.pair, self.never_named(self.table.living), picks=2) if turn is PAIR_TURN else None

    def pair(self, choice: Command) -> None:
        first, second = sorted(choice.to)
        self.partners = {first: second, second: first}
        self.put_to(self.partners, DEAL_TURN, self._ask_to_deal)
        if self.seat not in self.partners:
            self.table.give(TRADING, first, second)  # Both trade until one of them says otherwise.

    def on_wake(self, turn: Turn) -> None:
        if turn is DEAL_TURN and self.partners:
            self.table.tell(tuple(self.partners), PAIRED, seats=list(self.partners))

    def _ask_to_deal(self, prisoner: Ability) -> Offer | None:
        return prisoner.offer(BETRAY, self.betray, ask=say(BETRAY.ask, seat=self.partners[prisoner.seat]))

    def betray(self, choice: Command) -> None:
        self.traitors.add(choice.seat)
        self.table.lift(TRADING)
        if len(self.traitors) == 2 and self.seat not in self.partners:
            self.night.diverted |= self.partners

    def strikes(self) -> Iterator[Hit]:
        are_alike = len(self.traitors) != 1
        if self.seat in self.partners:
            yield Hit(self.seat if are_alike else self.partners[self.seat], DEAL)
        elif not are_alike:
            yield from (Hit(self.partners[traitor], DEAL) for traitor in self.traitors)
