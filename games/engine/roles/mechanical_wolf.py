"""机械狼: a wolf apart who copies one player's role."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..prompts import Command, Offer
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .shared import MAUL, MAULED, offer_card_check, offer_guard, offer_poison, offer_shot

LEARN = Verb("learn", _("Learn"), _("Whose role do you learn?"), intent=Intent.STUDY)


@dataclass(eq=False)
class MechanicalWolf(Role):
    key = "mechanical_wolf"
    name = _("Mechanical Wolf")
    aliases = ("觉醒隐狼", "机械")
    emblem = "械"
    team = Team.WOLF
    rule = _(
        "You and the pack do not know each other. Once a game, learn a player's role. From the next night a seer or "
        "psychic gives you a check, a witch one poison, a guard a guard that also stops poison, a hunter the shot, "
        "and a wolf one extra kill once you are the pack. You cannot self-destruct."
    )
    turns = (
        Turn(
            "mechanical_wolf",
            Part.FIRST_HALF,
            _("Do you learn a role, or use what you learnt? On whom?"),
            after=("pack",),
        ),
    )
    inherits_pack = True
    self_destructs = False

    learnt: type[Role] | None = None
    learnt_in: int = 0

    def at_night(self, turn: Turn) -> Offer | None:
        if self.learnt is None:
            return self.offer(LEARN, self.learn, self.others)
        if self.learnt.key in ("seer", "psychic"):
            return offer_card_check(self, self.others)
        if self.learnt.key == "witch":
            return offer_poison(self)
        if self.learnt.key == "guard":
            return offer_guard(self, stops_poison=True)
        if self.learnt.team.is_wolf and self.player.in_pack and not self.has_used(MAUL):
            return self.offer(MAUL, self.maul, self.table.living_but(*self.table.pack, self.night.prey))
        return None

    def learn(self, choice: Command) -> None:
        self.learnt, self.learnt_in = type(self.table[self.night.aim(choice.target)].role), self.table.round
        self.table.teach(self.seat, choice.target, self.learnt.key)

    def maul(self, choice: Command) -> None:
        self.night.hit(self.night.aim(choice.target), MAULED)

    def by_day(self, window: Window) -> Offer | None:
        is_armed = self.learnt is not None and self.learnt.key == "hunter" and self.table.round > self.learnt_in
        return offer_shot(self, window) if is_armed else None

    def disguise(self) -> str:
        return self.learnt.key if self.learnt else self.key

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.learnt:
            yield self.seat, say(_("Learnt: {role}"), role=self.learnt.key)
