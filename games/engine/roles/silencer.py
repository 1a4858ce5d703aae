"""禁言长老: takes one player's voice for a day."""

from dataclasses import dataclass

from ..abilities import Role, Team
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _

SILENCE = Verb("silence", _("Silence"), _("Whom do you silence?"), _("{by} silences {to}."), Intent.HARM)
SILENCED = Kind("silenced", _("{seat} is silenced today."), reveals=True)


@dataclass(eq=False)
class Silencer(Role):
    key = "silencer"
    name = _("Silencer")
    aliases = ("禁言",)
    emblem = "禁"
    team = Team.GOD
    rule = _(
        "Each night you may silence one player, never the same two nights running. Next day they may only gesture "
        "in their turn, and still vote."
    )
    turns = (Turn("silencer", Part.SECOND_HALF, _("Whom do you want to silence?")),)

    hushed: int | None = None

    def at_dusk(self) -> None:
        self.hushed = None

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(SILENCE, self.silence, self.not_named_last_night(SILENCE, self.table.living))

    def silence(self, choice: Command) -> None:
        self.hushed = self.night.aim(choice.target)

    def before_debate(self) -> None:
        if self.hushed and self.table[self.hushed].alive:
            self.table.silenced = self.hushed
            self.table.announce(SILENCED, seat=self.hushed)
