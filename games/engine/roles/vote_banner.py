"""禁票长老: bars one player from voting for a day."""

from ..abilities import Role, Team
from ..clauses import rule_is, when
from ..events import Kind
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..verbs import VOTE, Intent, Verb
from ..words import _
from .shared import NOT_TWICE_RUNNING

BAN = Verb("ban", _("Ban"), _("Whose vote do you ban?"), _("{by} bans the vote of {to}."), Intent.HARM)
BANNED = Kind("banned", _("{seat} has no exile vote today."), reveals=True)

CHOSEN = Status(Until.DUSK)  # The ban shows on his seat only once the table has been told.
WITHOUT_BALLOT = Status(Until.DUSK, bars=(VOTE,))


class VoteBanner(Role):
    key = "vote_banner"
    name = _("Vote Banner")
    aliases = ("禁票",)
    emblem = "票"
    team = Team.GOD
    rule = _(
        "Each night you may ban one player, yourself allowed, never the same two nights running. Next day they "
        "have no ballot in any exile vote, but still speak and vote for sheriff."
    )
    does = (
        _("Each night you may ban a player from the next day's vote. They still speak."),
        when(_("They still vote for sheriff."), rule_is("sheriff")),
        NOT_TWICE_RUNNING,
    )
    tip = _("One vote matters most when few players are left.")
    turns = (Turn("vote_banner", Part.SECOND_HALF, BAN.ask),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(BAN, self.ban, self.not_named_last_night(BAN, self.table.living))

    def ban(self, choice: Command) -> None:
        self.table.give(CHOSEN, self.night.aim(choice.target))

    def before_debate(self) -> None:
        for seat in self.table.having(CHOSEN):
            if self.table[seat].alive:
                self.table.give(WITHOUT_BALLOT, seat)
                self.table.announce(BANNED, seat=seat)
