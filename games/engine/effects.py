"""The effects that roles record during a night, and the passes that resolve them into deaths."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from . import events
from .causes import KILLED, POISONED, Cause, Deaths, Escape
from .dying import Toll, is_protected

if TYPE_CHECKING:
    from .abilities import Errand
    from .table import Table


class Hit(NamedTuple):
    """Something that will kill a player tonight unless he is protected."""

    seat: int
    cause: Cause
    by: int | None = None
    with_gift: bool = False


class SeerCheck(NamedTuple):
    """A true seer's check, and the seat on which it landed."""

    seat: int
    by: int
    with_gift: bool


@dataclass(eq=False)
class Night:
    """What was done in one night, and who dies of it. Each night starts with a fresh one, which lasts until the next.

    Roles only write effects here. `resolve` works out the deaths from them without changing the table, so neither the
    order of the taps nor resolving twice can alter the outcome. The flow applies the deaths when it announces them.
    """

    table: Table = field(repr=False)
    announced: bool = False
    living: tuple[int, ...] = field(init=False)  # Those who were alive at dusk.

    # Who acts, and where an act lands.
    blocked: set[int] = field(default_factory=set)  # They cannot act.
    errands: list[Errand] = field(default_factory=list)  # Questions put to groups with `Ability.put_to`.
    swapped: dict[int, int] = field(default_factory=dict)  # What is aimed at one seat lands on the other.
    # Maps an actor's seat to where his act lands, whomever he names.
    diverted: dict[int, int] = field(default_factory=dict)
    mirror: int | None = None  # A good player's check, poison or guard on this seat lands on its caster.
    reflected: bool = False  # The mirror has turned a spell back.

    # The pack.
    truce: bool = False  # There is no wolf attack of any kind.
    pack_rests: bool = False  # The pack is asked nothing.
    no_hunt: bool = False  # The pack has no kill, but is still asked its other questions.
    forced_prey: tuple[int, ...] = ()  # The pack must kill one of these.
    prey: int | None = None  # The seat that the pack named.
    instead: Hit | None = None  # A death that replaces the pack's kill.

    # Attacks and protections.
    hits: list[Hit] = field(default_factory=list)
    readings: list[SeerCheck] = field(default_factory=list)
    # Each seat that is safe from wolf attacks, with whoever guards it.
    guarded: set[tuple[int, int]] = field(default_factory=set)
    repelling: set[int] = field(default_factory=set)  # A poison that lands on one of these hits its caster instead.
    saved: bool = False  # The pack's victim has had an antidote.
    warded: set[tuple[int, Cause]] = field(default_factory=set)  # Each seat is safe from that one cause.
    shielded: set[int] = field(default_factory=set)  # Safe from every hit that does not pierce.

    # The outcome, which `resolve` fills in.
    deaths: Deaths = field(default_factory=dict)
    spared: set[int] = field(default_factory=set)  # The seats whose own `survives` hook stopped a hit.
    escapes: dict[int, Escape] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.living = self.table.living

    def aim(self, seat: int, by: int | None = None) -> int:
        """Where an act that names `seat` lands. Pass `by` if it is one that can be diverted."""
        return self.diverted[by] if by in self.diverted else self.swapped.get(seat, seat)

    def aim_spell(self, caster: int, seat: int) -> int:
        """Like `aim`, for a check, poison or guard. The `mirror` turns these back on a good caster."""
        seat = self.aim(seat, caster)
        if seat == self.mirror and self.table[caster].team.is_good:
            self.reflected = True
            return caster
        return seat

    def swap(self, first: int, second: int) -> None:
        """Swaps two seats for the acts that follow. Each is moved by this swap first, and then by the earlier ones."""
        self.swapped |= {first: self.aim(second), second: self.aim(first)}

    def hit(self, seat: int, cause: Cause, by: int | None = None, with_gift: bool = False) -> None:
        self.hits.append(Hit(seat, cause, by, with_gift))

    def block(self, seat: int) -> None:
        """The player cannot act for the rest of the night, and is told so."""
        self.blocked.add(seat)
        self.table.tell((seat,), events.BLOCKED, seat=seat)

    @property
    def landed(self) -> list[Hit]:
        """`hits`, less a puppet's, with each repelled poison turned on its caster. Either may be settled later."""
        return [
            hit._replace(seat=hit.by) if hit.by and hit.cause is POISONED and hit.seat in self.repelling else hit
            for hit in self.hits
            if not (hit.by and self.table[hit.by].is_puppet)
        ]

    @property
    def victim(self) -> int | None:
        """Where the pack's kill lands."""
        return None if self.prey is None or self.instead else self.aim(self.prey)

    @property
    def shown_victim(self) -> int | None:
        """The seat that a holder of an antidote is shown. A swap does not move it."""
        return self.instead.seat if self.instead else self.prey

    @property
    def survivors(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if seat not in self.deaths)

    def resolve(self) -> None:
        """Works out `deaths` afresh from the effects."""
        self.deaths, self.spared = {}, set()
        for night_pass in PASSES:
            night_pass(self)
        self.deaths = dict(sorted(self.deaths.items()))

    def if_saved(self) -> Night:
        """A copy of this night, resolved as if the pack's victim were saved. Call it before the day's first act."""
        other = replace(self, saved=True)
        other.resolve()
        return other


def _land_hits(night: Night) -> None:
    hits = [*night.landed, *(hit for ability in night.table.abilities() for hit in ability.strikes())]
    if night.instead:
        hits.append(night.instead)
    if night.victim is not None:
        hits.append(Hit(night.victim, KILLED))
    for hit in hits:
        if (hit.seat, hit.cause) not in night.warded and not (night.truce and hit.cause.wolf_attack):
            night.deaths.setdefault(hit.seat, set()).add(hit.cause)


def _guard_and_antidote(night: Night) -> None:
    safe = {seat for seat, guard in night.guarded if not night.table[guard].is_puppet}
    for seat, causes in night.deaths.items():
        guarded, saved = seat in safe, night.saved and seat == night.victim
        if guarded and saved and night.table.rules["guard_and_antidote_kill"]:
            continue
        causes -= {cause for cause in causes if cause.wolf_attack and (saved or (guarded and not cause.passes_guard))}


def _shields(night: Night) -> None:
    for seat in night.shielded & night.deaths.keys():
        night.deaths[seat] = {cause for cause in night.deaths[seat] if cause.pierces}


def _own_protections(night: Night) -> None:
    for seat, causes in night.deaths.items():
        if stopped := {cause for cause in causes if is_protected(night.table, seat, cause)}:
            causes -= stopped
            night.spared.add(seat)


def _escapes_and_links(night: Night) -> None:
    night.deaths = {seat: causes for seat, causes in night.deaths.items() if causes}
    toll = Toll(night.table, night.deaths, at_night=True)
    toll.let_escape()
    toll.follow_links()
    night.escapes = toll.escapes


PASSES = (_land_hits, _guard_and_antidote, _shields, _own_protections, _escapes_and_links)
