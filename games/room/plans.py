"""Each player's plan for the next day, chosen during an eyes-open night.

Plans exist for the wolves, who cannot gesture to each other unseen. Everyone gets the same control, so that using it
reveals no role. A plan is not a command: it is stored in `Match.plans`, and never reaches the engine or a sheet.
"""

from collections.abc import Iterable

from games.engine.projection import Public
from games.engine.words import _
from games.models import Match

# The keys are stored, so never rename one.
PLANS = {
    "run": _("Run for sheriff"),
    "stay_down": _("Stay out of the election"),
    "claim": _("Claim to be the seer"),
    "charge": _("Back my own side openly"),
    "hook": _("Side with the other camp"),
    "lie_low": _("Lie low"),
    "claim_god": _("Claim to be another god"),
    "blast": _("Self-destruct if need be"),
}
FOR_THE_ELECTION = ("run", "stay_down")


def is_time_to_plan(match: Match, public: Public) -> bool:
    return public.dark and not match.closes_eyes


def on_offer(match: Match, public: Public) -> list[str]:
    """The plans available tonight. They are the same for every seat, so that the list reveals no role."""
    has_election = match.rules["sheriff"] and public.round == 1
    return [plan for plan in PLANS if has_election or plan not in FOR_THE_ELECTION]


def made_by(match: Match, night: int, seats: Iterable[int]) -> tuple[tuple[int, str], ...]:
    """A (seat, plan) pair for each of `seats` that chose a plan that night."""
    plans = match.plans.get(str(night), {})
    return tuple((seat, plans[str(seat)]) for seat in sorted(set(seats)) if str(seat) in plans)


def record(match: Match, night: int, seat: int, plan: str) -> None:
    """Replaces the seat's plan. An empty `plan` deletes it."""
    others = {number: kept for number, kept in match.plans.get(str(night), {}).items() if number != str(seat)}
    match.update(plans=match.plans | {str(night): others | ({str(seat): plan} if plan else {})})
