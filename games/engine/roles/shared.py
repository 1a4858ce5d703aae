"""Verbs and acts that more than one role has, whether from its card, from a gift or by learning."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..abilities import Ability, Role
from ..causes import POISONED, Cause
from ..clauses import Clause, Reader, rule_is, when
from ..effects import Hit, SeerCheck
from ..events import Kind
from ..house_rules import HouseRules, declare
from ..prompts import Command, Offer, Then
from ..statuses import DISARMED
from ..table import Player, Table
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say

CHECK = Verb("check", _("Check"), _("Whom do you check?"), intent=Intent.STUDY, lost=_("no check"))
POISON = Verb(
    "poison",
    _("Poison"),
    _("Whom do you poison?"),
    _("{by} poisons {to}."),
    Intent.HARM,
    own=_("You poisoned {to}."),
    lost=_("no poison"),
)
GUARD = Verb(
    "guard",
    _("Protect"),
    _("Whom do you guard?"),
    _("{by} guards {to}."),
    Intent.HELP,
    own=_("You guarded {to}."),
    lost=_("nobody is guarded"),
)
SHOOT = Verb("shoot", _("Shoot"), _("You may shoot. Whom?"), intent=Intent.HARM, no=_("Hold fire"), lost=_("no shot"))
FOLLOW = Verb("follow", _("Follow"), _("Whose side will you take?"), _("{by} follows {to}."), own=_("You follow {to}."))
TAKE = Verb(
    "take",
    _("Take"),
    _("Which card do you take?"),
    _("{by} takes a new card: {option}."),
    own=_("You took a new card: {option}."),
)
REVEAL = Verb("reveal", _("Show the card"), _("Do you show your card and stay in the game?"), intent=Intent.HELP)
MAUL = Verb("maul", _("Maul"), _("Whom else do you kill?"), _("{by} mauls {to}."), Intent.HARM)

MAULED = Cause("maul", _("mauled by a wolf"), wolf_attack=True)
CHECKED = Cause("check", _("killed by a check"))
SHOT = Cause("shot", _("shot"))
DUELLED = Cause("duel", _("fell in a duel"))

FIRED = Kind("shot", _("{by} shoots {seat}."), reveals=True)

GUARD_AND_ANTIDOTE = declare(
    "guard_and_antidote_kill",
    _("Guarded and saved in one night"),
    {True: _("The victim dies"), False: _("The victim lives")},
)
# The house rules that lift a bar on the shot. They matter on a board with a card that shoots.
SHOT_RULES = ("taken_may_shoot", "heartbroken_may_shoot")

# Wording that several held cards share.
BY_POISON = {POISONED: _("by poison")}
NOT_TWICE_RUNNING = _("Not the same player two nights running.")
READS_GOOD = _("Checks show you as good.")
CONFIRM_CARD = _("Confirm that this is your card.")
OUTLAST = _("You and your partner must outlast everyone else.")


def as_puppet(text: str) -> Clause:
    """What a card says of how it would fail its holder, if the pack names a puppet on this board."""
    return when(text, rule_is("puppet"))


def meeting_turn(key: str) -> Turn:
    """With eyes closed, a wolf who knows the pack but is not known to it is shown it in a call of his own."""
    return Turn(key, Part.FIRST_HALF, _("These are the wolves."), None, first_night_only=True, only="in_turn")


@dataclass(eq=False)
class Borrower(Role):
    """A role that has the abilities of another card for a while."""

    held: Role | None = None

    def borrow(self, card: Role) -> Role:
        self.held = card
        self.player.gifts.append(card)
        return card

    def give_back(self) -> None:
        if self.held:
            self.player.gifts.remove(self.held)
            self.held = None

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.held:
            yield self.seat, say(_("Holds: {role}"), role=self.held.key)


def known_on_first_night(key: str) -> Turn:
    """With eyes closed, a role that never acts at night is still called once, to show the judge who he is."""
    return Turn(key, Part.SECOND_HALF, CONFIRM_CARD, shape=None, rank=2, first_night_only=True, only="in_turn")


def standing_turn(key: str, who: str = "") -> Turn:
    """With eyes closed, a player whose card or camp can change is called at every later dusk and shown them."""
    line = _("This is where you stand tonight.")
    return Turn(key, Part.DUSK, line, shape=None, who=who, rank=-1, only="in_turn", from_second_night=True)


def standing(player: Player | None) -> Iterator[Line]:
    """What the judge has to signal in a `standing_turn`."""
    if player and player.alive:
        text = (
            _("{seat} is in the pack, with the card: {role}.") if player.in_pack else _("{seat} has the card: {role}.")
        )
        yield say(text, seat=player.seat, role=player.role.key)


def read(ability: Ability, named: int) -> bool:
    """Casts a true seer's check on the seat named, and returns whether he is shown a wolf where it lands."""
    seen = ability.night.aim_spell(ability.seat, named)
    ability.night.readings.append(SeerCheck(seen, ability.seat, ability.is_gift))
    return ability.table[seen].role.reads_wolf() != ability.player.is_puppet


def offer_reading(ability: Ability) -> Offer | None:
    """The seer's check."""

    def check(choice: Command) -> None:
        ability.table.teach(ability.seat, choice.target, "wolf" if read(ability, choice.target) else "good")

    return ability.offer(CHECK, check, ability.others)


def offer_card_check(
    ability: Ability, among: Iterable[int], *, fooled: bool = False, slays: Callable[[Role], bool] | None = None
) -> Offer | None:
    """A check that shows a card, or its disguise if it can be `fooled`. From night 2 it kills whomever it `slays`."""
    table = ability.table

    def check(choice: Command) -> None:
        seen = table[table.night.aim_spell(ability.seat, choice.target)]
        table.teach(ability.seat, choice.target, seen.role.disguise() if fooled else seen.role.key)
        if slays and table.round >= 2 and slays(seen.role):
            table.night.hit(seen.seat, CHECKED)

    return ability.offer(CHECK, check, among)


def poison_hit(ability: Ability, named: int) -> Hit:
    """The hit of a poison that is aimed at the seat named."""
    return Hit(ability.night.aim_spell(ability.seat, named), POISONED, ability.seat, ability.is_gift)


def offer_poison(ability: Ability) -> Offer | None:
    """One poison for the whole game."""

    def poison(choice: Command) -> None:
        ability.night.hits.append(poison_hit(ability, choice.target))

    return None if ability.has_used(POISON) else ability.offer(POISON, poison, ability.table.living)


def offer_maul(ability: Ability, cause: Cause = MAULED) -> Offer | None:
    """A wolf's own kill, beside the pack's."""
    table, night = ability.table, ability.night

    def maul(choice: Command) -> None:
        night.hit(night.aim(choice.target), cause)

    return None if night.truce else ability.offer(MAUL, maul, table.living_but(*table.pack, night.prey))


def offer_guard(ability: Ability, *, stops_poison: bool = False, repels_poison: bool = False) -> Offer | None:
    def guard(choice: Command) -> None:
        seat = ability.night.aim_spell(ability.seat, choice.target)
        ability.night.guarded.add((seat, ability.seat))
        if stops_poison:
            ability.night.warded.add((seat, POISONED))
        if repels_poison:
            ability.night.repelling.add(seat)

    return ability.offer(GUARD, guard, ability.not_named_last_night(GUARD, ability.table.living))


def _bar_the_shot(rules: HouseRules, causes: Iterable[Cause]) -> bool:
    return any(cause.bars_shot and not (cause.unless_rule and rules[cause.unless_rule]) for cause in causes)


def no_shot_after(*also: Cause) -> Clause:
    """The card's sentence on the deaths that bar a shot, of those that this board can bring about."""

    def clause(reader: Reader) -> Line | None:
        deaths = {cause: way for card in reader.board for cause, way in card.kills_by.items()}
        ways = [way for cause, way in deaths.items() if cause in also or _bar_the_shot(reader.rules, [cause])]
        return say(_("No shot if you die {ways}."), ways=ways) if ways else None

    return clause


def might_shoot(card: type[Role], table: Table, seat: int) -> bool:
    """Whether this player might have this card and be allowed its shot, judging by public facts alone."""
    known_causes = (cause for cause in table[seat].causes if cause.is_public)
    return card.might_be_held_by(table[seat]) and not _bar_the_shot(table.rules, known_causes)


def might_borrow_shot(card: type[Role], table: Table, seat: int) -> bool:
    """Like `might_shoot`, for a card that has no shot of its own but can get one from another card on the board."""
    return might_shoot(card, table, seat) and any(other.teaches is SHOOT for other in table.board)


def offer_shot(ability: Ability, window: Window, shots: int = 1) -> Offer | None:
    """The hunter's shot, in the pause after his death, unless a cause of his death bars it."""
    table, shooter = ability.table, ability.player
    if window is not Window.DEATH or is_last_wolf(ability) or len(ability.uses(SHOOT)) >= shots:
        return None
    if shooter.is_puppet or _bar_the_shot(table.rules, shooter.causes):
        return None
    if DISARMED in shooter.statuses and shooter.seat in table.night.deaths:
        return None

    def shoot(choice: Command) -> Then:
        if not any(card.hides_shots for card in table.board):
            table.show_card(shooter.seat)
        table.announce(FIRED, by=shooter.seat, seat=choice.target)
        table.doom(choice.target, SHOT)
        return Then.RESUME

    return ability.offer(SHOOT, shoot, table.living)


def offer_follow(ability: Ability) -> Offer | None:
    def follow(choice: Command) -> None:
        ability.player.follows = choice.target

    return ability.offer(FOLLOW, follow, ability.others, must=True)


def is_last_wolf(ability: Ability, leaving: Iterable[int] = ()) -> bool:
    """Whether he is a wolf and no other will be left once `leaving` have gone. The last wolf takes nobody with him."""
    return ability.player.is_wolf and not set(ability.table.wolves) - {ability.seat, *leaving}


def attacked(causes: Iterable[Cause]) -> bool:
    """Whether a wolf attack is among these causes."""
    return any(cause.wolf_attack for cause in causes)
