"""绑票: under `held_vote_wins`, the wolves win as soon as the vote is theirs and no ability can take it back."""

from collections import Counter
from collections.abc import Iterable

from ..abilities import Comeback, Role, Team
from ..table import Player, Table
from .victory import HELD_VOTE, WOLVES, Verdict
from .voting import weight


def can_judge(board: Iterable[type[Role]]) -> bool:
    """Whether the rule works with these cards. On any other board it is ignored."""
    return not any(card.closed or _comeback(card) is Comeback.UNKNOWN for card in board)


def in_the_morning(table: Table) -> Verdict | None:
    return _verdict(table, is_morning=True)


def in_the_evening(table: Table) -> Verdict | None:
    return _verdict(table, is_morning=False)


def _comeback(card: type[Role]) -> Comeback:
    return card.comeback or (Comeback.NONE if card.team.is_wolf else Comeback.UNKNOWN)


def _verdict(table: Table, *, is_morning: bool) -> Verdict | None:
    if not table.rules["held_vote_wins"] or table.rules["puppet"] or not can_judge(table.board):
        return None
    lead = sum(weight(table, seat) * (1 if _sides_with_wolves(table, table[seat]) else -1) for seat in table.electorate)
    # In the evening a tie is enough, since the night's kill will break it.
    is_held = lead > 0 if is_morning else lead >= 0
    return Verdict(WOLVES, HELD_VOTE) if is_held and not _is_postponed(table, is_morning=is_morning) else None


def _sides_with_wolves(table: Table, player: Player) -> bool:
    return table[player.follows or player.seat].is_wolf


def _is_postponed(table: Table, *, is_morning: bool) -> bool:
    living = [table[seat] for seat in table.living]
    left = {_comeback(type(player.role)) for player in living if player.role.has_comeback_left()} - {Comeback.NONE}
    if table.rules["victory"] == "side":
        counts = Counter(player.team for player in living)
        if counts[Team.GOD] == 1:  # The death of the last god ends the game before he can shoot.
            left.discard(Comeback.BY_SHOT)
        if is_morning and 1 in (counts[Team.GOD], counts[Team.VILLAGER]):  # Today's exile would win it.
            left &= {Comeback.BY_DAY}
    return bool(left)
