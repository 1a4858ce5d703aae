"""Describes a board for display: its cards, its house rules and its waking order at night."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.common.narration import translated
from games.engine import party_boards
from games.engine.abilities import Role, Team
from games.engine.boards import strangers_to
from games.engine.flow import held_vote
from games.engine.flow.night import PARTS
from games.engine.flow.schedule import HUNT, waves
from games.engine.house_rules import BOARD_RULES, RULES, HouseRules
from games.engine.presets import PRESETS
from games.engine.roles import ROLES, board_of
from games.engine.roles.werewolf import Werewolf
from games.engine.turns import Turn
from games.models import Match, Room

TEAM_ORDER = (Team.PACK, Team.WOLF, Team.GOD, Team.LONER, Team.CHANGING, Team.VILLAGER)

# House rules that a casual table need never hear of.
FINE_POINTS = {
    *("held_vote_wins", "tie_speeches", "badge_before_last_words", "sheriff_votes", "self_destruct_words"),
    *("call_order", "puppet", "idiot_stays", "magician_may_repeat"),
}

# Players recite the standard board's cards in a fixed order (预女猎白), so those lead their teams.
_FAMILIAR_FIRST = dict.fromkeys(
    [*PRESETS["standard"].cards, *(key for preset in PRESETS.values() for key in preset.cards), *ROLES]
)
CARDS = tuple(sorted((ROLES[key] for key in _FAMILIAR_FIRST), key=lambda card: TEAM_ORDER.index(card.team)))


def board_name(owner: Room | Match) -> str:
    if owner.preset in PRESETS:
        return gettext(PRESETS[owner.preset].name)
    if owner.preset == party_boards.KEY:
        return gettext(party_boards.NAME)
    return owner.board_name or gettext("Custom board")


def card_counts(cards: Iterable[str]) -> list[tuple[type[Role], int]]:
    """Each role with its number of cards, in display order: wolves, gods, loners and villagers."""
    counts = Counter(cards)
    return [(card, counts[card.key]) for card in CARDS if card.key in counts]


def rule_lines(
    rules: Mapping[str, Any], cards: Collection[str], changed_only: bool, *, brief: bool = False
) -> list[tuple[str, str]]:
    """The label and value of each house rule that can matter. One missing from `rules` has its default.

    With `brief`, the `FINE_POINTS` are listed only where they have been changed.
    """
    defaults = HouseRules().dump()
    chosen = defaults | dict(rules)
    return [
        (gettext(rule.label), gettext(rule.values[chosen[key]]))
        for key, rule in RULES.items()
        if matters(key, chosen, cards)
        and (chosen[key] != defaults[key] or not (changed_only or (brief and key in FINE_POINTS)))
    ]


def matters(key: str, chosen: Mapping[str, Any], cards: Collection[str]) -> bool:
    """Whether a house rule can change a game with these cards, given the other rules chosen."""
    rule = RULES[key]
    if any(chosen.get(other, RULES[other].default) != value for other, value in rule.only_if):
        return False
    if key == "held_vote_wins":
        return held_vote.can_judge(board_of(cards))
    if key in BOARD_RULES:  # One that is on stays in sight with the wrong cards too, so that it can be turned off.
        return bool(chosen.get(key)) or not strangers_to(key, cards)
    return all(any(card in cards for card in needed) for needed in (rule.cards, rule.met_cards) if needed)


def rules_touching(card: type[Role]) -> list[str]:
    """The keys of the house rules that change what this card does."""
    return [
        key
        for key, rule in RULES.items()
        if card.key in rule.cards + rule.met_cards or (key == "pack_decides" and card.team is Team.PACK)
    ]


class Call(NamedTuple):
    """One night call: a role or group opens its eyes, takes these turns, and closes them."""

    turns: list[Turn]
    card: type[Role]

    @property
    def turn(self) -> Turn:
        """The turn that the call is made for."""
        return next(turn for turn in self.turns if not turn.leads)

    @property
    def who(self) -> str:
        return translated(self.turn.who or self.card.face().name)

    @property
    def part(self) -> str:
        return gettext(PARTS[self.turn.part])


def _calls(turns: Iterable[Turn], board: Collection[type[Role]]) -> list[Call]:
    calls: list[Call] = []
    for turn in dict.fromkeys(turns):  # Cards that look alike share a turn, which is listed once.
        if calls and (turn.joins or calls[-1].turns[-1].leads):
            calls[-1].turns.append(turn)
        else:
            calls.append(Call([turn], next((card for card in board if turn in card.turns), Werewolf)))
    return calls


def waking_order(
    cards: Collection[str], way: str, rules: HouseRules | None = None
) -> list[tuple[str, list[list[Call]]]]:
    """The night's calls, grouped by part of the night and then by step. The calls of one step are simultaneous."""
    board = tuple(card for key, card in ROLES.items() if key in cards)
    planned = waves(board, way, first_night=None, rules=rules or HouseRules())
    if way == "in_turn":
        steps = [[call] for call in _calls((turn for wave in planned for turn in wave.turns), board)]
    else:
        steps = [_calls(wave.turns, board) for wave in planned]
    # A call that the league's order puts off belongs to the part that the night has reached.
    reached = accumulate((step[0].turn.part for step in steps), max)
    parts = groupby(zip(reached, steps, strict=True), key=lambda pair: pair[0])
    return [(gettext(PARTS[part]), [step for _part, step in group]) for part, group in parts]


def calls_of(card: type[Role]) -> list[Call]:
    """Every call that concerns one card under the default rules, whichever way the night is run."""
    with_pack = card.team is Team.PACK or any(turn.by_pack for turn in card.turns)
    # Two roles that wake together share one call, whose turn is declared on only one of them.
    joint = [turn for turn in ROLES[card.needs].turns if turn.who] if card.needs else []
    turns = [*([HUNT] if with_pack else []), *joint, *(turn for turn in card.turns if not turn.with_rule)]
    return _calls(sorted(turns, key=lambda turn: (turn.part, turn.rank)), ROLES.values())
