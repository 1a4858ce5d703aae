"""Sets what a player said of his card, checks and save against what he knew when he spoke."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from games.common import hindsight
from games.common.vocabulary import Act, Remark, Speech
from games.debrief.debrief import Debrief
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.roles import ROLES
from games.engine.roles.bear_tamer import GROWL, BearTamer
from games.engine.roles.fox import SCENT
from games.engine.roles.little_girl import GLIMPSE
from games.engine.roles.werewolf import Werewolf


class Reading(NamedTuple):
    """What a player was shown of one seat or of several: that there is a wolf among them, or none."""

    seats: frozenset[int]
    has_wolf: bool


def is_lie(debrief: Debrief, speech: Speech, remark: Remark) -> bool:
    """Whether the speaker knew this remark to be false.

    An opinion is never a lie, and neither is repeating what he was shown, however wrong that was.
    """
    if remark.act is Act.CLAIM:
        return not Speaker(debrief, speech).may_claim(remark.card)
    if remark.act is Act.SAVED:
        return not set(remark.seats) <= Speaker(debrief, speech).saved()
    if remark.act is Act.GOOD_CHECK:
        return not set(remark.seats) <= Speaker(debrief, speech).cleared()
    if remark.act is Act.WOLF_CHECK:
        return not Speaker(debrief, speech).may_accuse(remark.seats)
    return False


class Speaker:
    """What a player had held, done and been shown by the time of one speech."""

    def __init__(self, debrief: Debrief, speech: Speech) -> None:
        self.debrief, self.seat = debrief, speech.seat
        self.past = _before(debrief.events, speech)
        self.cards = [debrief.people[self.seat].dealt]
        self.is_wolf, self.is_good = self.cards[0].team.is_wolf, self.cards[0].team.is_good
        held = tuple(debrief.match.cards)
        for event in self.past:
            held = hindsight.cards_after(event, held)
            if (card := ROLES[held[self.seat - 1]]) is not self.cards[-1]:
                self.cards.append(card)
                self.is_wolf, self.is_good = card.team.is_wolf, card.team.is_good
            elif event.is_a(kinds.TURNED) and event.data["seat"] == self.seat:
                self.is_wolf, self.is_good = event.data["wolf"], not event.data["wolf"]

    def may_claim(self, key: str) -> bool:
        """Any card that he has held, or took himself to hold. With no card, the claim is "I am good"."""
        if not key:
            return self.is_good
        return any(key in (card.key, card.face().key) for card in self.cards) or (self.is_wolf and key == Werewolf.key)

    def saved(self) -> set[int]:
        return {rescue.seat for rescue in hindsight.rescues(self.past) if rescue.by == self.seat}

    def cleared(self) -> set[int]:
        return {seat for reading in self._readings() if not reading.has_wolf for seat in reading.seats}

    def may_accuse(self, seats: Collection[int]) -> bool:
        """Of several seats with a wolf among them, he may name all, or any that he does not know to be good."""
        found = [reading.seats for reading in self._readings() if reading.has_wolf]
        found += [group - {self.seat} for group in found]
        suspects = frozenset().union(*found) - self.cleared() - {self.seat}
        return frozenset(seats) in found or all(seat in suspects or frozenset([seat]) in found for seat in seats)

    def _readings(self) -> Iterator[Reading]:
        living = set(self.debrief.people)
        for event in self.past:
            data = event.data
            if event.is_a(kinds.DIED):
                living.discard(data["seat"])
            elif event.is_a(kinds.RETURNED):
                living.add(data["seat"])
            elif event.is_a(GROWL) and BearTamer in self.cards:
                yield Reading(_neighbours(self.seat, living - self._out_at_dawn(event.round)), data["growls"])
            elif event.is_a(GLIMPSE) and self.seat in (event.audience or ()):
                yield Reading(frozenset(data["seats"]), has_wolf=True)
            elif data.get("by") == self.seat and (result := data.get("result")) in ("wolf", "good", *ROLES):
                seats = frozenset(data.get("seats") or [data["seat"]])
                beside = _neighbours(data["seat"], living) if event.is_a(SCENT) else frozenset()
                yield Reading(seats | beside, hindsight.says_wolf(result))

    def _out_at_dawn(self, day: int) -> set[int]:
        dawns = (event for event in self.debrief.events if event.is_a(kinds.DAWN) and event.round == day)
        return {seat for dawn in dawns for seat in dawn.data["seats"]}


def _before(events: Sequence[Event], speech: Speech) -> list[Event]:
    """The events before a speech, which is dated only by the public ones.

    Between the two public events on either side of it, a notice came before the speech and an act by day after it.
    """
    public = [place for place, event in enumerate(events) if event.audience is None]
    last, following = [0, *public, len(events)][min(speech.after, len(public)) :][:2]
    return [*events[:last], *(event for event in events[last:following] if event.night or not event.is_a(kinds.ACTED))]


def _neighbours(seat: int, living: Collection[int]) -> frozenset[int]:
    ring = sorted({seat, *living})
    place = ring.index(seat)
    return frozenset([ring[place - 1], ring[(place + 1) % len(ring)]])
