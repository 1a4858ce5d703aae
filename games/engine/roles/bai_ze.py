"""白泽: cleanses the nine-tailed fox's marks, and on dying names an heir who is harder to be rid of."""

from dataclasses import dataclass

from ..abilities import Ability, Role, Team
from ..causes import GONE, REMOVED, Cause, Deaths, Escape, Peril
from ..clauses import naming
from ..events import Kind
from ..prompts import Command, Offer, Then
from ..statuses import Status, Until
from ..table import Table
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import _
from .nine_tailed_fox import FOX_HUNT, MARKED

CLEANSE = Verb(
    "cleanse", _("Cleanse"), _("Whom do you cleanse?"), _("{by} cleanses {to}."), own=_("You cleansed {to}.")
)
BEQUEATH = Verb("bequeath", _("Name an heir"), _("Who is your heir?"), intent=Intent.HELP)
BEQUEATHED = Kind("bequeathed", _("{by} names {seat} as heir."), reveals=True)
WAS_SPARED = Kind(
    "heir_lingers",
    _("{seat} was killed in the night, and lingers until today's vote is over."),
    reveals=True,
    own=_("You were killed in the night. As the heir, you stay until today's vote is over."),
)
FADED = Cause("faded", _("the heir's last day is over"), mute=True, certain=True)

HEIR = Status(Until.EVER, _("Heir"))
GODLIKE_HEIR = Status(Until.EVER, _("Heir, also a god"), godlike=True)
LINGERING = Status(Until.EVENING, _("Leaves after the vote"), kills=FADED)


@dataclass(eq=False)
class Bequest(Ability):
    """What a god inherits: a death at night waits for the next vote, as long as another god survives that night."""

    def escape(self, peril: Peril) -> Escape | None:
        survivors = (self.table[seat] for seat in self.night.living if seat not in (self.seat, *peril.dying))
        return Escape(self._linger) if peril.at_night and any(one.team is Team.GOD for one in survivors) else None

    def _linger(self) -> None:
        self.table.give(LINGERING, self.seat)
        self.table.tell((self.seat,), WAS_SPARED, seat=self.seat)


class BaiZe(Role):
    key = "bai_ze"
    name = _("Bai Ze")
    emblem = "泽"
    team = Team.GOD
    rule = _(
        "Each night you may cleanse a player of the fox's mark, and learn nothing. On dying, other than in her hunt, "
        "you show your card and name an heir. A villager then counts as a god too. A god who is killed at night stays "
        "until the next vote is over, if another god survives."
    )
    does = (
        naming(_("Each night you may clear one player of the {roles}'s mark."), "nine_tailed_fox"),
        _("When you go out, show your card and name an heir, who makes the good side harder to beat."),
    )
    tip = _("Watch the ballots: the nine-tailed fox marks whomever she votes for.")
    closed = True
    turns = (Turn("bai_ze", Part.DUSK, CLEANSE.ask),)

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        return table[seat].card_shown and cls.might_be_held_by(table[seat]) and FOX_HUNT not in table[seat].causes

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CLEANSE, lambda choice: self.table.lift(MARKED, choice.target), self.table.living)

    def on_deaths(self, deaths: Deaths) -> None:
        if self.seat in deaths and deaths[self.seat].isdisjoint((FOX_HUNT, REMOVED, GONE)):
            self.table.show_card(self.seat)

    def by_day(self, window: Window) -> Offer | None:
        is_open = window is Window.DEATH and FOX_HUNT not in self.player.causes and not self.has_used(BEQUEATH)
        return self.offer(BEQUEATH, self.bequeath, self.others, must=True) if is_open else None

    def bequeath(self, choice: Command) -> Then:
        heir = self.table[choice.target]
        self.table.announce(BEQUEATHED, by=self.seat, seat=heir.seat)
        self.table.give(GODLIKE_HEIR if heir.team is Team.VILLAGER else HEIR, heir.seat)
        if heir.team is Team.GOD:
            heir.gifts.append(Bequest(self.table, heir.seat))
        return Then.RESUME
