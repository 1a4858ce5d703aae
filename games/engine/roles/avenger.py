"""复仇者: stands against the camp of the shadow's master, and stabs a player as he dies."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import USUAL, has_turned, told, unless, when
from ..events import Kind, either
from ..prompts import Command, Offer, Then
from ..table import Table
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _
from .shadow import BONDED, Shadow
from .shared import OUTLAST, READS_GOOD, standing, standing_turn

STAB = Verb("stab", _("Stab"), _("You may show your card and stab a player. Whom?"), intent=Intent.HARM)
STABBED = Cause("stab", _("stabbed by the avenger"))
STABS = Kind(
    "stab",
    either("harms", _("{by} stabs {seat}, and strikes home."), _("{by} stabs {seat}, who is unharmed.")),
    reveals=True,
)

CAMP_TURN = Turn("avenger", Part.DUSK, _("This is your camp."), None, first_night_only=True, after=("shadow",))
STANDING_TURN = standing_turn("avenger_standing")


@dataclass(eq=False)
class Avenger(Role):
    key = "avenger"
    name = _("Avenger")
    emblem = "仇"
    team = Team.CHANGING
    rule = _(
        "You are a god if the shadow's master is a wolf, and otherwise a lone wolf; you read good. On dying, stab "
        "a player: one of the other camp dies, and the shadow, while its master lives, wins you the game. If the "
        "shadow chose you, you two are bonded lovers."
    )
    does = (
        when(
            _("The shadow chose you: if one of you dies, so does the other."),
            told(BONDED),
            otherwise=_("When you go out, stab a player: one of the other side dies."),
        ),
        READS_GOOD,
    )
    wins = (
        when(OUTLAST, told(BONDED)),
        when(
            _("On night 1 you learn your side: the one against the shadow's master."),
            unless(told(BONDED)),
            unless(has_turned),
        ),
        when(USUAL, has_turned),
        when(_("Or stab the shadow while its master lives."), has_turned),
    )
    tip = when(_("Keep quiet about your card, and look for the shadow."), unless(told(BONDED)))
    closed = True
    needs = Shadow.key
    turns = (STANDING_TURN, CAMP_TURN)
    inherits_pack = True
    self_destructs = False
    triumph = _("The avenger found the shadow while its master still lived.")

    avenged: bool = False

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterator[Line]:
        if turn is STANDING_TURN:
            yield from standing(table.dealt_to(cls))

    def on_wake(self, turn: Turn) -> None:
        shadow = self.table.dealt_to(Shadow)
        if turn is not CAMP_TURN or not (shadow and isinstance(shadow.role, Shadow)):
            return
        if lovers := shadow.role.lovers:
            self.table.tell(lovers, BONDED, seats=list(lovers))
        else:
            self.table.turn(self.seat, Team.GOD if shadow.is_wolf else Team.WOLF)

    def by_day(self, window: Window) -> Offer | None:
        has_camp = self.player.turned is not None
        return (
            self.offer(STAB, self.stab, self.others) if window is Window.DEATH and has_camp and not self.acts else None
        )

    def stab(self, choice: Command) -> Then:
        table, target = self.table, self.table[choice.target]
        self.avenged = target.dealt is Shadow and target.follows in table.living
        kills = not self.avenged and target.is_wolf != self.player.is_wolf
        table.show_card(self.seat)
        table.announce(STABS, by=self.seat, seat=target.seat, harms=kills or self.avenged)
        if kills:
            table.doom(target.seat, STABBED)
        return Then.RESUME

    def reads_wolf(self) -> bool:
        return False

    def has_won(self) -> bool:
        return self.avenged
