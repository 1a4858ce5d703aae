"""Verbs and acts that more than one role has, be it by card, by gift or by learning."""

from collections.abc import Callable, Iterable

from ..abilities import Ability, Role, Team
from ..causes import POISONED, Cause
from ..events import Kind
from ..prompts import Command, Offer, Then
from ..turns import Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import _

CHECK = Verb("check", _("Check"), _("Whom do you check?"), intent=Intent.STUDY)
POISON = Verb("poison", _("Poison"), _("Whom do you poison?"), _("{by} poisons {to}."), Intent.HARM)
GUARD = Verb("guard", _("Protect"), _("Whom do you guard?"), _("{by} guards {to}."), Intent.HELP)
SHOOT = Verb("shoot", _("Shoot"), _("You may shoot. Whom?"), intent=Intent.HARM, no=_("Hold fire"))
FOLLOW = Verb("follow", _("Follow"), _("Whose side will you take?"), _("{by} follows {to}."))
TAKE = Verb("take", _("Take"), _("Which card do you take?"), _("{by} takes a new card: {option}."))
REVEAL = Verb("reveal", _("Show the card"), _("Do you show your card and stay in the game?"), intent=Intent.HELP)
MAUL = Verb("maul", _("Maul"), _("Whom else do you kill?"), _("{by} mauls {to}."), Intent.HARM)

MAULED = Cause("maul", _("mauled by a wolf"), wolf_attack=True)
CHECKED = Cause("check", _("killed by a check"))
SHOT = Cause("shot", _("shot"))
DUELLED = Cause("duel", _("fell in a duel"))

FIRED = Kind("shot", _("{by} shoots {seat}."), reveals=True)


def known_on_first_night(key: str, line: str = _("Let me see who you are.")) -> Turn:
    """With real cards on the table, this is how the judge learns who holds one that never acts at night."""
    return Turn(key, Part.SECOND_HALF, line, shape=None, rank=2, first_night_only=True, only="in_turn")


def offer_reading(ability: Ability) -> Offer | None:
    """The seer's check."""
    table, seer = ability.table, ability.seat

    def check(choice: Command) -> None:
        seen = table.night.aim_spell(seer, choice.target)
        table.night.readings.append((seer, seen))
        table.teach(seer, choice.target, "wolf" if table[seen].role.reads_wolf() else "good")

    return ability.offer(CHECK, check, ability.others)


def offer_card_check(
    ability: Ability, among: Iterable[int], *, fooled: bool = False, slays: Callable[[Role], bool] | None = None
) -> Offer | None:
    """A check that shows a card. From night 2 it kills whomever it `slays`."""
    table = ability.table

    def check(choice: Command) -> None:
        seen = table[table.night.aim_spell(ability.seat, choice.target)]
        table.teach(ability.seat, choice.target, seen.role.disguise() if fooled else seen.role.key)
        if slays and table.round >= 2 and slays(seen.role):
            table.night.hit(seen.seat, CHECKED)

    return ability.offer(CHECK, check, among)


def offer_poison(ability: Ability) -> Offer | None:
    def poison(choice: Command) -> None:
        ability.night.hit(ability.night.aim_spell(ability.seat, choice.target), POISONED, by=ability.seat)

    return None if ability.has_used(POISON) else ability.offer(POISON, poison, ability.table.living)


def offer_guard(ability: Ability, *, stops_poison: bool = False) -> Offer | None:
    def guard(choice: Command) -> None:
        seat = ability.night.aim_spell(ability.seat, choice.target)
        ability.night.guarded.add(seat)
        if stops_poison:
            ability.night.warded.add((seat, POISONED))

    return ability.offer(GUARD, guard, ability.not_named_last_night(GUARD, ability.table.living))


def offer_shot(ability: Ability, window: Window) -> Offer | None:
    table, shooter = ability.table, ability.player
    if window is not Window.DEATH or is_last_wolf(ability) or ability.has_used(SHOOT):
        return None
    if any(cause.bars_shot and not getattr(table.rules, cause.unless_rule, False) for cause in shooter.causes):
        return None
    if shooter.seat in table.night.disarmed and shooter.seat in table.night.deaths:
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


def become(ability: Ability, card: type[Role]) -> None:
    ability.player.role = card(ability.table, ability.seat)
    ability.player.in_pack = card.team is Team.PACK
    ability.player.card_shown = False


def is_last_wolf(ability: Ability, leaving: Iterable[int] = ()) -> bool:
    """The last wolf takes nobody with him."""
    return ability.player.is_wolf and not set(ability.table.wolves) - {ability.seat, *leaving}


def attacked(causes: Iterable[Cause]) -> bool:
    return any(cause.wolf_attack for cause in causes)
