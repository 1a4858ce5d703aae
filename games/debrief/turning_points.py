"""What a practice game turned on: the vote that decided it, and who lied. Nothing here runs the engine."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration, table_talk
from games.debrief import claims
from games.debrief.debrief import Debrief, Participant
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.verbs import VOTE


class Exile(NamedTuple):
    day: int
    person: Participant
    votes: float
    next_most: float
    voters: list[int]


class TurningPoints:
    def __init__(self, debrief: Debrief) -> None:
        self.debrief, self.people, self.events, self.talk = debrief, debrief.people, debrief.events, debrief.talk

    def _exiles(self) -> Iterator[Exile]:
        tally: Event | None = None
        for event in self.events:
            if event.is_a(kinds.TALLY) and event.data["verb"] == VOTE.key:
                tally = event
            elif event.is_a(kinds.EXILE) and (seat := event.data["seat"]) and tally:
                totals = dict(tally.data["totals"])
                votes = totals.pop(seat, 0)
                voters = [voter for voter, target in tally.data["ballots"] if target == seat]
                yield Exile(event.round, self.people[seat], votes, max(totals.values(), default=0), voters)

    def deciding_vote(self) -> list[str]:
        """Describes the closest vote that exiled a player of the losing side."""
        if not any(person.won for person in self.people.values()):
            return []
        costly = [exile for exile in self._exiles() if not exile.person.won]
        if not costly:
            return [gettext("No vote cost the losing side a player. The game was decided outside the votes.")]
        exile = min(costly, key=lambda one: one.votes - one.next_most)
        text = gettext(
            "{day}: {seat} ({card}) was exiled by {votes:g} to {next_most:g}. "
            "It was the closest vote that cost the losing side a player."
        )
        person, day = exile.person, narration.when(exile.day, False)
        seat, card = narration.seat_name(person.number), narration.role_name(person.card.key)
        lines = [text.format(day=day, seat=seat, card=card, votes=exile.votes, next_most=exile.next_most)]
        if own_side := [voter for voter in exile.voters if not self.people[voter].won]:
            own_goal = gettext("These ballots came from the losing side itself: {seats}.")
            lines.append(own_goal.format(seats=narration.seat_names(own_side)))
        return lines

    def lies(self) -> list[tuple[Participant, list[str]]]:
        """Each player who knowingly made a false claim about his card, checks or save, with those sentences."""
        told: dict[int, list[str]] = {}
        for speech in self.talk:
            if untrue := tuple(remark for remark in speech.remarks if claims.is_lie(self.debrief, speech, remark)):
                told.setdefault(speech.seat, []).extend(table_talk.sentences(speech._replace(remarks=untrue)))
        return [(self.people[seat], lines) for seat, lines in sorted(told.items())]
