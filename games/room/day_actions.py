"""What a player's Day action panel lists. It goes by public facts alone, so that the list reveals no card."""

from collections.abc import Sequence
from functools import lru_cache

from games.engine.flow.speeches import interrupts_of
from games.engine.projection import Public
from games.engine.roles import ROLES
from games.engine.turns import Interrupt, Window


def is_offered(cards: Sequence[str], public: Public, seat: int) -> bool:
    """Whether the panel has anything in it for this seat. `cards` is the board, spare cards included."""
    return bool(listed(cards, public, seat)) or may_withdraw(public, seat)


def listed(cards: Sequence[str], public: Public, seat: int) -> tuple[Interrupt, ...]:
    """The acts that some card of the board could use in this step. Every living player gets the same ones."""
    if public.window is None or not public.seats[seat - 1].alive:
        return ()
    return _open_in(public.window, frozenset(cards))


def may_withdraw(public: Public, seat: int) -> bool:
    return public.window is Window.ELECTION and public.seats[seat - 1].candidate


@lru_cache(maxsize=256)
def _open_in(window: Window, cards: frozenset[str]) -> tuple[Interrupt, ...]:
    board = [card for key, card in ROLES.items() if key in cards]
    return tuple(act for act in interrupts_of(board) if window in act.windows)
