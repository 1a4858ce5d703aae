"""禁言长老: silences one player for a day."""

from .. import statuses
from ..abilities import Comeback, Role, Team
from ..events import Kind
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _
from .shared import NOT_TWICE_RUNNING

SILENCE = Verb("silence", _("Silence"), _("Whom do you silence?"), _("{by} silences {to}."), Intent.HARM)
HUSHED = Status(Until.DUSK)  # He has been chosen, but is silenced only once the table is told.
SILENCED = Kind("silenced", _("{seat} is silenced today."), reveals=True)


class Silencer(Role):
    key = "silencer"
    name = _("Silencer")
    aliases = ("禁言",)
    emblem = "禁"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _(
        "Each night you may silence one player, never the same two nights running. Next day they may only gesture "
        "in their turn, and still vote."
    )
    does = (
        _("Each night you may silence a player. Next day they can only gesture, but still vote."),
        NOT_TWICE_RUNNING,
    )
    tip = _("Silence a suspect who talks well.")
    turns = (Turn("silencer", Part.SECOND_HALF, _("Whom do you want to silence?")),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(SILENCE, self.silence, self.not_named_last_night(SILENCE, self.table.living))

    def silence(self, choice: Command) -> None:
        self.table.give(HUSHED, self.night.aim(choice.target))

    def before_debate(self) -> None:
        for seat in self.table.having(HUSHED):
            if self.table[seat].alive:
                self.table.give(statuses.SILENCED, seat)
                self.table.announce(SILENCED, seat=seat)
