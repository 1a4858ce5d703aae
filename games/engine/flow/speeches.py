"""Having the floor, and the acts that may interrupt it."""

from collections.abc import Iterable, Iterator

from .. import events
from ..abilities import Role, Team
from ..causes import SELF_DESTRUCTED
from ..prompts import Command, Offer, Prompt, Then
from ..statuses import SILENCED
from ..step_names import StepName
from ..table import Table
from ..turns import Interrupt, Window
from ..verbs import END_SPEECH, SELF_DESTRUCT, WITHDRAW
from ..words import Line, _, say
from .steps import Step

TITLES = {
    StepName.CAMPAIGN: (_("Campaign speeches"), _("{seat}, make your case for sheriff.")),
    StepName.CAMPAIGN_TIE: (_("Tie speeches"), _("{seat}, you are tied. Speak again.")),
    StepName.SPEECH: (_("Debate"), _("{seat}, you have the floor.")),
    StepName.CLOSING_SPEECH: (_("Debate"), _("Sheriff, {seat}: speak last and call the vote.")),
    StepName.TIE_SPEECH: (_("Tie speeches"), _("{seat}, you are tied. Speak again.")),
    StepName.LAST_WORDS: (_("Last words"), _("{seat}, your last words.")),
    StepName.FLOOR: (_("An extra speech"), _("{seat}, you have the floor.")),
}


def speech(
    table: Table, name: StepName, seat: int, timer: str, window: Window | None = None, upcoming: tuple[int, ...] = ()
) -> Step:
    title, line = TITLES[name]
    if SILENCED in table[seat].statuses and table[seat].alive:
        line = _("{seat}, you are silenced: gestures only.")
    offer = Offer(Prompt(seat, END_SPEECH, Line(END_SPEECH.ask)))
    was_alive = table[seat].alive
    return Step(
        table,
        name,
        Line(title),
        (say(line, seat=seat),),
        lambda: (offer,),
        timer,
        seat=seat,
        upcoming=upcoming,
        window=window,
        moot=lambda: table[seat].alive != was_alive,
    )


def interrupts(table: Table, window: Window | None, seat: int) -> Iterator[Offer]:
    """This seat's interrupts. Their keys last the whole window, so a half-made choice survives a new speaker."""
    if window is None or not table[seat].alive:
        return
    offers = [_withdrawal(table, window, seat), _self_destruct(table, seat)]
    offers += [ability.by_day(window) for ability in table[seat].powers]
    for offer in filter(None, offers):
        key = f"{window.value}{table.round}.{seat}.{offer.prompt.verb.key}"
        offer.prompt = offer.prompt._replace(key=key, interrupt=True, may_pass=False)
        yield offer


def interrupts_of(board: Iterable[type[Role]]) -> list[Interrupt]:
    """Every interrupt that a card on this board has. The board is public, so this list is too."""
    cards = list(board)
    plain = [Interrupt(SELF_DESTRUCT)] if any(map(_might_self_destruct, cards)) else []
    return list(dict.fromkeys([*plain, *(one for card in cards for one in card.interrupts)]))


def _might_self_destruct(card: type[Role]) -> bool:
    """It errs towards yes: a villager's card with a night turn may be one that changes sides and joins the pack."""
    might_turn = card.team is Team.CHANGING or (card.team is Team.VILLAGER and bool(card.turns))
    return might_turn or (card.team.is_wolf and card.self_destructs)


def _withdrawal(table: Table, window: Window, seat: int) -> Offer | None:
    election = table.election
    if window is not Window.ELECTION or election is None or seat not in election.standing:
        return None

    def withdraw(_choice: Command) -> None:
        election.standing.remove(seat)
        table.announce(events.WITHDREW, seat=seat)

    return Offer(Prompt(seat, WITHDRAW, Line(WITHDRAW.ask)), withdraw)


def _self_destruct(table: Table, seat: int) -> Offer | None:
    wolf = table[seat]
    if not (wolf.in_pack and wolf.role.self_destructs and wolf.may(SELF_DESTRUCT)):
        return None

    def self_destruct(choice: Command) -> Then:
        table.announce(events.BLAST, seat=seat)
        table.doom(seat, SELF_DESTRUCTED)
        for ability in wolf.powers:
            ability.on_self_destruct(choice)
        return Then.NIGHTFALL

    victims = tuple(other for ability in wolf.powers for other in ability.may_take_along())
    return Offer(Prompt(seat, SELF_DESTRUCT, Line(SELF_DESTRUCT.ask), victims, 0, min(1, len(victims))), self_destruct)
