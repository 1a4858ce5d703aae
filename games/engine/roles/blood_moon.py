"""赤月使徒: his self-destruct blocks the gods for a night. Exiled as the last wolf, he gets one more kill."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Comeback, Role, Team
from ..causes import EXILED, Escape, Peril
from ..clauses import has_teammates, when
from ..effects import Hit
from ..events import Kind
from ..prompts import Command
from ..words import _
from .shared import is_last_wolf

BLOOD_MOON_RISES = Kind("blood_moon", _("The blood moon rises: no god can act tonight."), reveals=True)
LINGERS = Kind("lingers", _("{seat} is the last wolf, and stays for one more night."), reveals=True)


@dataclass(eq=False)
class Lingerer(Role):
    """A role that, exiled as the last wolf, hunts for one more night and is announced among that night's dead."""

    last_night: int | None = None

    def linger_if_exiled(self, peril: Peril) -> Escape | None:
        is_exile = EXILED in peril.causes and not peril.at_night
        return Escape(self._linger) if is_exile and is_last_wolf(self) else None

    def _linger(self) -> None:
        self.table.show_card(self.seat)
        self.table.announce(LINGERS, seat=self.seat)
        self.last_night = self.table.round + 1

    def strikes(self) -> Iterator[Hit]:
        if self.last_night == self.table.round and self.seat in self.night.living:
            yield Hit(self.seat, EXILED)


@dataclass(eq=False)
class BloodMoon(Lingerer):
    key = "blood_moon"
    name = _("Blood Moon")
    aliases = ("血月", "血月使徒", "赤月")
    emblem = "赤"
    team = Team.PACK
    comeback = Comeback.UNKNOWN
    rule = _(
        "You hunt with the pack. If you self-destruct, no god can act in the night that follows. Exiled as the last "
        "wolf, you stay for one more kill."
    )
    does = (_("That night, no good player can use a power. Voted out as the last wolf, you stay for one more kill."),)
    tip = when(_("Self-destruct before the night that matters most."), has_teammates)

    seals_night: int | None = None

    def on_self_destruct(self, choice: Command) -> None:
        self.table.show_card(self.seat)
        self.table.announce(BLOOD_MOON_RISES)
        self.seals_night = self.table.round + 1

    def at_dusk(self) -> None:
        if self.seals_night == self.table.round:
            for seat in self.table.living:
                if self.table[seat].role.face().team is Team.GOD:
                    self.night.block(seat)

    def escape(self, peril: Peril) -> Escape | None:
        return self.linger_if_exiled(peril)
