"""What a held card says of its role: its holder's side, how he wins, what he can do, and a tip."""

from collections.abc import Iterator
from typing import NamedTuple

from . import events
from .abilities import Team
from .clauses import USUAL, Reader, Text, has_teammates, line_of, lines_of, told
from .words import Line, _, say


class CardText(NamedTuple):
    side: Line
    wins: tuple[Line, ...]
    does: tuple[Line, ...]
    tip: Line


def card_text(reader: Reader) -> CardText:
    """The text for this board and these house rules, as far as the reader knows where he stands."""
    goal = tuple(_goal(reader))
    wins = _reworded(goal, reader.card.wins, reader)
    for card in reader.board:
        wins = _reworded(wins, card.wins_of_all, reader)
    if reader.team is Team.LONER or goal[0] not in wins:
        side = _("You have your own way to win")
    else:
        side = _("You are on the wolves' side") if reader.team.is_wolf else _("You are on the good side")
    return CardText(Line(side), wins, tuple(_does(reader)), tip(reader))


def hunts(reader: Reader) -> bool:
    """Whether the reader knows that he kills with the pack."""
    return reader.team is Team.PACK or told(events.JOINED_PACK)(reader)


def _reworded(usual: tuple[Line, ...], text: Text, reader: Reader) -> tuple[Line, ...]:
    return tuple(part for line in lines_of(text, reader) for part in (usual if line is USUAL else (line,)))


def _goal(reader: Reader) -> Iterator[Line]:
    """How the reader's camp wins. It follows `flow.victory.decide`."""
    if reader.team is Team.LONER:
        yield Line(_("You win alone, in the way told below."))
        return
    classes = {card.team for card in reader.board if card.team.is_class}
    needs_one_class = reader.team.is_wolf and reader.rules["victory"] == "side" and bool(classes)
    if not reader.team.is_wolf:
        yield Line(_("With the other good players, get every wolf out."))
        if reader.rules["puppet"]:
            yield Line(_("If the wolves make you their puppet, you are never told, and win with them."))
    elif needs_one_class and len(classes) > 1:
        yield Line(_("Get out all the villagers, or all the good players with powers."))
    else:
        yield Line(_("Get every good player out, with a power or without."))
    rivals = [card.key for card in reader.board if card.steals_victory or (card.must_be_out and not needs_one_class)]
    if rivals:
        yield say(_("The {roles} must be out too."), roles=rivals)


def _does(reader: Reader) -> Iterator[Line]:
    card, is_powerless = reader.card, told(events.POWERLESS)(reader)
    # A wolf's general `rule` already says how he stands to the pack.
    if card.does or is_powerless or not card.team.is_wolf:
        yield from map(Line, _as_a_wolf(reader))
    if is_powerless:
        yield Line(_("Your card has lost its power. You still speak and vote."))
    else:
        yield from lines_of(card.does or (card.rule,), reader)


def _as_a_wolf(reader: Reader) -> Iterator[str]:
    """What the flow lets a wolf do, whatever his card."""
    if hunts(reader):
        if reader.rules["first_night_kill"]:
            yield _("Each night your team kills one player.")
        else:
            yield _("From night 2 your team kills one player a night.")
        if reader.rules["puppet"] and not told(events.PUPPET_NAMED)(reader):
            yield _("On night 1, make a neighbour your puppet: a wolf who is never told.")
        if reader.rules["pack_decides"] == "unanimous":
            yield _("All must pick the same.")
        # Whoever was turned into a lone wolf never self-destructs, even once the kill is his.
        if reader.card.self_destructs and reader.turned is not Team.WOLF:
            yield _("By day you may self-destruct: you leave, and night falls.")
    elif reader.team is Team.WOLF and (reader.card.inherits_pack or reader.turned):
        yield _("You get the night kill once the pack is out.")


def tip(reader: Reader) -> Line:
    """Advice that he can still follow, as far as he knows how the game stands."""
    card = reader.card
    if reader.seat in reader.out:
        return Line(_("You are out, and the game goes on. See whether you guessed right."))
    is_as_dealt = reader.team.is_wolf == card.team.is_wolf and not told(events.POWERLESS)(reader)
    if card.tip and is_as_dealt and (own := line_of(card.tip, reader)):
        return own
    if has_teammates(reader):
        return Line(_("Do not rush to defend a wolf. Hunt wolves as a good player would."))
    if reader.team.is_wolf:
        return Line(_("Hunt wolves as a good player would, and keep to one story."))
    return Line(_("Watch the votes: who says one thing and votes another?"))
