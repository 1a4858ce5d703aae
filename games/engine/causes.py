"""Why a player left, and how one who is about to die may escape it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .house_rules import check_rule
from .words import UniqueKeys, _


@dataclass(frozen=True, eq=False)
class Cause:
    """A reason for leaving the game. Its key is stored in events, and other roles react to its flags."""

    key: str
    label: str
    wolf_attack: bool = False  # A guard or an antidote stops it.
    pierces: bool = False  # No protection stops it, though the player may still have an `Escape`.
    bars_shot: bool = False
    unless_rule: str = ""  # The house rule that lifts the bar on the shot.
    mute: bool = False  # He has no last words.
    passes_guard: bool = False  # Although it is a wolf attack, no guard stops it.
    certain: bool = False  # There is no `Escape` from it.
    is_public: bool = False  # The whole table always knows that this is why he left.

    def __post_init__(self) -> None:
        check_rule(self.unless_rule)
        CAUSES.enter(self.key, self)


CAUSES: UniqueKeys[Cause] = UniqueKeys()
Deaths = dict[int, set[Cause]]


class Peril(NamedTuple):
    """A death that is about to happen, now that every protection has failed."""

    causes: set[Cause]
    at_night: bool
    linked: bool  # It comes from a `links` hook, such as a lover's grief, and not from a direct `Hit`.
    dying: Deaths  # Everyone who is known so far to be dying at the same time.


class Escape(NamedTuple):
    """The player does not die now. To die later instead, he gives himself a `Status` that kills."""

    # Called when the escape is final: at once by day, or when the night's deaths are announced.
    then: Callable[[], object] | None = None
    substitute: int | None = None  # Who dies of the same causes in his place, whatever protects him.


KILLED = Cause("kill", _("killed by the pack"), wolf_attack=True)
EXILED = Cause("exile", _("exiled"), pierces=True)
SELF_DESTRUCTED = Cause("self_destruct", _("self-destructed"), bars_shot=True, is_public=True)
REMOVED = Cause("put_out", _("put out by the judge"), bars_shot=True, mute=True, certain=True)
GONE = Cause("gone", _("left the table"), bars_shot=True, mute=True, certain=True, is_public=True)
POISONED = Cause("poison", _("poisoned"), bars_shot=True)
