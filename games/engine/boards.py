"""Which cards are in a game: what makes a board valid, and dealing one."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .abilities import Team
from .roles import ROLES
from .words import Line, RefusedError, _, say

FEWEST_PLAYERS, MOST_PLAYERS = 6, 18


class Deal(NamedTuple):
    seats: tuple[str, ...]
    spares: tuple[str, ...] = ()


def spare_count(cards: Sequence[str]) -> int:
    return max((ROLES[key].spare_cards for key in cards), default=0)


def player_count(cards: Sequence[str]) -> int:
    return len(cards) - spare_count(cards)


def check_board(cards: Sequence[str]) -> None:
    """`cards` includes any that will stay spare."""
    for key in cards:
        if key not in ROLES:
            raise RefusedError(_("There is no role called {name}."), name=key)
    if not FEWEST_PLAYERS <= player_count(cards) <= MOST_PLAYERS:
        raise RefusedError(_("A board needs 6 to 18 players; this one has {n}."), n=max(0, player_count(cards)))
    teams = [ROLES[key].team for key in cards]
    if Team.PACK not in teams:
        raise RefusedError(_("A board needs at least one wolf in the pack."))
    if not any(team.is_good for team in teams):
        raise RefusedError(_("A board needs at least one good player."))
    for key, count in Counter(cards).items():
        card = ROLES[key]
        if count > 1 and not card.repeats:
            raise RefusedError(_("A board can have only one {role}."), role=key)
        if card.needs and card.needs not in cards:
            raise RefusedError(_("These cards come as a pair: {roles}."), roles=[key, card.needs])
    traders = [key for key in cards if ROLES[key].spare_cards]
    if len(traders) > 1:
        raise RefusedError(_("These cards cannot share a board: {roles}."), roles=traders)
    if traders and sum(not team.is_wolf for team in teams) < 2:
        raise RefusedError(_("The spare cards cannot both be wolves, so this board needs another good card."))


def check_deal(deal: Deal) -> None:
    cards = deal.seats + deal.spares
    if all(key in ROLES for key in cards) and len(deal.spares) != spare_count(cards):
        raise RefusedError(_("The number of spare cards on this board is {n}."), n=spare_count(cards))
    check_board(cards)
    if not _fair_spares(deal.spares):
        raise RefusedError(_("The spare cards cannot be two wolves, or the card that trades for them."))


def _fair_spares(spares: Sequence[str]) -> bool:
    return sum(ROLES[key].team.is_wolf for key in spares) < 2 and not spare_count(spares)


def shuffle(cards: Sequence[str], random: Random) -> Deal:
    check_board(cards)
    deck, players = list(cards), player_count(cards)
    while True:
        random.shuffle(deck)
        if _fair_spares(deck[players:]):
            return Deal(tuple(deck[:players]), tuple(deck[players:]))


def imbalance(cards: Sequence[str]) -> Line | None:
    """A warning for a mix far from one wolf, one god and one villager in three."""
    teams = [ROLES[key].team for key in cards]
    counts = {
        "n_wolves": sum(team.is_wolf for team in teams),
        "n_gods": teams.count(Team.GOD),
        "n_villagers": teams.count(Team.VILLAGER),
    }
    wolves, gods, villagers = (count / max(1, len(cards)) for count in counts.values())
    if 0.2 <= wolves <= 0.42 and min(gods, villagers) >= 0.2:
        return None
    text = _("This mix is lopsided (wolves {n_wolves}, gods {n_gods}, villagers {n_villagers}). Aim for a third each.")
    return say(text, **counts)
