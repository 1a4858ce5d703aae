"""觉醒猎人: on dying, takes the nearest wolf to his left or to his right."""

from ..abilities import Role, Team
from ..causes import Cause
from ..events import Kind, seat_is_a_wolf
from ..prompts import Command, Offer, Then
from ..table import LEFT, RIGHT
from ..turns import Window
from ..verbs import Intent, Verb
from ..words import _
from .shared import known_on_first_night

PURSUE = Verb(
    "pursue", _("Pursue"), _("You may show your card and take the nearest wolf. Which way?"), intent=Intent.HARM
)
PURSUED = Cause("pursuit", _("run down by the awakened hunter"))
# If the hunter died at night, the wolf whom he pursues has no escape, not even a substitute.
PURSUED_AT_DAWN = Cause("dawn_pursuit", PURSUED.label, certain=True)
PURSUES = Kind("pursuit", _("{by} pursues ({option}) and finds a wolf: {seat}."), reveals=True, proves=seat_is_a_wolf)

WAYS = {"left": LEFT, "right": RIGHT}


class AwakenedHunter(Role):
    key = "awakened_hunter"
    name = _("Awakened Hunter")
    aliases = ("觉猎",)
    emblem = "巡"
    team = Team.GOD
    rule = _(
        "When you die, even of poison, you may show your card and pursue to the left or the right. The nearest "
        "living wolf that way dies."
    )
    does = (_("However you go out, you may show your card and choose left or right. The nearest wolf that way dies."),)
    tip = _("Work out on which side of you the nearest wolf sits.")
    closed = True
    turns = (known_on_first_night("awakened_hunter"),)
    dying_options = tuple(WAYS)

    def by_day(self, window: Window) -> Offer | None:
        if window is not Window.DEATH or self.acts or not self.table.wolves:
            return None
        return self.offer(PURSUE, self.pursue, options=self.dying_options)

    def pursue(self, choice: Command) -> Then:
        table = self.table
        wolf = table.round_from(self.seat, WAYS[str(choice.option)], table.wolves)[0]
        table.show_card(self.seat)
        table.announce(PURSUES, by=self.seat, option=choice.option, seat=wolf)
        table.doom(wolf, PURSUED_AT_DAWN if self.seat in self.night.deaths else PURSUED)
        return Then.RESUME
