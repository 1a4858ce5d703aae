"""假面: a lone wolf who spies on the dance, and masks a player as one of the other camp."""

from ..abilities import Role, Team
from ..causes import POISONED, Cause
from ..clauses import may_die_of, when
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _, say
from .dancer import DANCING, MASKED
from .shared import NOT_TWICE_RUNNING

PROBE = Verb("probe", _("Probe"), _("About whom do you ask whether they dance tonight?"), intent=Intent.STUDY)
MASK = Verb("mask", _("Mask"), _("Who gets the mask?"), _("{by} puts the mask on {to}."))
PROBED = Kind(
    "probed",
    lambda data: (
        _("{by} learns that {seat} dances tonight.")
        if data["result"] == "dancing"
        else _("{by} learns that {seat} does not dance tonight.")
    ),
    reveals=True,
    own=lambda data, reader: (
        _("You probed {seat}, who dances tonight.")
        if data["result"] == "dancing"
        else _("You probed {seat}, who does not dance tonight.")
    ),
)

PROBE_TURN = Turn("probe", Part.DUSK, PROBE.ask, after=("dancer",), from_second_night=True)
MASK_TURN = Turn("mask", Part.DUSK, MASK.ask, joins=True, from_second_night=True)


class Masquerader(Role):
    key = "masquerader"
    name = _("Masquerader")
    emblem = "假"
    team = Team.WOLF
    rule = _(
        "A lone wolf, who inherits the kill, cannot self-destruct and survives poison. From night 2, ask whether "
        "one player dances, then mask one, who counts as the other camp in that dance. Neither may name one seat "
        "two nights running."
    )
    does = (
        _("From night 2, ask whether one player dances, then mask one, who dances as the other side."),
        NOT_TWICE_RUNNING,
        when(_("Poison does not kill you."), may_die_of(POISONED)),
    )
    tip = _("A mask can make a good player the odd one out.")
    closed = True
    turns = (PROBE_TURN, MASK_TURN)
    inherits_pack = True
    self_destructs = False

    def at_night(self, turn: Turn) -> Offer | None:
        living = self.table.living
        if turn is PROBE_TURN:
            return self.offer(PROBE, self.probe, self.not_named_last_night(PROBE, living))
        ask = None
        for probe in self.uses(PROBE, self.table.round):  # He needs the probe's result before he chooses whom to mask.
            text = (
                _("{seat} dances tonight. Who gets the mask?")
                if self._dances(probe.target)
                else _("{seat} does not dance tonight. Who gets the mask?")
            )
            ask = say(text, seat=probe.target)
        return self.offer(MASK, self.mask, self.not_named_last_night(MASK, living), ask=ask)

    def _dances(self, seat: int) -> bool:
        return DANCING in self.table[seat].statuses

    def probe(self, choice: Command) -> None:
        self.table.teach(self.seat, choice.target, "dancing" if self._dances(choice.target) else "not_dancing", PROBED)

    def mask(self, choice: Command) -> None:
        self.table.give(MASKED, choice.target)

    def survives(self, cause: Cause) -> bool:
        return cause is POISONED
