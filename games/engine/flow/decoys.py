"""Decoys: questions that change nothing but take the same taps as real ones, so that tapping reveals no role."""

from ..prompts import Offer, Prompt
from ..table import Table
from ..turns import Shape
from ..verbs import SUSPECT, WAIT
from ..words import Line, _, say

CERTAINTY = ("hunch", "likely", "sure")


def suspicion(table: Table, seat: int, shape: Shape, *, is_first: bool) -> Offer:
    """The decoy of a night step. It takes the same taps as a real question of this shape.

    A later one is worded differently, or it would look as if the first answer had been lost.
    """
    others = table.living_but(seat) or (seat,)
    options = CERTAINTY[: shape.options]
    picks = max(1, len(others) // 2) if shape.half else min(shape.picks, len(others))
    if shape.grows:
        [picks] = table.draw(f"decoy_picks:{seat}", range(1, min(picks, table.round) + 1))
    if picks:
        one = SUSPECT.ask if is_first else _("Whom else do you doubt?")
        ask = say(_("Which {n} players do you suspect?"), n=picks) if picks > 1 else Line(one)
        return Offer(Prompt(seat, SUSPECT, ask, others, picks, picks, options, decoy=True))
    [subject] = table.draw(f"decoy:{seat}", others)
    return Offer(Prompt(seat, SUSPECT, say(_("Do you suspect {seat}?"), seat=subject), options=options, decoy=True))


def idle(table: Table, seat: int, picks: int, options: tuple[str, ...] = ()) -> Offer:
    """The decoy of a pause by day."""
    if options:
        return Offer(Prompt(seat, WAIT, Line(WAIT.ask), options=options, decoy=True))
    return Offer(Prompt(seat, WAIT, Line(WAIT.ask), table.living if picks else (), picks, picks, decoy=True))
