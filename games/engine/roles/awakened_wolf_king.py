"""觉醒狼王: has two shots, and may hand them to other wolves of the pack."""

from collections.abc import Iterator

from ..abilities import Ability, Role, Team
from ..clauses import has_left, has_teammates, when
from ..events import Kind
from ..prompts import Command, Offer
from ..table import Table
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .shared import SHOOT, SHOT_RULES, might_shoot, no_shot_after, offer_shot

SHOTS = 2

ARM = Verb(
    "arm", _("Arm"), _("To which wolf do you give one of your shots?"), _("{by} gives a shot to {to}."), Intent.HELP
)
ARMED = Kind(
    "armed",
    _("{seat} now has a shot, to fire on dying."),
    reveals=True,
    retold=False,
    own=_("You now have a shot, to fire when you die."),
)
SHOTS_LEFT = _("Shots: {n}")


class GivenShot(Ability):
    """The shot that an armed wolf holds beside his card."""

    def by_day(self, window: Window) -> Offer | None:
        return offer_shot(self, window)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if not self.acts:
            yield self.seat, say(SHOTS_LEFT, n=1)


class AwakenedWolfKing(Role):
    key = "awakened_wolf_king"
    name = _("Awakened Wolf King")
    aliases = ("觉王",)
    emblem = "皇"
    team = Team.PACK
    rule = _(
        "You hunt with the pack and have two shots. Each night you may give one to a pack wolf who has none. "
        "Whoever has a shot may fire it on dying, but not after poison, a dream or a self-destruct, nor as the "
        "last wolf."
    )
    does = (
        _(
            "You have two shots to fire on going out, and may give a teammate one each night. No shot after a "
            "self-destruct or as the last wolf."
        ),
        no_shot_after(),
    )
    tip = when(_("Arm the teammate most likely to be voted out."), has_teammates, has_left(ARM, 2))
    closed = True
    meets_rules = SHOT_RULES
    turns = (
        Turn("awakened_wolf_king", Part.FIRST_HALF, _("Do you give a shot to another wolf? To whom?"), after=("pack",)),
    )
    hides_shots = True
    shots_in_a_row = SHOTS

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        """Any wolf of the pack may have been armed."""
        return any(might_shoot(card, table, seat) for card in table.board if card.team is Team.PACK)

    @property
    def _kept(self) -> int:
        return SHOTS - len(self.uses(ARM))

    def at_night(self, turn: Turn) -> Offer | None:
        unarmed = self.never_named((seat for seat in self.table.pack if seat != self.seat), ARM)
        return self.offer(ARM, self.arm, unarmed) if self._kept > len(self.uses(SHOOT)) else None

    def arm(self, choice: Command) -> None:
        self.table[choice.target].gifts.append(GivenShot(self.table, choice.target))
        self.table.tell((choice.target,), ARMED, seat=choice.target)

    def by_day(self, window: Window) -> Offer | None:
        return offer_shot(self, window, shots=self._kept)

    def marks(self) -> Iterator[tuple[int, Line]]:
        yield self.seat, say(SHOTS_LEFT, n=self._kept - len(self.uses(SHOOT)))
