"""Caches each member's season total, so that standings read one row a member however many games there are.

A total is never incremented: `amendments` calls `recount`, which rebuilds it from the member's games.
"""

from collections import Counter, defaultdict
from collections.abc import Collection

from django.db.models import Q, QuerySet, Sum

from games.models import Appearance, Foul, Member, Person, Season, Total
from games.scoring.ledger import during
from games.scoring.point_rules import COUNTED, TIMES, counts_in


def members_of(people: Collection[int | None]) -> QuerySet[Member]:
    """The members that these people are, or have been merged into."""
    roots = Person.objects.filter(pk__in=[*filter(None, people)]).values_list("merged_into", flat=True)
    return Member.objects.filter(person__in={*people, *roots})


def members_behind(entries: QuerySet[Appearance]) -> QuerySet[Member]:
    """The members whom these appearances credit."""
    return members_of(list(entries.order_by().values_list("person", flat=True).distinct()))


def recount(season: Season, members: Collection[Member]) -> None:
    member_of = {member.person_id: member.pk for member in members}
    people = Person.objects.filter(Q(pk__in=member_of, merged_into=None) | Q(merged_into__in=member_of))
    credited = {person.pk: member_of[person.root_id] for person in people}
    entries = Appearance.objects.filter(COUNTED, during(season), person__in=people).order_by()
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for row in entries.values("person").annotate(**{name: Sum(times) for name, times in TIMES.items()}):
        counts[credited[row["person"]]].update(counts_in(row))
    deducted: Counter[int] = Counter()
    for person_id, halves in Foul.objects.filter(entry__in=entries).values_list("entry__person", "halves"):
        deducted[credited[person_id]] += halves
    season.totals.filter(member__in=members).delete()
    Total.objects.bulk_create(
        Total(season=season, member_id=pk, counts=earned, deducted=deducted[pk]) for pk, earned in counts.items()
    )
