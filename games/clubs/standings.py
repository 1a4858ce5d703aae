"""A season's standings, and one member's figures in it."""

from typing import NamedTuple

from django.db.models import Count, Q

from games.common.names import shown_name
from games.engine.abilities import Role
from games.engine.roles import ROLES
from games.engine.words import _
from games.models import Member, Season
from games.scoring import ledger
from games.scoring.items import COUNTED, Placing, Tally, in_full

TIE_BREAKS = _("Equal points go to more wins, then fewer games, then more MVPs, then fewer points deducted.")
CAMPS = {"good": _("Good camp"), "wolf": _("Wolf camp"), "third": _("Third party")}


class Ratio(NamedTuple):
    wins: int
    games: int

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


def _merit(tally: Tally) -> tuple[int, ...]:
    """The sort key for the order that `TIE_BREAKS` states, best first."""
    return -tally.halves, -tally.wins, tally.games, -tally.times("mvp"), tally.deducted


def places(season: Season) -> list[Placing]:
    """Ranks every member who has played in the season. Members who are level on every tie-break share a rank."""
    scoring = in_full(season.scoring)
    rows = season.totals.values_list("member", "member__name", "counts", "deducted")
    tallies = [(Tally(counts, deducted, scoring), shown_name(name), pk) for pk, name, counts, deducted in rows]
    ranks: dict[tuple[int, ...], int] = {}
    return [
        Placing(ranks.setdefault(merit, index), name, tally.games, tally.wins, tally.times("mvp"), tally.points, pk)
        for index, (merit, name, pk, tally) in enumerate(sorted((_merit(t), name, pk, t) for t, name, pk in tallies), 1)
    ]


def tally_of(member: Member, season: Season) -> Tally:
    total = season.totals.filter(member=member).first()
    return Tally(total.counts if total else {}, total.deducted if total else 0, in_full(season.scoring))


def by_camp(tally: Tally) -> list[tuple[str, Ratio]]:
    rates = {key: Ratio(tally.times(f"{key}_win"), tally.times(f"{key}_win", f"{key}_loss")) for key in CAMPS}
    return [(CAMPS[key], rate) for key, rate in rates.items() if rate.games]


def by_role(member: Member, season: Season) -> list[tuple[type[Role], Ratio]]:
    entries = ledger.of_person(member.person_id).filter(COUNTED, ledger.during(season))
    rows = entries.values("card").annotate(games=Count("pk"), wins=Count("pk", filter=Q(won=True)))
    return [(ROLES[row["card"]], Ratio(row["wins"], row["games"])) for row in rows.order_by("-games", "card")]


def aim(tally: Tally) -> Ratio:
    """How many of a member's exile votes as a good player were for a wolf."""
    return Ratio(tally.times("hit"), tally.times("hit", "miss"))
