"""The facts that shaped a finished game: how much each mattered, and whom it does credit or harm.

The turning points and the suggested awards are both chosen from these.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.common import hindsight
from games.debrief.debrief import Debrief
from games.engine import events as kinds
from games.engine.abilities import Team
from games.engine.causes import CAUSES, EXILED, GONE, KILLED, REMOVED
from games.engine.events import Event
from games.engine.verbs import KILL, VERBS, VOTE, Intent
from games.engine.words import Line, _, say

CLOSE_MARGIN = 1.5  # One ballot, if it is the sheriff's.


class Topic(Enum):
    EXILE = auto()
    STRIKE = auto()
    PACK = auto()
    RESCUE = auto()
    BADGE = auto()
    CHECK = auto()
    OTHER = auto()


class Credit(NamedTuple):
    """A merit, or with a negative worth a fault. One exile vote for a wolf is worth 1."""

    seat: int
    worth: float
    reason: Line


class Fact(NamedTuple):
    place: int  # Of its event in `Debrief.events`.
    topic: Topic
    weight: float
    helped_winners: bool
    lines: tuple[Line, ...]
    earned: tuple[Credit, ...] = ()


def of(debrief: Debrief) -> list[Fact]:
    """In the order of the game. A game that nobody won has none."""
    if not any(person.won for person in debrief.people.values()):
        return []
    reader = _Reader(debrief)
    return sorted([*reader.rescues(), *reader.others()], key=lambda fact: fact.place)


class _Reader:
    def __init__(self, debrief: Debrief) -> None:
        self.events, self.people = debrief.events, debrief.people
        self.checkers = {event.data["by"] for event in self.events if event.is_a(kinds.LEARNED)}
        dated = debrief.dated()
        self.night_deaths = {(one.round, one.data["seat"]) for one, night in dated if night and one.is_a(kinds.DIED)}

    def _stature(self, seat: int) -> float:
        """How much a side loses with this player."""
        return (1 if self.people[seat].card.team is Team.VILLAGER else 3) + (seat in self.checkers)

    def _are_allies(self, one: int, other: int) -> bool:
        return self.people[one].side == self.people[other].side

    def _latest(self, place: int, kind: kinds.Kind, verb: str) -> Event | None:
        earlier = reversed(self.events[:place])
        return next((event for event in earlier if event.is_a(kind) and event.data["verb"] == verb), None)

    def others(self) -> Iterator[Fact]:
        sheriff = None
        for place, event in enumerate(self.events):
            if event.is_a(kinds.PUPPET_NAMED):
                [puppet] = event.data["seats"]
                told = say(_("The pack makes {seat} its puppet."), seat=puppet)
                yield Fact(place, Topic.OTHER, self._stature(puppet) + 2, self.people[puppet].won, (told,))
            if not ((seat := event.data.get("seat")) and (line := event.line)):
                continue
            person = self.people[seat]
            if event.is_a(kinds.DIED):
                yield from self._death(place, line, seat, event.data["causes"])
            elif event.is_a(kinds.ELECTED, kinds.BADGE_PASSED):
                if person.is_wolf:
                    yield self._wolf_with_badge(place, line, seat, sheriff)
                sheriff = seat
            elif event.is_a(kinds.LEARNED) and person.is_wolf and hindsight.says_wolf(event.data["result"]):
                yield from self._wolf_found(place, event.data["by"], seat)
            elif event.is_a(kinds.TURNED) and event.data["wolf"]:
                yield Fact(place, Topic.OTHER, 3, person.won, (line,))

    def _death(self, place: int, line: Line, seat: int, causes: list[str]) -> Iterator[Fact]:
        person = self.people[seat]
        if act := hindsight.fatal_act(self.events, place):
            yield self._strike(place, line, seat, act)
        elif EXILED.key in causes and (tally := self._latest(place, kinds.TALLY, VOTE.key)):
            yield self._exile(place, seat, tally)
        elif KILLED.key in causes:
            if not person.is_wolf:
                yield self._kill(place, seat)
        elif not {GONE.key, REMOVED.key} & set(causes):
            is_blast = kinds.BLAST.key in causes
            told = say(_("{seat} self-destructs."), seat=seat) if is_blast else line
            yield Fact(place, Topic.OTHER, self._stature(seat) - is_blast, not person.won, (told,))

    def _exile(self, place: int, seat: int, tally: Event) -> Fact:
        totals, person = dict(tally.data["totals"]), self.people[seat]
        exiles = (event.data for event in reversed(self.events[:place]) if event.is_a(kinds.EXILE))
        if voted := next((exile.get("voted") for exile in exiles), None):
            told = say(_("{seat} is exiled by a vote that chose {to}."), seat=seat, to=voted)
            return Fact(place, Topic.EXILE, self._stature(seat) + 3, not person.won, (told,))
        votes, rest = totals.pop(seat, 0), max(totals.values(), default=0)
        is_close = votes - rest <= CLOSE_MARGIN
        voters = [voter for voter, target in tally.data["ballots"] if target == seat and voter != seat]
        allies = [voter for voter in voters if self._are_allies(voter, seat)]
        counts = {"n_for": f"{votes:g}", "n_next": f"{rest:g}"}
        lines = [say(_("{seat} is exiled by {n_for} to {n_next}."), seat=seat, **counts)]
        if allies and not person.won:
            lines.append(say(_("Against their own side: {voters}."), voters=allies))
        stature = self._stature(seat)
        earned = [Credit(seat, -stature / 2, say(_("Was voted out")))]
        for voter in voters:
            if voter in allies and is_close:
                earned.append(Credit(voter, -stature / 2, say(_("Cast a deciding vote against {seat}"), seat=seat)))
            elif voter not in allies and not self.people[voter].is_good:  # A good player's votes are counted apart.
                earned.append(Credit(voter, stature / 3, say(_("Helped to vote out {seat}"), seat=seat)))
        weight = stature + 1 + 1.5 * is_close
        return Fact(place, Topic.EXILE, weight, not person.won, tuple(lines), tuple(earned))

    def _strike(self, place: int, death: Line, seat: int, act: Event) -> Fact:
        by, stature = act.data["by"], self._stature(seat)
        if by == seat:
            credit = Credit(by, -2, say(_("Picked the wrong player, and died for it")))
        elif self._are_allies(by, seat):
            credit = Credit(by, -1.5 - stature / 2, say(_("Took out a teammate, {seat}"), seat=seat))
        else:
            credit = Credit(by, stature, say(_("Took out {seat}"), seat=seat))
        # The sentence of a dream or a charm does not say that anybody died.
        key = act.data.get("verb")
        says_death = not key or (VERBS[key].intent is Intent.HARM and not CAUSES[key].pierces)
        told = act.line if says_death and act.line else death
        return Fact(place, Topic.STRIKE, max(stature, 2) + 2, not self.people[seat].won, (told,), (credit,))

    def _kill(self, place: int, seat: int) -> Fact:
        stature, attack = self._stature(seat), self._latest(place, kinds.ACTED, KILL.key)
        pack = (attack.audience or ()) if attack and self.people[seat].card.team is Team.GOD else ()
        earned = tuple(Credit(wolf, stature / 4, say(_("Helped to kill {seat}"), seat=seat)) for wolf in pack)
        told = say(_("The pack kills {seat}."), seat=seat)
        return Fact(place, Topic.PACK, stature - 0.5, not self.people[seat].won, (told,), earned)

    def _wolf_with_badge(self, place: int, line: Line, seat: int, giver: int | None) -> Fact:
        earned = [Credit(seat, 1 if giver and self.people[giver].is_wolf else 2.5, say(_("Got the badge as a wolf")))]
        if giver and self.people[giver].is_good:
            earned.append(Credit(giver, -2, say(_("Passed the badge to {seat}"), seat=seat)))
        return Fact(place, Topic.BADGE, earned[0].worth + 1.5, self.people[seat].won, (line,), tuple(earned))

    def _wolf_found(self, place: int, by: int, seat: int) -> Iterator[Fact]:
        if self.people[by].is_good:
            told = say(_("{by} unmasks {seat}."), by=by, seat=seat)
            credit = Credit(by, 1.5, say(_("Unmasked {seat}"), seat=seat))
            yield Fact(place, Topic.CHECK, 2.5, self.people[by].won, (told,), (credit,))

    def rescues(self) -> Iterator[Fact]:
        by_victim: dict[tuple[int, int], list[hindsight.Rescue]] = {}
        for rescue in hindsight.rescues(self.events):
            by_victim.setdefault((self.events[rescue.place].round, rescue.seat), []).append(rescue)
        for (night, seat), made in by_victim.items():
            place, helpers, person = made[-1].place, [rescue.by for rescue in made], self.people[seat]
            if (night, seat) in self.night_deaths:
                if len(helpers) > 1:
                    told = say(_("{seat} is both guarded and saved, and dies."), seat=seat)
                    fault = say(_("Protected {seat} along with another, in vain"), seat=seat)
                    earned = tuple(Credit(by, -1, fault) for by in helpers)
                    yield Fact(place, Topic.RESCUE, self._stature(seat) + 2, not person.won, (told,), earned)
            elif person.is_wolf:
                told = say(_("The pack attacks its own {seat}, who is saved by {by}."), seat=seat, by=helpers)
                earned = tuple(Credit(by, -1, say(_("Saved {seat}"), seat=seat)) for by in helpers if by != seat)
                bait = Credit(seat, 2, say(_("Was attacked by the pack, and drew a save")))
                yield Fact(place, Topic.RESCUE, 4.5, person.won, (told,), (*earned, bait))
            else:
                told = say(_("{by} saves {seat} from the pack."), by=helpers, seat=seat)
                merit = say(_("Saved {seat}"), seat=seat)
                if helpers == [seat]:
                    told, merit = say(_("{seat} fends off the pack."), seat=seat), say(_("Fended off the pack"))
                earned = tuple(Credit(by, 1 + self._stature(seat) / 3, merit) for by in helpers)
                yield Fact(place, Topic.RESCUE, self._stature(seat) + 1, person.won, (told,), earned)
