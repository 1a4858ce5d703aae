"""蚀日侍女: a lone wolf who takes a good player's ability for a night, and uses it in his stead."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..abilities import Team
from ..causes import Cause
from ..clauses import naming
from ..effects import Hit
from ..events import Kind
from ..prompts import Command, Offer
from ..table import Table
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .radiant_earl import SHIELDED, RadiantEarl
from .shared import Borrower, meeting_turn

DEVOUR = Verb(
    "devour", _("Devour"), _("Whom do you devour?"), _("{by} devours {to}."), Intent.HARM, own=_("You devoured {to}.")
)
BACKLASH = Cause("backlash", _("burnt by the earl's light"))
DEVOURED = Kind(
    "devoured",
    _("{by} has the card of {seat} tonight: {role}."),
    reveals=True,
    own=_("Tonight you have the card of {seat}: {role}. Act when it is asked."),
)

DEVOUR_TURN = Turn("eclipse_maid", Part.DUSK, DEVOUR.ask, alone=True, from_second_night=True)
DEVOURED_TURN = Turn(
    "devoured",
    Part.DUSK,
    _("You cannot act tonight."),
    shape=None,
    who=_("The devoured"),
    only="in_turn",
    touch=True,
    from_second_night=True,
)


@dataclass(eq=False)
class EclipseMaid(Borrower):
    key = "eclipse_maid"
    name = _("Eclipse Maid")
    aliases = ("侍女", "蚀日")
    emblem = "噬"
    team = Team.WOLF
    rule = _(
        "A lone wolf, who knows the pack, inherits the kill and cannot self-destruct. From night 2 you may devour a "
        "good player, never the same two nights running: they cannot act, and you have their ability that night. "
        "You die if it is the earl or the one he shields, unless the dream protects you."
    )
    does = (
        _("The pack does not know you. From night 2, use a good player's power in their place, not twice running."),
        naming(_("You die if you pick the {roles} or the one he shields."), "radiant_earl"),
    )
    tip = _("A devoured witch's poison is a second kill.")
    closed = True
    turns = (DEVOUR_TURN, DEVOURED_TURN, meeting_turn("eclipse_maid_meets"))
    borrows_turns = True
    knows_pack = True
    inherits_pack = True
    self_destructs = False

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterator[Line]:
        if turn is DEVOURED_TURN:
            yield from (say(_("Touch {seat}, who has been devoured."), seat=seat) for seat in table.night.blocked)

    def at_night(self, turn: Turn) -> Offer | None:
        good = self.table.living_but(*self.table.wolves)
        return self.offer(DEVOUR, self.devour, self.not_named_last_night(DEVOUR, good)) if turn is DEVOUR_TURN else None

    def devour(self, choice: Command) -> None:
        card = self.table[choice.target].role
        # The copy shares the card's memory, so its history comes with it and goes back with it.
        self.borrow(replace(card, seat=self.seat)).acts = card.acts
        self.night.block(choice.target)
        self.table.tell((self.seat,), DEVOURED, by=self.seat, seat=choice.target, role=card.key)

    def strikes(self) -> Iterator[Hit]:
        for act in self.uses(DEVOUR, self.table.round):
            if isinstance(self.held, RadiantEarl) or SHIELDED in self.table[act.target].statuses:
                yield Hit(self.seat, BACKLASH)

    def at_daybreak(self) -> None:
        self.give_back()
