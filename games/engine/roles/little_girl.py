"""小女孩: may peek at the pack, and dies if it spots her."""

from dataclasses import dataclass

from ..abilities import Ability, Role, Team
from ..causes import Cause
from ..clauses import rule_is, when
from ..effects import Hit
from ..events import Kind
from ..prompts import JUDGE, Command, Offer, Prompt
from ..table import Table
from ..turns import YES_OR_NO, Part, Turn
from ..verbs import Verb
from ..words import Line, _, say

PEEK = Verb("peek", _("Peek"), _("Do you peek at the pack tonight?"), _("{by} peeks."))
SPOT = Verb("spot", _("Spot"), _("Somebody is peeking, one of {seats}. Who?"), _("The pack suspects {to} of peeking."))
SPOTTED = Cause("spotted", _("caught peeking"), pierces=True)
GLIMPSE = Kind("glimpse", _("Exactly one of {seats} is in the pack."), reveals=True)

PEEK_TURN = Turn("peek", Part.DUSK, "", YES_OR_NO, only="together")
SPOT_TURN = Turn("spot", Part.FIRST_HALF, _("Did you catch anyone peeking?"), rank=-1, joins=True, by_pack=True)


@dataclass(eq=False)
class LittleGirl(Role):
    key = "little_girl"
    name = _("Little Girl")
    emblem = "孩"
    team = Team.GOD
    rule = _(
        "You may peek while the pack hunts. On phones you are shown two seats, one of them a wolf; with eyes closed "
        "you peek for real. If the pack spots you, you die in its victim's place."
    )
    does = (
        when(
            _("While the wolves are awake, you may open your eyes a little and peek."),
            rule_is("night", "in_turn"),
            otherwise=_("Each night you may peek: you are shown two players, one of them a wolf."),
        ),
        _("If the wolves spot you, you die in their victim's place."),
    )
    tip = _("Every peek is a risk, so do not peek every night.")
    turns = (PEEK_TURN, SPOT_TURN)

    peeked_in: int = 0

    def at_night(self, turn: Turn) -> Offer | None:
        # With eyes closed she is never called, but the judge can still enter her peek during the pack's call.
        return self.offer(PEEK, self.peek) if turn is PEEK_TURN or self.table.rules["night"] == "in_turn" else None

    def peek(self, choice: Command) -> None:
        self.peeked_in = self.table.round

    def on_wake(self, turn: Turn) -> None:
        table = self.table
        if turn is SPOT_TURN and self.peeked_in == table.round and table.pack:
            outsiders = table.living_but(self.seat, *table.pack) or (self.seat,)
            seats = table.draw("glimpse", table.pack) + table.draw("glimpse", outsiders)
            table.tell((self.seat,), GLIMPSE, seats=sorted(seats))

    @classmethod
    def for_pack(cls, table: Table, holder: Ability | None) -> Offer | None:
        girl = holder if isinstance(holder, cls) else None
        if table.rules["night"] == "in_turn":
            # The pack is asked even when she is out or spare, since skipping the question would reveal that.
            ask, shortlist = Line(_("Whom did you see peeking? Pass if nobody.")), []
        elif girl and girl.peeked_in == table.round:
            # The pack could rule out its own wolves, so they fill the shortlist only when nobody else is left.
            drawn = table.draw("peepers", girl.others, len(girl.others))
            shortlist = sorted([girl.seat, *sorted(drawn, key=lambda seat: table[seat].in_pack)[:2]])
            ask = say(SPOT.ask, seats=shortlist)
        else:
            return None
        prompt = Prompt(JUDGE, SPOT, ask, table.living, 1, 1)
        return Offer(prompt, girl.spot if girl else None, shortlist=tuple(shortlist))

    def spot(self, choice: Command) -> None:
        if self.night.aim(choice.target) == self.seat:
            self.night.instead = Hit(self.seat, SPOTTED)

    def on_announcement(self) -> None:
        if SPOTTED in self.night.deaths.get(self.seat, ()):
            self.table.show_card(self.seat)
