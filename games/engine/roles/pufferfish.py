"""河豚: once a game, takes everyone who voted for her out of the game."""

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import is_hidden, naming, when
from ..events import Kind
from ..prompts import Command, Offer, Then
from ..turns import Window
from ..verbs import Intent, Verb
from ..words import _, say
from .shared import attacked, known_on_first_night
from .wolf_beauty import UNDER_CHARM

BURST = Verb(
    "burst",
    _("Burst"),
    _("Do you show your card and burst? It kills those who voted for you: {seats}."),
    intent=Intent.HARM,
)
BLOWN_UP = Cause("burst", _("caught in the pufferfish's burst"))
BURSTS = Kind("burst", _("{by} bursts, and takes those who voted for her: {seats}."), reveals=True)


class Pufferfish(Role):
    key = "pufferfish"
    name = _("Pufferfish")
    emblem = "豚"
    team = Team.GOD
    rule = _(
        "Once a game, when an exile vote has been shown, you may show your card and burst: everyone who voted for "
        "you dies. If wolves kill you, your card is shown and the wolf beauty's charm takes nobody that day."
    )
    does = (
        _(
            "Once, after a vote, show your card and burst: all who voted for you die. If wolves kill you, your "
            "card is shown."
        ),
        naming(_("The {roles}'s charm then fails that day."), "wolf_beauty"),
    )
    tip = when(_("Burst only if those who voted for you look like wolves."), is_hidden)
    closed = True
    turns = (known_on_first_night("pufferfish"),)
    pauses = (Window.AFTER_VOTE,)

    def _voters(self) -> list[int]:
        voters = self.table.exile_voters(against=self.seat, in_round=self.table.round)
        return [seat for seat in self.table.living if seat in voters]

    def by_day(self, window: Window) -> Offer | None:
        if window is not Window.AFTER_VOTE or self.acts or not (voters := self._voters()):
            return None
        return self.offer(BURST, self.burst, ask=say(BURST.ask, seats=voters))

    def burst(self, choice: Command) -> Then:
        self.table.show_card(self.seat)
        self.table.announce(BURSTS, by=self.seat, seats=self._voters())
        for seat in self._voters():
            self.table.doom(seat, BLOWN_UP)
        return Then.RESUME

    def on_announcement(self) -> None:
        if attacked(self.night.deaths.get(self.seat, ())):
            self.table.show_card(self.seat)
            self.table.lift(UNDER_CHARM)
