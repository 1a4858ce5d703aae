"""千面人: a thief who has to trade."""

from ..words import _
from .thief import Thief, trading_turn


class ThousandFaces(Thief):
    key = "thousand_faces"
    name = _("Thousand Faces")
    emblem = "千"
    rule = _(
        "On night 1 you see two spare cards and must take one as your role. If one is a wolf you must take the wolf."
    )
    does = (_("On night 1, see two spare cards and take one. If one is a wolf, you must take it."),)
    wins = (_("You win with the side of the card that you take."),)
    turns = (trading_turn("thousand_faces"),)
    must_trade = True
