"""觉醒石像鬼: on night 1 turns a wolf's good neighbour into a lone wolf."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..clauses import picks_are_in, when
from ..events import Kind, Named
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..table import Table
from ..turns import Part, Turn
from ..verbs import SELF_DESTRUCT, Verb
from ..words import Line, _
from .shared import standing, standing_turn

CONVERT = Verb("convert", _("Convert"), _("Which neighbour of a wolf do you convert?"), _("{by} converts {to}."))
CONVERT_NAMED = Kind(
    "convert_named", _("The convert, a lone wolf from dawn: {seats}."), reveals=True, names=Named.WOLVES, retold=False
)
CONVERTED = Status(Until.EVER, _("Converted"), bars=(SELF_DESTRUCT,))

WHO = _("The convert")
CONVERT_TURN = Turn("convert", Part.FIRST_HALF, CONVERT.ask, first_night_only=True, after=("pack",))
# This comes after every act of night 1, so the convert plays that night as a good player and reads as one.
CHANGE_TURN = Turn(
    "converted",
    Part.SECOND_HALF,
    _("You are a wolf now. You keep your ability until the kill is yours."),
    shape=None,
    who=WHO,
    rank=1,
    first_night_only=True,
    alone=True,
    touch=True,
)
STANDING_TURN = standing_turn("convert_standing", WHO)


class AwakenedGargoyle(Role):
    key = "awakened_gargoyle"
    name = _("Awakened Gargoyle")
    aliases = ("觉石",)
    emblem = "像"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. On night 1 you must convert a good player who sits next to a wolf. From dawn "
        "they are a wolf who does not know the pack, and they keep their ability until the pack is gone and the "
        "kill is theirs."
    )
    does = (_("On night 1, turn a good neighbour of a wolf into a wolf, who kills only once your team is out."),)
    tip = when(_("Your convert does not know you. Do not kill them."), picks_are_in(CONVERT))
    closed = True
    turns = (STANDING_TURN, CONVERT_TURN, CHANGE_TURN)

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterator[Line]:
        for seat in table.having(CONVERTED) if turn is STANDING_TURN else ():
            yield from standing(table[seat])

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CONVERT, self.convert, self.table.beside_wolves(), must=True)

    def convert(self, choice: Command) -> None:
        self.table.give(CONVERTED, choice.target)
        self.table.tell(self.table.pack, CONVERT_NAMED, seats=[choice.target])

    def on_wake(self, turn: Turn) -> None:
        for seat in self.table.having(CONVERTED) if turn is CHANGE_TURN else ():
            self.table.turn(seat, Team.WOLF)

    def at_dusk(self) -> None:
        table = self.table
        for seat in table.having(CONVERTED):
            if table[seat].alive and not table.pack:
                table.join_pack(seat)
                table.strip(seat)
