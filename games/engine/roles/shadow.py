"""影子: follows a master and takes over his card, unless he has picked the avenger and is bonded to him."""

from collections.abc import Iterator

from ..abilities import Team
from ..clauses import told, when
from ..events import Kind, Named
from ..prompts import Command, Offer
from ..table import Player, Table
from ..turns import Part, Turn
from ..words import Line, _, say
from .couple import Matchmaker
from .raven_claw import CLAW, CLAWED
from .shared import FOLLOW, OUTLAST, READS_GOOD, standing, standing_turn

BONDED = Kind(
    "bonded",
    _("The shadow and the avenger are bonded, and win only together: {seats}."),
    reveals=True,
    names=Named.PARTNERS,
)
PAIR_CLAWS = Kind("pair_claws", _("The bonded pair claws {seat}."), reveals=True, retold=False)

FOLLOW_TURN = Turn("shadow", Part.DUSK, _("Who is your master?"), first_night_only=True)
STANDING_TURN = standing_turn("shadow_standing")
CLAW_TURN = Turn(
    "bonded",
    Part.FIRST_HALF,
    _("Look at each other. From night 2, whom do you claw?"),
    who=_("The bonded pair"),
    rank=-2,
    touch=True,
)


class Shadow(Matchmaker):
    key = "shadow"
    name = _("Shadow")
    emblem = "影"
    team = Team.CHANGING
    rule = _(
        "On night 1, choose a master: you win when they do, read good, and take over their card once they are "
        "out. If you choose the avenger, you two are instead bonded lovers who must outlast everyone, and from "
        "night 2 may claw one player each night."
    )
    does = (
        when(
            _("If one of you dies, so does the other. From night 2 you may kill one player a night."),
            told(BONDED),
            otherwise=_(
                "On night 1, choose a master, whose card you take once they are out. If you choose the avenger, you "
                "two form your own side."
            ),
        ),
        READS_GOOD,
    )
    wins = (when(OUTLAST, told(BONDED), otherwise=_("You win if your master wins.")),)
    tip = _("See how things stand before you speak up for anyone.")
    closed = True
    needs = "avenger"
    turns = (STANDING_TURN, FOLLOW_TURN, CLAW_TURN)

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterator[Line]:
        shadow = table.dealt_to(cls)
        if turn is STANDING_TURN:
            yield from standing(shadow)
        elif turn is CLAW_TURN and shadow and shadow.alive and isinstance(shadow.role, cls) and shadow.role.lovers:
            yield say(_("The bonded pair: {seats}."), seats=shadow.role.lovers)

    @property
    def master(self) -> Player | None:
        """Whom he follows. A bonded shadow has no master."""
        return self.table[self.player.follows] if self.player.follows else None

    def at_night(self, turn: Turn) -> Offer | None:
        if turn is FOLLOW_TURN:
            return self.offer(FOLLOW, self.follow, self.others, must=True, ask=Line(turn.line))
        if self.lovers and self.table.round >= 2:
            return self.offer(CLAW, self.claw, self.table.living_but(*self.lovers))
        return None

    def follow(self, choice: Command) -> None:
        if self.table[choice.target].role.key == self.needs:
            self.lovers = tuple(sorted((self.seat, choice.target)))
        else:
            self.player.follows = choice.target

    def claw(self, choice: Command) -> None:
        self.night.hit(choice.target, CLAWED)
        self.table.tell(tuple(seat for seat in self.lovers if seat != self.seat), PAIR_CLAWS, seat=choice.target)

    def at_dusk(self) -> None:
        if self.player.alive and (master := self.master) and not master.alive:
            self.table.take_over(self.seat, type(master.role), last_holder=master.seat)

    def counts_as(self) -> Team:
        return self.master.role.team if self.master else self.team

    def reads_wolf(self) -> bool:
        return False
