"""Searches roles and boards by their English and Chinese names, whatever the active language."""

import re

from django.utils import translation

from games.common import matching
from games.engine.abilities import Role
from games.engine.presets import PRESETS, Preset
from games.engine.roles import ROLES

LONGEST_QUERY = 60
_SIZE = re.compile(r"(\d+)[\s-]*(?:人|player)", re.IGNORECASE)


def roles(query: str) -> list[type[Role]]:
    return matching.best_first({card: rank_role(query, card) for card in ROLES.values()})


def boards(query: str) -> list[Preset]:
    """Presets matching by name, then those with the best-matching role. Failing both, those of a size like "9人"."""
    query = query[:LONGEST_QUERY]
    named = matching.best_first({key: matching.rank(query, _both(board.name)) for key, board in PRESETS.items()})
    ranks = {card.key: rank for card in ROLES.values() if (rank := rank_role(query, card))}
    meant = {key for key, rank in ranks.items() if rank == min(ranks.values())}
    holding = [key for key, board in PRESETS.items() if not meant.isdisjoint(board.cards)]
    size = _SIZE.search(query)
    sized = [key for key, board in PRESETS.items() if size and board.players == int(size[1])]
    return [PRESETS[key] for key in dict.fromkeys(named + holding or sized)]


def rank_role(query: str, card: type[Role]) -> matching.Rank | None:
    return matching.rank(query, (*_both(card.name), *card.aliases))


def _both(name: str) -> tuple[str, str]:
    with translation.override("zh-hans"):
        return name, translation.gettext(name)
