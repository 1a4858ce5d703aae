"""The mutable state of a game. Only the engine sees it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from . import events
from .abilities import Ability, Role, Team
from .causes import Cause, Deaths
from .effects import Night
from .events import EVERYONE, Audience, Event, Kind
from .flow_versions import FIRST_FLOW
from .house_rules import HouseRules
from .prompts import Command
from .statuses import SIDELINED, Status, Until
from .verbs import VOTE, Verb
from .words import Line

T = TypeVar("T")
LEFT, RIGHT = 1, -1
LONG_AGO = -2  # A round that is never "tonight" or "last night".


@dataclass(eq=False)
class Player:
    """One seat: the card that it holds now, and all that has happened to it. It stays on the table when he is out."""

    seat: int
    role: Role
    gifts: list[Ability] = field(default_factory=list)  # What he can do beside his card.
    alive: bool = True  # A night's victim stays alive until he is announced.
    causes: set[Cause] = field(default_factory=set)  # Why he is out.
    gone: bool = False  # He has left the table, so nothing is asked of him. At night he stays alive until daybreak.
    powerless: bool = False  # He has lost the abilities of his card, but keeps his gifts.
    in_pack: bool = False
    card_shown: bool = False
    has_turn: bool = True  # He has a turn to speak in the debate.
    follows: int | None = None  # He wins exactly when this seat does.
    turned: Team | None = None  # The team that he has joined while keeping his card.
    is_puppet: bool = False  # He is a wolf and does not know it. His night acts do nothing, and he has no shot.
    call_number: int = 0  # With eyes closed, cards that look alike are called by number. This is his number.
    statuses: list[Status] = field(default_factory=list)
    notes: list[Event] = field(default_factory=list)  # What he was told in private.
    dealt: type[Role] = field(init=False)

    def __post_init__(self) -> None:
        self.dealt = type(self.role)

    @property
    def powers(self) -> list[Ability]:
        """The abilities that still work."""
        return self.gifts if self.powerless else [self.role, *self.gifts]

    @property
    def team(self) -> Team:
        """His current team, which may differ from his card's."""
        return Team.WOLF if self.is_puppet else self.turned or self.role.counts_as()

    @property
    def is_wolf(self) -> bool:
        """Whether he is in the wolves' camp, whatever a seer's check would show."""
        return self.team.is_wolf

    @property
    def sidelined(self) -> bool:
        return SIDELINED in self.statuses

    def may(self, verb: Verb) -> bool:
        """Whether no status bars this act."""
        return not any(verb in status.bars for status in self.statuses)


@dataclass
class Election:
    """The state of an undecided election. It is kept on the table, because a self-destruct can carry it into day 2."""

    ran: tuple[int, ...] | None = None  # None until the sign-up has closed.
    standing: list[int] = field(default_factory=list)
    blasts: int = 0  # How many self-destructs have interrupted it.


class OwedSpeech(NamedTuple):
    seat: int
    as_last_words: bool


class Table:
    """The whole state of a game, secrets included, which the flow and the roles share and change.

    Nothing outside the engine may hold one: viewers get frozen copies from `projection`. The same deal, rules, seed
    and commands always give the same table, and whatever anyone learns passes through `tell`, with its audience.
    """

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
        self.over = False
        self.minute = 1  # The clock's minute at the latest command.
        self.holds_dusk = False  # As the latest command has it.
        self.night = Night(self, announced=True)

        # What is waiting for the flow to carry it out.
        self.dying: Deaths = {}
        self.owed_speeches: list[OwedSpeech] = []
        self.deferred: list[Command] = []  # Corrections that were made at night and take effect at daybreak.

        self.last_left: int | None = None
        self.left_at_daybreak: list[int] = []  # Whom the last night's corrections took out, linked players included.
        self.left_in: defaultdict[int, list[int]] = defaultdict(list)  # Who left in each round.
        self.exiles: dict[int, int] = {}  # Who was last exiled in each round.
        self.election = Election() if rules["sheriff"] else None
        self.sheriff: int | None = None
        self.direction: int | None = None  # Which way the last debate that had a sheriff went round.
        self.speakers: list[int] = []  # The order of the latest debate. It is empty after an open discussion.
        self.owes_poll = False  # The wolves are to be asked whether they concede, before night falls.
        # The good classes that had a member when dusk 1 ended. The wolves cannot win by emptying any other.
        self.classes: set[Team] = set()

        self.has_unseen_ballots = False  # A vote has been counted, and no step has been held since.

        self.events: list[Event] = []
        self.public: list[Event] = []
        self.script: list[Line] = []  # Everything for the judge to say aloud.

    def __getitem__(self, seat: int) -> Player:
        return self.players[seat - 1]

    # Queries.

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

    def having(self, status: Status) -> tuple[int, ...]:
        """Every seat with this status, dead or alive."""
        return tuple(player.seat for player in self.players if status in player.statuses)

    def dealt_to(self, card: type[Role]) -> Player | None:
        """Who began the game with this card, whatever he holds now."""
        return next((player for player in self.players if player.dealt is card), None)

    def round_from(self, seat: int, direction: int, among: Iterable[int]) -> list[int]:
        """Sorts `among` in the order met by going round the table from beside `seat`, which itself comes last."""
        return sorted(among, key=lambda other: ((other - seat) * direction - 1) % len(self.players))

    def neighbours(self, seat: int, among: Iterable[int]) -> list[int]:
        """The nearest of `among` on his left and on his right."""
        ring = self.round_from(seat, LEFT, (other for other in among if other != seat))
        return ring[:1] + ring[-1:]

    def beside_wolves(self) -> list[int]:
        """The living good players who sit next to a wolf."""
        beside = {seat for wolf in self.wolves for seat in self.neighbours(wolf, self.living)}
        return sorted(beside - set(self.wolves))

    def abilities(self) -> Iterator[Ability]:
        """Every card and gift in seat order, those of the dead and the powerless included."""
        for player in self.players:
            yield player.role
            yield from player.gifts

    def exile_voters(self, against: int, in_round: int | None = None) -> list[int]:
        """The voter of each exile ballot that was cast against a seat, in the whole game or in one round."""
        return [
            voter
            for event in self.public
            if event.is_a(events.TALLY) and event.data["verb"] == VOTE.key and in_round in (None, event.round)
            for voter, target in event.data["ballots"]
            if target == against
        ]

    def draw(self, purpose: str, items: Iterable[T], count: int = 1) -> list[T]:
        """Picks at random. The seed, the purpose and the round fix the result, so an undo cannot roll it again."""
        salt = f"{self.seed}:{purpose}:{self.round}:"
        return sorted(items, key=lambda item: sha256(f"{salt}{item}".encode()).digest())[:count]

    # Changes.

    def doom(self, seat: int, cause: Cause) -> None:
        """Queues a death by day. The flow settles it once the step has ended."""
        self.dying.setdefault(seat, set()).add(cause)

    def owe_speech(self, seat: int, *, as_last_words: bool = False) -> None:
        """Queues a speech, which the flow gives him once the pause has ended."""
        self.owed_speeches.append(OwedSpeech(seat, as_last_words))

    def set_alive(self, seat: int, alive: bool) -> None:
        self[seat].alive = alive
        self.living = tuple(player.seat for player in self.players if player.alive)

    def give(self, status: Status, *seats: int) -> None:
        """Puts a status on these players, without telling them."""
        for seat in seats:
            if status not in self[seat].statuses:
                self[seat].statuses.append(status)

    def lift(self, status: Status, *seats: int) -> None:
        """Takes a status off these players, or off everyone, before its time, so that it kills nobody."""
        for seat in self.having(status):
            if seat in seats or not seats:
                self[seat].statuses.remove(status)

    def lapse(self, until: Until, seats: Iterable[int] | None = None) -> None:
        """Ends the statuses that last until now, for these seats or for all, and queues the deaths that they bring."""
        for player in self.players if seats is None else map(self.__getitem__, seats):
            for status in [status for status in player.statuses if status.until is until]:
                player.statuses.remove(status)
                if status.kills and player.alive:
                    self.announce(events.SUCCUMBED, seat=player.seat, causes=[status.kills.key])
                    self.doom(player.seat, status.kills)

    def show_card(self, seat: int) -> None:
        if not self[seat].card_shown:
            self[seat].card_shown = True
            self.announce(events.CARD_SHOWN, seat=seat, role=self[seat].role.key)

    def strip(self, seat: int) -> None:
        """He loses the abilities of his card for good, and is told so."""
        if not self[seat].powerless:
            self[seat].powerless = True
            self.tell((seat,), events.POWERLESS, seat=seat)

    def join_pack(self, seat: int) -> None:
        if not self[seat].in_pack:
            self[seat].in_pack = True
            self.tell((seat,), events.JOINED_PACK, seat=seat)

    def turn(self, seat: int, team: Team) -> None:
        """He keeps his card but belongs to another team from now on, and is told so."""
        self[seat].turned = team
        self.tell((seat,), events.TURNED, seat=seat, wolf=team.is_wolf)

    def change_card(self, seat: int, card: type[Role]) -> None:
        """He is that role from now on, with none of its abilities used."""
        player = self[seat]
        player.role, player.turned = card(self, seat), None
        player.in_pack, player.card_shown = card.team is Team.PACK, False

    def take_over(self, seat: int, card: type[Role], *, last_holder: int | None = None) -> None:
        """Changes his card and tells him. He inherits `last_holder`'s used acts, dated `LONG_AGO`."""
        self.change_card(seat, card)
        if last_holder is not None:
            self[seat].role.acts = [(LONG_AGO, act) for _round, act in self[last_holder].role.acts]
        self.tell((seat,), events.TOOK_OVER, seat=seat, role=card.key)

    # Events.

    def tell(self, audience: Audience, kind: Kind, **data: Any) -> None:
        """Records an event, which the judge and the audience may know and nobody else."""
        event = Event(kind.key, self.round, self.dark, audience, data)
        self.events.append(event)
        if audience is None:
            self.public.append(event)
            if kind.aloud and (line := event.line):
                self.script.append(line)
        else:
            for seat in audience:
                # His copy does not say who else heard it. The pack must not learn that a hidden wolf was told of it.
                self[seat].notes.append(event._replace(audience=(seat,)))

    def announce(self, kind: Kind, **data: Any) -> None:
        self.tell(EVERYONE, kind, **data)

    def teach(self, seat: int, about: int, result: str, kind: Kind = events.LEARNED) -> None:
        """Tells one player what he has found out about another. `result` is `wolf`, `good` or a role key."""
        self.tell((seat,), kind, by=seat, seat=about, result=result)
