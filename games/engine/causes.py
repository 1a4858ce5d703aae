"""Why a player left. A cause's key is stored in events."""

from dataclasses import dataclass

from .words import Catalogue, _


@dataclass(frozen=True, eq=False)
class Cause:
    key: str
    label: str
    wolf_attack: bool = False
    pierces: bool = False  # No protection stops it.
    bars_shot: bool = False
    unless_rule: str = ""  # The house rule that lifts the bar.
    mute: bool = False  # No last words.

    def __post_init__(self) -> None:
        CAUSES.enter(self.key, self)


CAUSES: Catalogue[Cause] = Catalogue()
Deaths = dict[int, set[Cause]]

KILLED = Cause("kill", _("killed by the pack"), wolf_attack=True)
EXILED = Cause("exile", _("exiled"), pierces=True)
SELF_DESTRUCTED = Cause("self_destruct", _("self-destructed"), bars_shot=True)
REMOVED = Cause("put_out", _("put out by the judge"), bars_shot=True, mute=True)
POISONED = Cause("poison", _("poisoned"), bars_shot=True)
