"""Everything that is true of a game at one moment. Only the engine sees it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from . import events
from .abilities import Ability, Role
from .causes import Cause, Deaths
from .effects import Night
from .events import EVERYONE, Audience, Event, Kind
from .flow_versions import FIRST_FLOW, REVISED_FLOW
from .house_rules import HouseRules
from .prompts import Command
from .words import Line

T = TypeVar("T")
LEFT, RIGHT = 1, -1


@dataclass(eq=False)
class Player:
    seat: int
    role: Role
    gifts: list[Ability] = field(default_factory=list)
    alive: bool = True
    causes: set[Cause] = field(default_factory=set)
    powerless: bool = False
    in_pack: bool = False
    card_shown: bool = False
    sidelined: bool = False  # Outlived an exile: cannot vote, be voted for or hold the badge.
    has_turn: bool = True
    follows: int | None = None
    notes: list[Event] = field(default_factory=list)  # What he was told in private.

    @property
    def powers(self) -> list[Ability]:
        return self.gifts if self.powerless else [self.role, *self.gifts]

    @property
    def is_wolf(self) -> bool:
        return self.role.team.is_wolf


@dataclass
class Election:
    """Kept on the table, because a self-destruct can carry it over to day 2."""

    ran: tuple[int, ...] | None = None  # None before sign-up.
    standing: list[int] = field(default_factory=list)
    blasts: int = 0


class Couple(NamedTuple):
    maker: int
    lovers: tuple[int, ...]


class Table:
    def __init__(
        self,
        seats: Iterable[type[Role]],
        spares: Iterable[type[Role]],
        board: Iterable[type[Role]],
        rules: HouseRules,
        seed: int,
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.flow = FIRST_FLOW  # `Game` sets it from the first command, so nothing before that may depend on it.
        self.board = tuple(board)  # Each kind of card once, spares included, in waking order.
        self.spares = tuple(spares)
        self.players = [Player(seat, card(self, seat)) for seat, card in enumerate(seats, 1)]
        self.living = tuple(player.seat for player in self.players)

        self.round = 0 if any(card.opens_by_day for card in self.board) else 1
        self.dark = self.round == 1
        self.minute = 1
        self.night = Night(self, announced=True)
        self.dying: Deaths = {}  # Queued by abilities, settled by the flow.
        self.last_left: int | None = None
        self.left_in: defaultdict[int, list[int]] = defaultdict(list)  # By round.
        self.deferred: list[Command] = []  # Corrections made at night.

        self.election = Election() if rules.sheriff else None
        self.sheriff: int | None = None
        self.direction: int | None = None  # Of the last debate that had a sheriff.
        self.exiles: dict[int, int] = {}  # By round.
        self.exile_ballots: list[int] = []  # The target of each one ever cast.
        self.extra_votes: dict[int, int] = {}
        self.silenced: int | None = None
        self.couple: Couple | None = None
        self.classes: set[object] = set()  # Those that had a member when it counted.

        self.events: list[Event] = []
        self.public: list[Event] = []
        self.script: list[Line] = []  # Everything for the judge to say aloud.

    def __getitem__(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def revised_flow(self) -> bool:
        """False in a match that began under release 1.0, whose steps and events must stay exactly as they were."""
        return self.flow >= REVISED_FLOW

    # Who is where.

    def living_but(self, *seats: int | None) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if seat not in seats)

    @property
    def wolves(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if self[seat].is_wolf)

    @property
    def pack(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if self[seat].in_pack)

    @property
    def electorate(self) -> tuple[int, ...]:
        """Who can vote, be voted for and hold the badge."""
        return tuple(seat for seat in self.living if not self[seat].sidelined)

    def round_from(self, seat: int, direction: int, among: Iterable[int]) -> list[int]:
        """`among` in the order met going round the table from beside `seat`, which comes last."""
        return sorted(among, key=lambda other: ((other - seat) * direction - 1) % len(self.players))

    def neighbours(self, seat: int, among: Iterable[int]) -> list[int]:
        ring = self.round_from(seat, LEFT, (other for other in among if other != seat))
        return ring[:1] + ring[-1:]

    def abilities(self) -> Iterator[Ability]:
        for player in self.players:
            yield player.role
            yield from player.gifts

    def draw(self, purpose: str, items: Iterable[T], count: int = 1) -> list[T]:
        """Keyed by purpose and round, so that an undo cannot roll it again."""
        salt = f"{self.seed}:{purpose}:{self.round}:"
        return sorted(items, key=lambda item: sha256(f"{salt}{item}".encode()).digest())[:count]

    # Changes.

    def doom(self, seat: int, cause: Cause) -> None:
        self.dying.setdefault(seat, set()).add(cause)

    def set_alive(self, seat: int, alive: bool) -> None:
        self[seat].alive = alive
        self.living = tuple(player.seat for player in self.players if player.alive)

    def show_card(self, seat: int) -> None:
        if not self[seat].card_shown:
            self[seat].card_shown = True
            self.announce(events.CARD_SHOWN, seat=seat, role=self[seat].role.key)

    def strip(self, seat: int) -> None:
        if not self[seat].powerless:
            self[seat].powerless = True
            self.tell((seat,), events.POWERLESS, seat=seat)

    def join_pack(self, seat: int) -> None:
        if not self[seat].in_pack:
            self[seat].in_pack = True
            self.tell((seat,), events.JOINED_PACK, seat=seat)

    # Telling.

    def tell(self, audience: Audience, kind: Kind, **data: Any) -> None:
        event = Event(kind.key, self.round, self.dark, audience, data)
        self.events.append(event)
        if audience is None:
            self.public.append(event)
            if line := event.line:
                self.script.append(line)
        else:
            for seat in audience:
                # Who else heard it can be a secret: a hidden wolf is told the pack.
                self[seat].notes.append(event._replace(audience=(seat,)))

    def announce(self, kind: Kind, **data: Any) -> None:
        self.tell(EVERYONE, kind, **data)

    def teach(self, seat: int, about: int, result: str, kind: Kind = events.LEARNED) -> None:
        """`result` is `wolf`, `good` or a role key."""
        self.tell((seat,), kind, by=seat, seat=about, result=result)
