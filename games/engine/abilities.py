"""What a role is made of: its team, the facts on its card, its state, and helpers for asking its questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from .causes import SELF_DESTRUCTED, Cause
from .clauses import USUAL, Clause, Text
from .hooks import Hooks
from .house_rules import HouseRules
from .prompts import Command, Effect, Offer, Prompt, Then
from .turns import Interrupt, Turn, Window
from .verbs import Verb
from .words import Line, _

if TYPE_CHECKING:
    from .effects import Night
    from .table import Player, Table


class Team(Enum):
    """The camp and class of a card as it is dealt. `Player.team` gives its holder's current team."""

    GOD = "god"
    VILLAGER = "villager"
    PACK = "pack"
    WOLF = "wolf"  # A wolf outside the pack.
    LONER = "loner"
    CHANGING = "changing"  # Good, though neither god nor villager, until the card's own rule moves him.

    @property
    def is_wolf(self) -> bool:
        return self is Team.PACK or self is Team.WOLF

    @property
    def is_good(self) -> bool:
        return self.is_class or self is Team.CHANGING

    @property
    def is_class(self) -> bool:
        """Whether it is the gods or the villagers. The wolves can win by killing all of either class."""
        return self is Team.GOD or self is Team.VILLAGER


class Comeback(Enum):
    """How a card could take back a vote that the wolves hold. See `flow/held_vote.py`."""

    NONE = auto()
    BY_NIGHT = auto()
    BY_SHOT = auto()
    BY_DAY = auto()
    UNKNOWN = auto()  # The rule cannot judge a board with this card.


TEAM_NAMES = {
    Team.GOD: _("Good camp, god"),
    Team.VILLAGER: _("Good camp, villager"),
    Team.PACK: _("Wolf camp, in the pack"),
    Team.WOLF: _("Wolf camp, outside the pack"),
    Team.LONER: _("Third party, alone"),
    Team.CHANGING: _("No fixed camp"),
}


@dataclass(eq=False)
class Ability(Hooks):
    """Something that one seat can do: its role, or a gift (an extra ability that it holds beside its card).

    The flow calls its `Hooks`. It may tell players things, give statuses and queue deaths, but it never takes a player
    out or ends the game: only the flow does. Its state is rebuilt by replaying the game, so nothing here is stored.
    """

    turns: ClassVar[tuple[Turn, ...]] = ()

    table: Table = field(repr=False)
    seat: int
    # Each act of this ability, with its round.
    acts: list[tuple[int, Command]] = field(default_factory=list, init=False)

    @property
    def player(self) -> Player:
        return self.table[self.seat]

    @property
    def night(self) -> Night:
        return self.table.night

    @property
    def others(self) -> tuple[int, ...]:
        """Every other living seat."""
        return self.table.living_but(self.seat)

    @property
    def is_gift(self) -> bool:
        return not isinstance(self, Role)

    def uses(self, verb: Verb, in_round: int | None = None) -> list[Command]:
        """Its acts with this verb, in the whole game or in one round. Passes are not included."""
        return [act for when, act in self.acts if act.verb == verb.key and in_round in (None, when)]

    def has_used(self, verb: Verb) -> bool:
        return bool(self.uses(verb))

    def never_named(self, seats: Iterable[int], verb: Verb | None = None) -> tuple[int, ...]:
        """Those of `seats` that it has never picked, for this verb or for any."""
        acts = self.uses(verb) if verb else (act for _round, act in self.acts)
        named = {seat for act in acts for seat in act.to}
        return tuple(seat for seat in seats if seat not in named)

    def not_named_last_night(self, verb: Verb, seats: Iterable[int]) -> tuple[int, ...]:
        named = [seat for act in self.uses(verb, self.table.round - 1) for seat in act.to]
        return tuple(seat for seat in seats if seat not in named)

    def offer(
        self,
        verb: Verb,
        do: Effect,
        among: Iterable[int] | None = None,
        *,
        picks: int | tuple[int, int] = 1,
        options: tuple[str, ...] = (),
        barred: tuple[str, ...] = (),
        must: bool = False,
        ask: Line | None = None,
        default: Command | None = None,
        secretly: bool = False,
        afterwards: Callable[[], None] | None = None,
        draws: tuple[str, ...] = (),
    ) -> Offer | None:
        """A question for this seat, whose answer is added to `acts` and passed to `do`.

        It is None if a status bars the verb or too few seats can be named. Without `among` it names nobody. `Prompt`
        and `Offer` explain the other arguments.
        """
        candidates = () if among is None else tuple(among)
        fewest, most = (0, 0) if among is None else (picks, picks) if isinstance(picks, int) else picks
        if not self.player.may(verb) or (among is not None and len(candidates) < max(fewest, 1)):
            return None

        def remember_and_do(choice: Command) -> Then | None:
            self.acts.append((self.table.round, choice))
            return do(choice)

        prompt = Prompt(self.seat, verb, ask or Line(verb.ask), candidates, fewest, most, options, barred, not must)
        return Offer(prompt, remember_and_do, default, secretly, afterwards=afterwards, draws=draws)

    def put_to(self, seats: Iterable[int], turn: Turn, question: Callable[[Ability], Offer | None]) -> None:
        """Asks each of these seats a secret question in a later turn of this night.

        `question` is given an ability of that seat, to call `offer` on. Declare the turn with `anyone=True`.
        """
        self.night.errands += (Errand(self.table, seat, turn, question) for seat in seats)


@dataclass(eq=False)
class Errand(Ability):
    """A one-night ability through which a seat answers a question that `Ability.put_to` has put to it."""

    turn: Turn
    question: Callable[[Ability], Offer | None]

    @property
    def is_gift(self) -> bool:
        return False

    def at_night(self, turn: Turn) -> Offer | None:
        return self.question(self)


class Role(Ability):
    """A card. The class holds the facts that pages, boards and the flow read, and an instance is one player's card.

    Class methods are called whenever the card is on the board, even if it is a spare card or its holder
    is out, so that nothing which the table can see depends on who holds what.
    """

    do_not_call_in_templates = True  # Pages are given these classes, and Django would otherwise try to call them.

    key: ClassVar[str]  # Stored in games and sheets, so never renamed.
    name: ClassVar[str]
    emblem: ClassVar[str]  # One character, the same in every language.
    team: ClassVar[Team]
    rule: ClassVar[str]  # For the reference pages, so it holds on any board and under any house rules.
    aliases: ClassVar[tuple[str, ...]] = ()  # Other names that players use for it, which a search should find.
    looks_like: ClassVar[type[Role] | None] = None  # Its holder believes that he has this card until his own is shown.
    teaches: ClassVar[Verb | None] = None  # The act that the mechanical wolf gains by learning this card.

    # The held card, which speaks of one board and its house rules. See `clauses.py`.
    does: ClassVar[Text] = ()  # What it can do, beyond what every wolf can. Without this the card shows `rule`.
    wins: ClassVar[Text] = (USUAL,)
    wins_of_all: ClassVar[Text] = (USUAL,)  # How every card on its board says that its holder wins.
    tip: ClassVar[Clause] = ""  # Without one that applies, the card shows its camp's.
    # The deaths that other cards may have to mention, each with the words that complete "if you die".
    kills_by: ClassVar[Mapping[Cause, str]] = {}

    house_rules: ClassVar[tuple[str, ...]] = ()  # The house rules that matter only with such a card on the board.
    # Other cards' house rules that matter only if a card like this one is on the board too.
    meets_rules: ClassVar[tuple[str, ...]] = ()

    # The day. These apply whenever the card is on the board, whoever holds it.
    interrupts: ClassVar[tuple[Interrupt, ...]] = ()  # Every phone shows these buttons, so they reveal no card.
    pauses: ClassVar[tuple[Window, ...]] = ()
    opens_by_day: ClassVar[bool] = False
    hides_shots: ClassVar[bool] = False  # No shot shows the shooter's card.
    shots_in_a_row: ClassVar[int] = 1  # Whoever shoots gets the pause again, until he has had this many.
    # On dying it picks one of these options instead of a seat. Decoys copy them.
    dying_options: ClassVar[tuple[str, ...]] = ()

    # The board.
    repeats: ClassVar[bool] = False
    needs: ClassVar[str] = ""  # The key of a card without which it cannot be played.
    closed: ClassVar[bool] = False  # Every other card on its board must come from one preset that includes it.
    spare_cards: ClassVar[int] = 0
    borrows_turns: ClassVar[bool] = False  # It may act in another card's turn and also hunt with the pack.

    # Wolves.
    self_destructs: ClassVar[bool] = True  # This applies only once he is in the pack.
    may_be_prey: ClassVar[bool] = True
    knows_pack: ClassVar[bool] = False
    known_to_pack: ClassVar[bool] = False
    inherits_pack: ClassVar[bool] = False  # He becomes the pack at a dusk when it is empty.

    # Victory.
    triumph: ClassVar[str] = ""  # The sentence that announces its solo victory, if it has one.
    triumph_rank: ClassVar[int] = 0  # The lowest wins when several could.
    must_be_out: ClassVar[bool] = False  # Neither camp has won while it lives.
    steals_victory: ClassVar[bool] = False  # If it lives when a camp would win, it wins instead.
    comeback: ClassVar[Comeback | None] = None  # With None, a wolf's card has `NONE` and any other `UNKNOWN`.

    @classmethod
    def face(cls) -> type[Role]:
        """The card that its holder sees."""
        return cls.looks_like or cls

    @classmethod
    def pauses_under(cls, rules: HouseRules) -> tuple[Window, ...]:
        """Its `pauses`, less any that these house rules leave no use for."""
        return cls.pauses

    @classmethod
    def check_board(cls, cards: Sequence[type[Role]]) -> None:
        """Raises `RefusedError` if it cannot be played with these cards, which include the spares."""

    @classmethod
    def check_spares(cls, spares: Sequence[type[Role]], seats: Sequence[type[Role]]) -> None:
        """Raises `RefusedError` if a deal on its board may not leave these cards spare."""

    @classmethod
    def herald(cls, table: Table) -> None:
        """Makes the role's public announcement. Called each morning, before any election."""

    @classmethod
    def for_pack(cls, table: Table, holder: Ability | None) -> Offer | None:
        """The pack's question in its turn marked `by_pack`. `holder` is None if no holder can act."""
        return None

    @classmethod
    def briefing(cls, table: Table, turn: Turn) -> Iterable[Line]:
        """What the judge needs to know in order to signal in one of its calls, with eyes closed."""
        return ()

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        """Whether this card might let the player who has just left act in his pause, judging by public facts alone.

        He gets no pause if no card on the board says so. This must therefore read nothing secret. By default a card
        says so if it acts by day and declares no pause of its own.
        """
        return cls.by_day is not Hooks.by_day and not cls.pauses and cls.might_be_held_by(table[seat])

    @classmethod
    def might_be_held_by(cls, player: Player) -> bool:
        """Whether the player could hold this card, judging by public facts alone."""
        if player.card_shown:
            return type(player.role) is cls
        return cls.team.is_wolf or SELF_DESTRUCTED not in player.causes

    def counts_as(self) -> Team:
        """The team in which its holder counts. Unlike `Table.turn`, this does not tell him."""
        return self.team

    def reads_wolf(self) -> bool:
        """What a seer's check shows."""
        return self.player.is_wolf

    def disguise(self) -> str:
        """The role key that he shows to a card check that can be fooled, such as the psychic's."""
        return self.key

    def has_comeback_left(self) -> bool:
        """Whether the ability behind its `comeback` is still unspent."""
        return True

    def has_won(self) -> bool:
        """Whether its holder has won alone."""
        return False
