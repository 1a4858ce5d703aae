"""Which cards are in a game: what makes a board valid, and dealing one."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from .abilities import Team
from .house_rules import BOARD_RULES, RULES, HouseRules
from .presets import PRESETS
from .roles import ROLES, player_count, spare_count
from .words import Line, RefusedError, _, say

FEWEST_PLAYERS, MOST_PLAYERS = 6, 18


class Deal(NamedTuple):
    """Who holds which card: role keys from seat 1 on, and the cards that nobody was dealt."""

    seats: tuple[str, ...]
    spares: tuple[str, ...] = ()


def may_stand_with(key: str) -> list[tuple[str, ...]]:
    """For a `closed` role, the other role keys of each preset that includes it. For any other role, an empty list.

    A board is legal if one of these tuples holds all its other cards. A tuple that is a subset of another is omitted.
    """
    if not ROLES[key].closed:
        return []
    boards = [dict.fromkeys(c for c in preset.cards if c != key) for preset in PRESETS.values() if key in preset.cards]
    widest = [board for board in boards if not any(board.keys() < other.keys() for other in boards)]
    return list(dict.fromkeys(map(tuple, widest)))


def check_board(cards: Sequence[str]) -> None:
    """Raises `RefusedError` unless a game can be played with these cards, which include any that will stay spare."""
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
    for key in dict.fromkeys(cards):
        _check_company(key, set(cards))
    for key in dict.fromkeys(cards):
        ROLES[key].check_board([ROLES[other] for other in cards])


def _check_company(key: str, cards: set[str]) -> None:
    strangers = [cards - {key, *company} for company in may_stand_with(key)]
    if strangers and all(strangers):
        text = _("{role} is played only with the cards of its own board, so it cannot stand with: {roles}.")
        fewest = min(strangers, key=len)
        raise RefusedError(text, role=key, roles=sorted(fewest))


def strangers_to(rule: str, cards: Collection[str]) -> list[str]:
    """The cards that rule out one of `BOARD_RULES`, because no preset with that rule holds them."""
    company = {card for preset in PRESETS.values() if preset.rules.get(rule) for card in preset.cards}
    return sorted(set(cards) - company)


def check_rules(cards: Collection[str], rules: HouseRules) -> None:
    """Raises `RefusedError` if these cards cannot be played under these house rules."""
    for key in BOARD_RULES:
        if rules[key] and (strangers := strangers_to(key, cards)):
            text = _("The house rule “{reason}” cannot be played with: {roles}.")
            raise RefusedError(text, reason=Line(RULES[key].label), roles=strangers)


def check_deal(deal: Deal) -> None:
    """Raises `RefusedError` unless the board is valid and the right cards are spare."""
    cards = deal.seats + deal.spares
    if all(key in ROLES for key in cards) and len(deal.spares) != spare_count(cards):
        raise RefusedError(_("This board needs {n} spare cards."), n=spare_count(cards))
    check_board(cards)
    _check_spares(deal)


def _check_spares(deal: Deal) -> None:
    seats, spares = ([ROLES[key] for key in keys] for keys in deal)
    for card in dict.fromkeys(seats + spares):
        card.check_spares(spares, seats)


def shuffle(cards: Sequence[str], random: Random) -> Deal:
    """Deals a board. Every deal that `check_deal` accepts is equally likely."""
    check_board(cards)
    deck, players = list(cards), player_count(cards)
    while True:
        random.shuffle(deck)
        deal = Deal(tuple(deck[:players]), tuple(deck[players:]))
        with suppress(RefusedError):
            _check_spares(deal)
            return deal


def draw_lookalikes(held: Sequence[str], cards: Sequence[str], random: Random) -> list[str]:
    """Draws who has each lookalike role. With physical cards, a false seer is dealt as a second seer's card.

    `held` lists the physical cards in seat order. A lookalike that is already in `held` keeps its seat.
    """
    seats = list(held)
    for key in cards:
        face = ROLES[key].face().key
        holders = [index for index, card in enumerate(seats) if card == face]
        if key != face and key not in seats and len(holders) > cards.count(face):
            seats[random.choice(holders)] = key
    return seats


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
