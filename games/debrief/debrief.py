"""A finished match, retold from its stored events. Nothing here runs the engine."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext

from games.common import hindsight, narration
from games.common.names import shown_name
from games.common.vocabulary import Speech
from games.engine import events as kinds
from games.engine.abilities import Role
from games.engine.events import Event
from games.engine.flow.victory import GOOD, LOVERS
from games.engine.roles import ROLES
from games.engine.verbs import ELECT, PUPPET, SUSPECT
from games.engine.words import Line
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
    side: str
    is_wolf: bool
    is_puppet: bool
    left_when: str = ""
    causes: tuple[str, ...] = ()

    @property
    def is_good(self) -> bool:
        return self.side == GOOD and not self.is_wolf

    @property
    def allegiance(self) -> str:
        """Where he stood, if his card does not show it."""
        return gettext(PUPPET.label) if self.is_puppet else gettext("With the lovers") if self.side == LOVERS else ""

    @property
    def left_how(self) -> str:
        return narration.fill("causes", self.causes)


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
    is_exile: bool


class Ballot(NamedTuple):
    voted: bool
    target: Participant | None
    aim: str  # Whether an exile vote "hit" a wolf or "missed". Other ballots have none.
    by_leader: bool
    by_sheriff: bool

    @property
    def css_classes(self) -> str:
        marks = {"cast": self.voted, self.aim: self.aim, "named": self.by_leader}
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
        wolves = hindsight.wolves(ending)
        self.people = {
            entry.number: Participant(
                entry.number,
                shown_name(entry.name),
                ROLES[dealt],
                ROLES[final],
                won=entry.number in ending["seats"],
                side=side,
                is_wolf=entry.number in wolves,
                is_puppet=entry.number == ending.get("puppet"),
            )
            for entry, dealt, final, side in zip(
                match.lineup.all(), match.cards, ending["cards"], ending["sides"], strict=True
            )
        }
        for event, is_night in self.dated():
            if event.kind == kinds.DIED.key:
                person = self.people[event.data["seat"]]
                person.left_when, person.causes = narration.when(event.round, is_night), tuple(event.data["causes"])
            elif event.kind == kinds.RETURNED.key:
                person = self.people[event.data["seat"]]
                person.left_when, person.causes = "", ()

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

    def named(self, seats: Iterable[int]) -> str:
        return narration.listing(gettext("{name} ({n})").format(n=seat, name=self.people[seat].name) for seat in seats)

    def with_names(self, line: Line, call: Callable[[str, int], str] | None = None) -> str:
        """The line's sentence, with a name for each seat. `call` may word a placeholder's seat in another way."""
        text = narration.translated(line.text)

        def fill(field: str, value: Any) -> str:
            if not (narration.holds_seats(field) and value):
                return narration.fill(field, value)
            seats = [value] if isinstance(value, int) else value
            return narration.listing(call(field, seat) if call else self.named([seat]) for seat in seats)

        filled = text.format_map({field: fill(field, value) for field, value in line.args if f"{{{field}}}" in text})
        starts_with_name = filled.startswith(tuple(self.named([seat]) for seat in self.people))
        return filled if starts_with_name else str(capfirst(filled))

    def with_cards(self, line: Line) -> str:
        """As `with_names`, but a player whom the line is about also goes by his card, as in "Witch Di (4)"."""

        def call(field: str, seat: int) -> str:
            who, card = self.named([seat]), narration.role_name(self.people[seat].card.key)
            return who if field == "voters" else gettext("{card} {who}").format(card=card, who=who)

        return self.with_names(line, call)

    def chapters(self) -> list[Chapter]:
        days: defaultdict[tuple[int, bool], list[Happening]] = defaultdict(list)
        for event, is_night in self.dated():
            if event.is_a(*HEADINGS) or not kinds.KINDS[event.kind].retold or not (line := event.line):
                continue
            happening = Happening(self.with_names(line), self.card_behind(event), event.is_a(kinds.DIED))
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
            is_exile = data["verb"] != ELECT.key
            first = gettext("Exile") if is_exile else gettext("Sheriff")
            label = gettext("Revote") if (event.round, data["verb"]) in held else first
            held.add((event.round, data["verb"]))
            most = max((votes for _seat, votes in data["totals"]), default=0)
            leaders = [seat for seat, votes in data["totals"] if votes == most]
            day = narration.when(event.round, False)
            yield Vote(day, label, dict(data["ballots"]), leaders, f"{most:g}", data["sheriff"], is_exile)

    def charts(self) -> list[Chart]:
        """The ballots, with a row for each seat and a column for each vote, split into tables that fit a phone."""
        votes, charts = list(self._votes()), []
        for start in range(0, len(votes), VOTES_ACROSS):
            shown = votes[start : start + VOTES_ACROSS]
            rows = [(person, [self._ballot(vote, seat) for vote in shown]) for seat, person in self.people.items()]
            charts.append(Chart(shown, [row for row in rows if any(cell.voted or cell.by_leader for cell in row[1])]))
        return charts

    def _ballot(self, vote: Vote, seat: int) -> Ballot:
        target = self.people.get(vote.ballots.get(seat) or 0)
        return Ballot(
            voted=seat in vote.ballots,
            target=target,
            aim=("hit" if target.is_wolf else "missed") if target and vote.is_exile else "",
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
