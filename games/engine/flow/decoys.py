"""Questions that change nothing, shaped like real ones, so that every thumb moves alike."""

from ..prompts import Offer, Prompt
from ..table import Table
from ..turns import Shape
from ..verbs import SUSPECT, WAIT
from ..words import Line, _, say

CERTAINTY = ("hunch", "likely", "sure")


def suspicion(table: Table, seat: int, shape: Shape) -> Offer:
    others = table.living_but(seat) or (seat,)
    options = CERTAINTY[: shape.options]
    picks = max(1, len(others) // 2) if shape.half else min(shape.picks, len(others))
    if picks:
        ask = say(_("Which {n} players do you suspect?"), n=picks) if picks > 1 else Line(SUSPECT.ask)
        return Offer(Prompt(seat, SUSPECT, ask, others, picks, picks, options, decoy=True))
    [subject] = table.draw(f"decoy:{seat}", others)
    return Offer(Prompt(seat, SUSPECT, say(_("Do you suspect {seat}?"), seat=subject), options=options, decoy=True))


def idle(table: Table, seat: int, picks: int) -> Offer:
    return Offer(Prompt(seat, WAIT, Line(WAIT.ask), table.living if picks else (), picks, picks, decoy=True))
