"""觉醒女巫: has three poisons, each of which needs helpers who may veto it."""

from collections.abc import Iterator
from dataclasses import replace

from ..abilities import Ability
from ..clauses import has_left, when
from ..effects import Hit
from ..events import Kind
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import YES_OR_NO, Part, Shape, Turn
from ..verbs import Intent, Verb
from ..words import Line, _, say
from . import witch
from .shared import POISON, poison_hit

POISONS = 3

ENLIST = Verb(
    "enlist", _("Enlist"), _("Who helps you poison {seat}? Pick {n}."), _("{by} enlists {to} as helpers."), Intent.HELP
)
VETO = Verb(
    "veto",
    _("Veto"),
    _("The witch asks your help to poison {seat}. Do you veto it?"),
    _("{by} vetoes the poison."),
    Intent.HELP,
    no=_("Agree"),
    lost=_("counted as agreeing"),
    own=_("You vetoed the poison."),
)
ENLISTED = Kind("enlisted", _("The witch wants to poison {seat}. Her helpers: {seats}."), reveals=True, retold=False)
HAS_HELPED = Status(Until.EVER, _("Has helped"))
OBJECTS = Status(Until.DAYBREAK)

ANTIDOTE_TURN = replace(witch.ANTIDOTE_TURN, key="awakened_antidote")
POISON_TURN = replace(witch.POISON_TURN, key="awakened_poison", league=None)
ENLIST_TURN = Turn(
    "enlist", Part.SECOND_HALF, _("If you use a poison, who helps you?"), Shape(picks=POISONS, grows=True), joins=True
)
VETO_TURN = Turn(
    "veto",
    Part.SECOND_HALF,
    _("The witch wants to poison this player. Hide your hand: do you agree or veto?"),
    YES_OR_NO,
    _("The witch's helpers"),
    after=("enlist",),
    anyone=True,
    touch=True,
)


class AwakenedWitch(witch.Witch):
    key = "awakened_witch"
    name = _("Awakened Witch")
    aliases = ("觉女",)
    emblem = "药"
    rule = _(
        "You have one antidote and three poisons, and may use one of them in a night. Your first poison needs one "
        "helper, the second two and the third three, and nobody helps twice. If any helper secretly vetoes it, "
        "the poison is wasted, and you are not told."
    )
    does = (
        _(
            "One antidote and three poisons, one a night. The poisons need 1, 2, then 3 new helpers, and any "
            "helper can secretly stop it."
        ),
        *witch.ANTIDOTE_LIMITS,
    )
    tip = when(_("Pick helpers whom you trust."), has_left(POISON, 3))
    closed = True
    turns = (ANTIDOTE_TURN, POISON_TURN, ENLIST_TURN, VETO_TURN)

    @property
    def _target(self) -> int | None:
        """Whom she wants to poison tonight."""
        return next((act.target for act in self.uses(POISON, self.table.round)), None)

    def at_night(self, turn: Turn) -> Offer | None:
        fresh, poured = self.never_named(self.table.living, ENLIST), len(self.uses(POISON))
        if turn is ANTIDOTE_TURN:
            return self.offer_antidote()
        if turn is POISON_TURN and poured < min(POISONS, len(fresh)) and not self.uses(witch.SAVE, self.table.round):
            # Nothing happens yet: `strikes` adds the poison if no helper has vetoed it.
            return self.offer(POISON, lambda _choice: None, self.table.living)
        if turn is ENLIST_TURN and self._target:
            ask = say(ENLIST.ask, seat=self._target, n=poured)
            return self.offer(ENLIST, self.enlist, fresh, picks=poured, must=True, ask=ask)
        return None

    def enlist(self, choice: Command) -> None:
        self.table.give(HAS_HELPED, *choice.to)
        self.put_to(choice.to, VETO_TURN, self._ask_helper)

    def on_wake(self, turn: Turn) -> None:
        super().on_wake(turn)
        for act in self.uses(ENLIST, self.table.round) if turn is VETO_TURN else ():
            self.table.tell(tuple(sorted(act.to)), ENLISTED, seat=self._target, seats=sorted(act.to))

    def _ask_helper(self, helper: Ability) -> Offer | None:
        return helper.offer(
            VETO, lambda veto: self.table.give(OBJECTS, veto.seat), ask=say(VETO.ask, seat=self._target)
        )

    def strikes(self) -> Iterator[Hit]:
        if self._target and not self.table.having(OBJECTS):
            yield poison_hit(self, self._target)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.has_used(witch.SAVE):
            yield self.seat, Line(_("No antidote"))
        if poured := len(self.uses(POISON)):
            yield self.seat, say(_("Poisons left: {n}"), n=POISONS - poured)
