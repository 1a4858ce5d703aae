"""机械狼: a wolf outside the pack who copies one player's role."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import Cause
from ..house_rules import NO_YES, declare
from ..prompts import Command, Offer
from ..table import Table
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .psychic import MAY_REPEAT, offer_psychic_check
from .shared import (
    CHECK,
    GUARD,
    MAUL,
    MAULED,
    POISON,
    SHOOT,
    might_borrow_shot,
    offer_guard,
    offer_maul,
    offer_poison,
    offer_shot,
)

LEARN = Verb("learn", _("Learn"), _("Whose role do you learn?"), intent=Intent.STUDY)
MAULED_PAST_GUARD = Cause("piercing_maul", _("mauled past any guard"), wolf_attack=True, passes_guard=True)

KILL_PIERCES = declare("mechanical_kill_pierces", _("The mechanical wolf's extra kill passes a guard"), NO_YES)
GUARD_BOUNCES = declare("mechanical_guard_bounces", _("The mechanical wolf's guard sends poison back"), NO_YES)
SHOOTS_AT_ONCE = declare("mechanical_shoots_at_once", _("The mechanical wolf can shoot as soon as he learns"), NO_YES)
READS_AS_LEARNT = declare("mechanical_reads_as_learnt", _("The mechanical wolf reads as the player he learnt"), NO_YES)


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
    house_rules = (KILL_PIERCES, GUARD_BOUNCES, SHOOTS_AT_ONCE, READS_AS_LEARNT, MAY_REPEAT)
    turns = (
        Turn(
            "mechanical_wolf",
            Part.FIRST_HALF,
            _("Do you learn a role, or use what you learnt? On whom?"),
            after=("pack",),
            alone_if=READS_AS_LEARNT,  # Every check that night then has to wait for what he learns.
        ),
    )
    inherits_pack = True
    self_destructs = False

    learnt: type[Role] | None = None
    learnt_in: int = 0
    lesson: Verb | None = None  # The act that he has gained.
    teacher_read_wolf: bool = True

    def at_night(self, turn: Turn) -> Offer | None:
        rules = self.table.rules
        if self.learnt is None:
            return self.offer(LEARN, self.learn, self.others)
        if self.lesson is CHECK:
            return offer_psychic_check(self)
        if self.lesson is POISON:
            return offer_poison(self)
        if self.lesson is GUARD:
            return offer_guard(self, stops_poison=True, repels_poison=rules[GUARD_BOUNCES])
        if self.lesson is MAUL and self.player.in_pack and not self.has_used(MAUL):
            return offer_maul(self, MAULED_PAST_GUARD if rules[KILL_PIERCES] else MAULED)
        return None

    def learn(self, choice: Command) -> None:
        teacher = self.table[self.night.aim(choice.target)]
        self.teacher_read_wolf = teacher.role.reads_wolf()
        self.learnt, self.learnt_in = type(teacher.role), self.table.round
        self.lesson = MAUL if teacher.is_wolf else teacher.role.teaches
        self.table.teach(self.seat, choice.target, self.learnt.key)

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        return might_borrow_shot(cls, table, seat)

    def by_day(self, window: Window) -> Offer | None:
        is_ready = self.table.round > self.learnt_in or self.table.rules[SHOOTS_AT_ONCE]
        return offer_shot(self, window) if self.lesson is SHOOT and is_ready else None

    def reads_wolf(self) -> bool:
        return self.teacher_read_wolf or not self.table.rules[READS_AS_LEARNT]

    def disguise(self) -> str:
        return self.learnt.key if self.learnt else self.key

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.learnt:
            yield self.seat, say(_("Learnt: {role}"), role=self.learnt.key)
