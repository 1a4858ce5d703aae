"""A finished match, retold from its stored events. Nothing here runs the engine."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.common.names import shown_name
from games.common.vocabulary import Speech
from games.engine import events as kinds
from games.engine.abilities import Role
from games.engine.causes import CAUSES
from games.engine.events import Event
from games.engine.flow.victory import LOVERS
from games.engine.roles import ROLES
from games.engine.verbs import ELECT, SUSPECT
from games.models import Match
from games.room import action_log, plans

VOTES_ACROSS = 5  # The narrowest phone has room for this many columns of votes.
MOST_SUSPECTED = 3
HEADINGS = (kinds.NIGHTFALL, kinds.DAYBREAK)  # Left out of the story, since each chapter's title says the same.


@dataclass
class Participant:
    number: int
    name: str
    dealt: type[Role]
    card: type[Role]
    won: bool
    with_lovers: bool
    left_when: str = ""
    left_how: str = ""


class Happening(NamedTuple):
    text: str
    card: type[Role] | None
    is_death: bool


class Chapter(NamedTuple):
    title: str
    is_night: bool
    happenings: list[Happening]


class Vote(NamedTuple):
    day: str
    label: str
    ballots: dict[int, int | None]
    leaders: list[int]
    most: str
    sheriff: int | None


class Ballot(NamedTuple):
    voted: bool
    target: Participant | None
    for_leader: bool
    by_leader: bool
    by_sheriff: bool

    @property
    def css_classes(self) -> str:
        marks = {"cast": self.voted, "decisive": self.for_leader, "named": self.by_leader}
        return " ".join(name for name, holds in marks.items() if holds)


class Chart(NamedTuple):
    votes: list[Vote]
    rows: list[tuple[Participant, list[Ballot]]]


class Debrief:
    """A finished match as its page tells it: the people, each night and day, the votes and the suspicions."""

    def __init__(self, match: Match) -> None:
        ending = match.ending or {}
        self.match = match
        self.events = action_log.events_of(match)
        # What bots and people said at a practice table, and what the judge noted, in the order of the game.
        self.talk = sorted(map(Speech.load, (*match.talk, *match.shorthand)), key=lambda speech: speech.moment)
        self.winner, self.why = narration.winner_line(ending["winner"]), narration.why_line(ending["why"])
        self.spares = [ROLES[key] for key in match.spares]
        self.people = {
            entry.number: Participant(
                entry.number,
                shown_name(entry.name),
                ROLES[dealt],
                ROLES[final],
                won=entry.number in ending["seats"],
                with_lovers=side == LOVERS,
            )
            for entry, dealt, final, side in zip(
                match.lineup.all(), match.cards, ending["cards"], ending["sides"], strict=True
            )
        }
        self.mvp = self.people.get(match.mvp or 0)
        for event, is_night in self.dated():
            if event.kind == kinds.DIED.key:
                person = self.people[event.data["seat"]]
                person.left_when = narration.when(event.round, is_night)
                person.left_how = narration.listing(gettext(CAUSES[key].label) for key in event.data["causes"])
            elif event.kind == kinds.RETURNED.key:
                person = self.people[event.data["seat"]]
                person.left_when = person.left_how = ""

    def dated(self) -> Iterator[tuple[Event, bool]]:
        """Each event, and whether it belongs to the night: a night's deaths are recorded by day, when announced."""
        announced: set[tuple[int, int]] = set()
        for event in self.events:
            if event.kind == kinds.DAWN.key:
                announced = {(event.round, seat) for seat in event.data["seats"]}
            if event.kind == kinds.DIED.key and (death := (event.round, event.data["seat"])) in announced:
                announced.remove(death)
                yield event, True
            else:
                yield event, event.night

    def chapters(self) -> list[Chapter]:
        days: defaultdict[tuple[int, bool], list[Happening]] = defaultdict(list)
        for event, is_night in self.dated():
            if event.is_a(*HEADINGS) or not kinds.KINDS[event.kind].retold or not (line := event.line):
                continue
            happening = Happening(narration.sentence(line), self.card_behind(event), event.is_a(kinds.DIED))
            days[event.round, not is_night].append(happening)
        return [Chapter(narration.when(n, not by_day), not by_day, told) for (n, by_day), told in sorted(days.items())]

    def card_behind(self, event: Event) -> type[Role] | None:
        """The card dealt to whoever acted or died."""
        person = self.people.get(event.data.get("seat" if event.is_a(kinds.DIED) else "by") or 0)
        return person.dealt if person else None

    def _votes(self) -> Iterator[Vote]:
        held = set()
        for event in self.events:
            if event.kind != kinds.TALLY.key or not event.data["ballots"]:
                continue
            data = event.data
            first = gettext("Sheriff") if data["verb"] == ELECT.key else gettext("Exile")
            label = gettext("Revote") if (event.round, data["verb"]) in held else first
            held.add((event.round, data["verb"]))
            most = max((votes for _seat, votes in data["totals"]), default=0)
            leaders = [seat for seat, votes in data["totals"] if votes == most]
            yield Vote(
                narration.when(event.round, False), label, dict(data["ballots"]), leaders, f"{most:g}", data["sheriff"]
            )

    def charts(self) -> list[Chart]:
        """The ballots, with a row for each seat and a column for each vote, split into tables that fit a phone."""
        votes, charts = list(self._votes()), []
        for start in range(0, len(votes), VOTES_ACROSS):
            shown = votes[start : start + VOTES_ACROSS]
            rows = [(person, [self._ballot(vote, seat) for vote in shown]) for seat, person in self.people.items()]
            charts.append(Chart(shown, [row for row in rows if any(cell.voted or cell.by_leader for cell in row[1])]))
        return charts

    def _ballot(self, vote: Vote, seat: int) -> Ballot:
        target = vote.ballots.get(seat)
        return Ballot(
            voted=seat in vote.ballots,
            target=self.people.get(target or 0),
            for_leader=target in vote.leaders,
            by_leader=seat in vote.leaders,
            by_sheriff=seat == vote.sheriff,
        )

    def _suspected(self) -> dict[int, Counter[int]]:
        named: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for event in self.events:
            if event.kind == kinds.ACTED.key and event.data["verb"] == SUSPECT.key:
                named[event.data["by"]].update(event.data["to"])
        return dict(sorted(named.items()))

    def plans(self) -> list[tuple[str, list[tuple[Participant, str]]]]:
        """What each player meant to do next day, by night. A night that was undone and never replayed is left out."""
        nights = range(1, self.events[-1].round + 1)
        made = ((night, plans.made_by(self.match, night, self.people)) for night in nights)
        return [
            (narration.when(night, True), [(self.people[seat], gettext(plans.PLANS[plan])) for seat, plan in by_seat])
            for night, by_seat in made
            if by_seat
        ]

    def suspicions(self) -> list[tuple[Participant, list[tuple[Participant, int]]]]:
        """Whom each player picked as a suspect at night, and how often."""
        return [(self.people[seat], self._ranked(named)) for seat, named in self._suspected().items()]

    def most_suspected(self) -> list[tuple[Participant, int]]:
        return self._ranked(sum(self._suspected().values(), Counter()))[:MOST_SUSPECTED]

    def _ranked(self, named: Counter[int]) -> list[tuple[Participant, int]]:
        return [(self.people[seat], times) for seat, times in named.most_common()]
