"""Cuts a finished game's stored events into the steps of its replay. The steps are the same in every language."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from games.common import hindsight
from games.common.vocabulary import Act, Remark, Speech
from games.debrief.debrief import Debrief
from games.engine import events as kinds
from games.engine import verbs
from games.engine.events import Event
from games.replay.deeds import Deed

# What a small phone has room for in one step.
MOST_DEEDS = 4
MOST_LINES = 6

# These are the table's procedure, or say what the ring already shows.
UNTOLD = (
    kinds.DAYBREAK,
    kinds.DEBATE,
    kinds.NOTICE,
    kinds.DEFERRED,
    kinds.CALL_NUMBER,
    kinds.DRAWN,
    kinds.PACK_MET,
    kinds.PACK_ALLY,
    kinds.CANDIDATES,
    kinds.WITHDREW,
    kinds.LEFT_TOO,
    kinds.TALLY,
    kinds.GAME_OVER,
)
UNTOLD_VERBS = {verb.key for verb in (verbs.SUSPECT, verbs.ORDER, verbs.WITHDRAW)}
OUTCOMES = (kinds.DAWN, kinds.DIED, kinds.ELECTED, kinds.TIED, kinds.EXILE)
CLAIMS = (Act.CLAIM, Act.GOOD_CHECK, Act.WOLF_CHECK, Act.SAVED, Act.BADGE_PLAN, Act.OWN_LINE)


class Kind(Enum):
    DEAL = auto()
    NIGHT = auto()
    CLAIMS = auto()
    SIDES = auto()
    VOTE = auto()
    DAY = auto()
    RESULT = auto()


class Standing(NamedTuple):
    """The table at one point of the game."""

    cards: tuple[str, ...]
    out: frozenset[int] = frozenset()
    sheriff: int | None = None
    candidates: frozenset[int] = frozenset()

    def after(self, event: Event) -> "Standing":
        data = event.data
        match kinds.KINDS[event.kind]:
            case kinds.DIED:
                return self._replace(out=self.out | {data["seat"]})
            case kinds.RETURNED:
                return self._replace(out=self.out - {data["seat"]})
            case kinds.CANDIDATES:
                return self._replace(candidates=frozenset(data["seats"]))
            case kinds.WITHDREW:
                return self._replace(candidates=self.candidates - {data["seat"]})
            case kinds.ELECTED | kinds.BADGE_PASSED:
                return self._replace(sheriff=data["seat"], candidates=frozenset())
            case kinds.GAME_OVER:
                return self._replace(cards=tuple(data["cards"]), candidates=frozenset())
        return self._replace(cards=hindsight.cards_after(event, self.cards))


@dataclass
class Step:
    kind: Kind
    round: int
    first: int  # The place of its first event in `Debrief.events`.
    standing: Standing  # As the step begins.
    deeds: list[Deed] = field(default_factory=list)
    tally: Event | None = None
    speeches: list[Speech] = field(default_factory=list)  # Each holds only the claims that are new.
    sides: dict[int, int] = field(default_factory=dict)  # Whom each speaker sided with.
    outcome: list[Event] = field(default_factory=list)
    places: list[int] = field(default_factory=list)  # Those of all its events, since a night's deaths come late.

    @property
    def lines(self) -> int:
        claims = sum(len(speech.remarks) for speech in self.speeches)
        return len(self.deeds) + len(self.outcome) + claims


def of(debrief: Debrief) -> list[Step]:
    return _Cutter(debrief).steps


def holding(steps: list[Step], place: int) -> int:
    """The number of the step that shows this event, or else of the last one to begin before it."""
    numbers = range(len(steps))
    earlier = max((number for number in numbers if steps[number].first <= place), default=0)
    return next((number for number in numbers if place in steps[number].places), earlier)


class _Cutter:
    def __init__(self, debrief: Debrief) -> None:
        self.standing, self.place = Standing(tuple(debrief.match.cards)), 0
        self.steps: list[Step] = []
        self.open_deed: Deed | None = None
        self.shown_seats: dict[tuple[int, int], int | None] = {}  # By round and reader.
        self.heard: set[tuple[int, Remark]] = set()
        self.siding: Step | None = None  # It waits until the speeches are over, so that rival claims stay together.
        self._begin(Kind.DEAL, 0)
        talk, announced = deque(debrief.talk), 0
        for self.place, (event, is_night) in enumerate(debrief.dated()):
            while talk and talk[0].after <= announced:  # A speech is placed by the public events before it.
                self._hear(talk.popleft())
            self._read(event, is_night or event.is_a(kinds.DAWN))
            self.standing = self.standing.after(event)
            announced += event.audience is None
        self._begin(Kind.RESULT, debrief.events[-1].round)

    def _begin(self, kind: Kind, round_number: int) -> Step:
        if self.siding and kind is not Kind.CLAIMS:
            self.steps.append(self.siding)
            self.siding = None
        self.steps.append(Step(kind, round_number, self.place, self.standing))
        self.open_deed = None
        return self.steps[-1]

    def _continuing(self, kind: Kind, round_number: int, lines: int = 1) -> Step:
        """The last step if it is of this kind, has no outcome yet and has room for these lines. Otherwise a new one."""
        last = self.steps[-1]
        has_room = not last.outcome and len(last.deeds) < MOST_DEEDS and last.lines + lines <= MOST_LINES
        return last if (last.kind, last.round) == (kind, round_number) and has_room else self._begin(kind, round_number)

    def _read(self, event: Event, is_night: bool) -> None:
        if event.is_a(kinds.NIGHTFALL):
            step = self._continuing(Kind.NIGHT, event.round)
        elif event.is_a(kinds.TALLY) and event.data["ballots"]:
            step = self._begin(Kind.VOTE, event.round)
            step.tally = event
        elif event.is_a(*OUTCOMES):
            step = self._step_that_led_to(event, is_night)
            step.outcome.append(event)
            self.open_deed = None
        elif not _is_told(event):
            self._remember_if_shown(event)
            return
        elif self.open_deed and self.open_deed.has_caused(event):
            step = self.steps[-1]
            self.open_deed.sequels.append(event)
        else:
            step = self._continuing(Kind.NIGHT if event.night else Kind.DAY, event.round)
            shown = self.shown_seats.get((event.round, event.data.get("by") or 0))
            self.open_deed = Deed(event, shown_seat=shown)
            step.deeds.append(self.open_deed)
        step.places.append(self.place)

    def _step_that_led_to(self, outcome: Event, is_night: bool) -> Step:
        """A night's deaths are told with its acts, even if an election was held before they were announced."""
        kinds_of_step = (Kind.NIGHT,) if is_night else (Kind.VOTE, Kind.DAY)
        for step in reversed(self.steps) if is_night else self.steps[-1:]:
            if step.kind in kinds_of_step and step.round == outcome.round:
                return step
        return self._begin(Kind.DAY, outcome.round)

    def _remember_if_shown(self, event: Event) -> None:
        if not kinds.KINDS[event.kind].retold and "seat" in event.data:
            self.shown_seats |= {(event.round, reader): event.data["seat"] for reader in event.audience or ()}

    def _hear(self, speech: Speech) -> None:
        claims = [one for one in speech.remarks if _is_claim(one) and (speech.seat, one) not in self.heard]
        self.heard.update((speech.seat, claim) for claim in claims)
        if claims:
            step = self._continuing(Kind.CLAIMS, speech.round, len(claims))
            step.speeches.append(speech._replace(remarks=tuple(claims)))
        for remark in speech.remarks:
            if remark.act is Act.SIDES_WITH:
                self.siding = self.siding or Step(Kind.SIDES, speech.round, self.place, self.standing)
                self.siding.sides[speech.seat] = remark.seats[0]


def _is_told(event: Event) -> bool:
    if event.is_a(kinds.ACTED):
        return event.data["verb"] not in UNTOLD_VERBS
    if event.is_a(kinds.PASSED, kinds.UNANSWERED):  # Only the pack's silence changes a night.
        return not (event.data.get("by") or event.data.get("seats"))
    return kinds.KINDS[event.kind].retold and event.line is not None and not event.is_a(*UNTOLD)


def _is_claim(remark: Remark) -> bool:
    """Everybody says that he is good, so that is left out."""
    return remark.act in CLAIMS and not (remark.act is Act.CLAIM and not remark.card)
