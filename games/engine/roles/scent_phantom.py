"""寻香魅影: a lone wolf who binds two players for a night and a day, so that they die together."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from ..abilities import Role, Team
from ..causes import Cause, Deaths
from ..events import Kind, Named
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Shape, Turn
from ..verbs import Intent, Verb
from ..words import Line, _
from .shared import is_last_wolf

BIND = Verb("bind", _("Bind"), _("Which two players do you bind?"), _("{by} binds {to}."), Intent.HARM)
DRAGGED = Cause("bind", _("died of the phantom's bind"), pierces=True, bars_shot=True)
SCENTED = Kind("wolf_scented", _("One wolf of the pack: {seats}."), reveals=True, names=Named.WOLVES)
BOUND = Status(Until.DUSK, _("Bound"))


BY_BIND = {DRAGGED: _("bound to another")}


@dataclass(eq=False)
class ScentPhantom(Role):
    key = "scent_phantom"
    name = _("Scent Phantom")
    aliases = ("魅影", "寻香")
    emblem = "香"
    team = Team.WOLF
    rule = _(
        "A lone wolf, who inherits the kill and cannot self-destruct. You are shown one pack wolf. Each night you "
        "may bind two players: until the next dusk, if one dies so does the other. Once a bound player has died "
        "you cannot bind again."
    )
    does = (
        _(
            "You are shown one wolf. Each night you may bind two players for a night and a day: if one dies, both"
            " do. It works once."
        ),
    )
    kills_by = BY_BIND
    tip = _("While you can bind, tie whoever is likely to die to another good player.")
    closed = True
    turns = (Turn("scent_phantom", Part.DUSK, BIND.ask, Shape(picks=2)),)
    inherits_pack = True
    self_destructs = False

    spent: bool = False

    def on_wake(self, turn: Turn) -> None:
        if self.table.round == 1:
            self.table.tell((self.seat,), SCENTED, seats=self.table.draw("scented_wolf", self.table.pack))

    def at_night(self, turn: Turn) -> Offer | None:
        return None if self.spent else self.offer(BIND, self.bind, self.table.living, picks=2)

    def bind(self, choice: Command) -> None:
        self.table.give(BOUND, *choice.to)

    def links(self, deaths: Deaths, at_night: bool) -> Iterator[tuple[int, Cause]]:
        for seat, other in permutations(self.table.having(BOUND), 2):
            if seat in deaths and other not in deaths and not is_last_wolf(self.table[seat].role, deaths):
                yield other, DRAGGED

    def on_deaths(self, deaths: Deaths) -> None:
        self.spent |= any(seat in deaths for seat in self.table.having(BOUND))

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.spent:
            yield self.seat, Line(_("Used up"))
