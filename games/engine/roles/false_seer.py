"""What the false seers have in common: they are shown the seer's card, and act in the seer's turn."""

from collections.abc import Sequence
from typing import ClassVar

from ..abilities import Role, Team
from ..words import RefusedError, _
from .seer import Seer


class FalseSeer(Role):
    """A villager whose phone is a seer's in every way. His check is not in `readings`, so no role reacts to it."""

    team = Team.VILLAGER
    looks_like = Seer
    teaches = None
    turns = Seer.turns
    accuracy: ClassVar[float]  # The share of his answers that are true, by which bots weigh them.

    @classmethod
    def check_board(cls, cards: Sequence[type[Role]]) -> None:
        # Whoever is shown the spare cards would see through the disguise.
        if trader := next((card for card in cards if card.spare_cards), None):
            raise RefusedError(_("These cards cannot share a board: {roles}."), roles=[cls.key, trader.key])
