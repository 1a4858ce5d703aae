"""Caches each member's season total, so that standings read one row a member however many games there are.

A total is never incremented: `amendments` calls `recount`, which rebuilds it from the member's games.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.db.models import Q, QuerySet, Sum

from games.models import Appearance, Member, Person, Season, Total
from games.scoring.ledger import CREDITED, during
from games.scoring.point_rules import COUNTED, TIMES, Tally


def members_of(people: Collection[int | None]) -> QuerySet[Member]:
    """The members that these people are, or have been merged into."""
    roots = Person.objects.filter(pk__in=[*filter(None, people)]).values_list("merged_into", flat=True)
    return Member.objects.filter(person__in={*people, *roots})


def members_behind(entries: QuerySet[Appearance]) -> QuerySet[Member]:
    """The members whom these appearances credit."""
    return members_of(list(entries.order_by().values_list("person", flat=True).distinct()))


def tallies(entries: QuerySet[Appearance], scoring: Mapping[str, int]) -> dict[int, Tally]:
    """What the appearances that count add up to, by the id of the person whom they credit."""
    entries, fouls = entries.filter(COUNTED).order_by(), defaultdict(list)
    for whose, halves in entries.filter(fouls__isnull=False).values_list(CREDITED, "fouls__halves"):
        fouls[whose].append(halves)
    rows = entries.values(whose=CREDITED).annotate(**{name: Sum(times) for name, times in TIMES.items()})
    return {row["whose"]: Tally.of(row, scoring, fouls[row["whose"]]) for row in rows}


def recount(season: Season, members: Collection[Member]) -> None:
    member_of = {member.person_id: member.pk for member in members}
    people = Person.objects.filter(Q(pk__in=member_of, merged_into=None) | Q(merged_into__in=member_of))
    earned = tallies(Appearance.objects.filter(during(season), person__in=people), {})
    season.totals.filter(member__in=members).delete()
    Total.objects.bulk_create(
        Total(
            season=season, member_id=member_of[whose], counts=tally.counts, deducted=tally.deducted, bonus=tally.bonus
        )
        for whose, tally in earned.items()
    )
