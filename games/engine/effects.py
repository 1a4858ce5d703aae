"""The shared effects through which roles meet in a night, and the passes that turn them into deaths."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from . import events
from .causes import KILLED, Cause, Deaths

if TYPE_CHECKING:
    from .table import Table


class Hit(NamedTuple):
    seat: int
    cause: Cause
    by: int | None = None


@dataclass(eq=False)
class Night:
    table: Table = field(repr=False)
    announced: bool = False
    living: tuple[int, ...] = field(init=False)  # At dusk.

    blocked: set[int] = field(default_factory=set)
    disarmed: set[int] = field(default_factory=set)  # No shot if they die tonight.
    swapped: dict[int, int] = field(default_factory=dict)
    mirror: int | None = None
    reflected: bool = False

    no_hunt: bool = False
    forced_prey: tuple[int, ...] = ()
    prey: int | None = None  # The seat that the pack named.
    instead: Hit | None = None  # A death that replaces the pack's kill.

    hits: list[Hit] = field(default_factory=list)
    readings: list[tuple[int, int]] = field(default_factory=list)  # A seer's checks: who, and where it landed.
    guarded: set[int] = field(default_factory=set)
    saved: bool = False
    warded: set[tuple[int, Cause]] = field(default_factory=set)
    shielded: set[int] = field(default_factory=set)

    deaths: Deaths = field(default_factory=dict)
    spared: set[int] = field(default_factory=set)  # By a protection of their own.

    def __post_init__(self) -> None:
        self.living = self.table.living

    def aim(self, seat: int) -> int:
        return self.swapped.get(seat, seat)

    def aim_spell(self, caster: int, seat: int) -> int:
        """For a check, poison or guard, which a mirror turns back on a good caster."""
        seat = self.aim(seat)
        if seat == self.mirror and self.table[caster].role.team.is_good:
            self.reflected = True
            return caster
        return seat

    def hit(self, seat: int, cause: Cause, by: int | None = None) -> None:
        self.hits.append(Hit(seat, cause, by))

    def block(self, seat: int) -> None:
        self.blocked.add(seat)
        self.table.tell((seat,), events.BLOCKED, seat=seat)

    @property
    def victim(self) -> int | None:
        """Where the pack's kill lands."""
        return None if self.prey is None or self.instead else self.aim(self.prey)

    @property
    def shown_victim(self) -> int | None:
        return self.instead.seat if self.instead else self.prey

    @property
    def survivors(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if seat not in self.deaths)

    def resolve(self) -> None:
        self.deaths, self.spared = {}, set()
        for night_pass in PASSES:
            night_pass(self)
        self.deaths = {seat: causes for seat, causes in sorted(self.deaths.items()) if causes}

    def if_saved(self) -> Night:
        """The same night with its victim saved. Ask before the day begins to change the table."""
        other = replace(self, saved=True)
        other.resolve()
        return other


def _land_hits(night: Night) -> None:
    hits = [*night.hits, *(hit for ability in night.table.abilities() for hit in ability.strikes())]
    if night.instead:
        hits.append(night.instead)
    if night.victim is not None:
        hits.append(Hit(night.victim, KILLED))
    for hit in hits:
        if (hit.seat, hit.cause) not in night.warded:
            night.deaths.setdefault(hit.seat, set()).add(hit.cause)


def _guard_and_antidote(night: Night) -> None:
    for seat, causes in night.deaths.items():
        guarded, saved = seat in night.guarded, night.saved and seat == night.victim
        if guarded and saved and night.table.rules.guard_and_antidote_kill:
            continue
        if guarded or saved:
            causes -= {cause for cause in causes if cause.wolf_attack}


def _shields(night: Night) -> None:
    for seat in night.shielded & night.deaths.keys():
        night.deaths[seat] = {cause for cause in night.deaths[seat] if cause.pierces}


def _own_protections(night: Night) -> None:
    for seat, causes in night.deaths.items():
        if stopped := {cause for cause in causes if _survives(night.table, seat, cause)}:
            causes -= stopped
            night.spared.add(seat)


def _substitutes(night: Night) -> None:
    night.deaths = {seat: causes for seat, causes in night.deaths.items() if causes}
    for seat in list(night.deaths):
        for ability in night.table[seat].powers:
            if (other := ability.substitute()) is not None:
                causes = night.deaths.pop(seat)
                night.deaths.setdefault(other, set()).update(causes)


def _links(night: Night) -> None:
    follow_links(night.table, night.deaths, at_night=True)


PASSES = (_land_hits, _guard_and_antidote, _shields, _own_protections, _substitutes, _links)


def _survives(table: Table, seat: int, cause: Cause) -> bool:
    return not cause.pierces and any(ability.survives(cause) for ability in table[seat].powers)


def follow_links(table: Table, deaths: Deaths, *, at_night: bool) -> None:
    """Adds linked deaths to `deaths` until there are no more."""
    living = table.night.living if at_night else table.living
    while fresh := [
        (seat, cause)
        for ability in table.abilities()
        for seat, cause in ability.links(deaths, at_night)
        if seat in living and cause not in deaths.get(seat, ()) and not (at_night and _survives(table, seat, cause))
    ]:
        for seat, cause in fresh:
            deaths.setdefault(seat, set()).add(cause)
