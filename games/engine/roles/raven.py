"""乌鸦: puts extra votes on one player for the next day."""

from ..abilities import Role, Team
from ..clauses import rule_is, when
from ..house_rules import declare
from ..prompts import Command, Offer
from ..statuses import Status
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _

CURSE = Verb("curse", _("Curse"), _("Whom do you curse?"), _("{by} curses {to}."), Intent.HARM)
VOTES = declare("raven_votes", _("The raven's curse adds"), {2: _("Two votes"), 1: _("One vote")})
CURSED = {votes: Status(mark=_("Cursed"), votes_against=votes) for votes in (1, 2)}


class Raven(Role):
    key = "raven"
    name = _("Raven")
    emblem = "鸦"
    team = Team.GOD
    rule = _(
        "Each night, curse one other player. They start each of the next day's exile votes with extra votes against "
        "them."
    )
    does = (
        _("Each night you may curse another player."),
        when(
            _("They start the next day's vote with two votes against them."),
            rule_is(VOTES, 2),
            otherwise=_("They start the next day's vote with one vote against them."),
        ),
    )
    tip = _("If you are unsure, you need not curse anyone.")
    house_rules = (VOTES,)
    turns = (Turn("raven", Part.SECOND_HALF, _("Whom do you want to curse?")),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CURSE, self.curse, self.others)

    def curse(self, choice: Command) -> None:
        self.table.give(CURSED[self.table.rules[VOTES]], self.night.aim(choice.target))
