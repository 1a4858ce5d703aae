"""机械狼: a wolf outside the pack who copies one player's role."""

from collections.abc import Iterator
from dataclasses import dataclass

from .. import events
from ..abilities import Role, Team
from ..causes import POISONED, Cause
from ..clauses import Condition, Reader, may_die_of, naming, on_board, rule_is, told, unless, when
from ..events import LEARNED
from ..house_rules import NO_YES, declare
from ..prompts import Command, Offer
from ..table import Table
from ..turns import LeagueCall, Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .psychic import MAY_REPEAT, NOBODY_TWICE, offer_psychic_check
from .shared import (
    CHECK,
    GUARD,
    MAUL,
    MAULED,
    NOT_TWICE_RUNNING,
    POISON,
    SHOOT,
    might_borrow_shot,
    no_shot_after,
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


def _has_gained(lesson: Verb | None) -> Condition:
    """The first role that he was told is the one that he learnt."""

    def holds(reader: Reader) -> bool:
        learnt = next((note.data["result"] for note in reader.notes if note.is_a(LEARNED)), None)
        return lesson in [MAUL if card.team.is_wolf else card.teaches for card in reader.board if card.key == learnt]

    return holds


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
    does = (
        when(
            _("Once, learn a player's role at night. This card then says what you gain, from the next night."),
            unless(told(LEARNED)),
        ),
        when(_("Each night, check a player and learn their role."), _has_gained(CHECK)),
        when(NOBODY_TWICE, _has_gained(CHECK), rule_is(MAY_REPEAT, False)),
        when(_("You have one poison to use at night."), _has_gained(POISON)),
        when(_("Each night, protect a player from wolves."), _has_gained(GUARD)),
        when(
            when(_("Poison on them hits its user."), rule_is(GUARD_BOUNCES), otherwise=_("It stops poison too.")),
            _has_gained(GUARD),
            may_die_of(POISONED),
        ),
        when(NOT_TWICE_RUNNING, _has_gained(GUARD)),
        when(
            when(
                _("When you go out, you may shoot one player, who goes out with you."),
                rule_is(SHOOTS_AT_ONCE),
                otherwise=_("From the night after you learnt it, you may shoot a player when you go out."),
            ),
            _has_gained(SHOOT),
        ),
        when(no_shot_after(), _has_gained(SHOOT)),
        when(_("Once the kill is yours, you have one extra kill."), _has_gained(MAUL)),
        when(_("No protection stops it."), _has_gained(MAUL), rule_is(KILL_PIERCES), on_board("guard", "merchant")),
        when(_("The role you learnt gives you no power."), _has_gained(None)),
        when(
            _("Checks show you as the one you learnt."),
            rule_is(READS_AS_LEARNT),
            otherwise=naming(_("The {roles} sees the role you learnt."), "psychic"),
        ),
    )
    tip = when(_("The pack does not know you, and may attack you."), unless(told(events.JOINED_PACK)))
    house_rules = (KILL_PIERCES, GUARD_BOUNCES, SHOOTS_AT_ONCE, READS_AS_LEARNT, MAY_REPEAT)
    turns = (
        Turn(
            "mechanical_wolf",
            Part.FIRST_HALF,
            _("Do you learn a role, or use what you learnt? On whom?"),
            after=("pack",),
            alone_if=READS_AS_LEARNT,  # Every check that night then has to wait for what he learns.
            league=LeagueCall.AFTER_POTIONS,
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
