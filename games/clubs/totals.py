"""Keeps each member's season total, so that standings read one row a member however many games there are.

A total is never adjusted. Whatever changes a result has the totals of those concerned counted again from their games.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from django.db import transaction
from django.db.models import F, Q, QuerySet, Sum

from games.clubs.ledger import Calendar, during
from games.clubs.models import Club, Foul, Member, Season, Total
from games.clubs.scoring import COUNTED, TIMES, counts_in
from games.models import Appearance, Match, Person


def take_turn(club_id: int) -> None:
    """Marks the club as changed, which holds its row until the transaction ends. So its writers go one at a time.

    Whoever needs a room's lock too must take that first.
    """
    Club.objects.filter(pk=club_id).update(revision=F("revision") + 1)


def members_of(people: Collection[int | None]) -> QuerySet[Member]:
    """The members that these people are, or have been merged into."""
    roots = Person.objects.filter(pk__in=[*filter(None, people)]).values_list("merged_into", flat=True)
    return Member.objects.filter(person__in={*people, *roots})


def members_behind(entries: QuerySet[Appearance]) -> list[Member]:
    """Those whom these results credit. Ask before the results are deleted, and recount them afterwards."""
    return list(members_of(list(entries.order_by().values_list("person", flat=True).distinct())))


def recount_match(match: Match) -> None:
    """For a game that has finished, been reopened or been amended."""
    if club := match.room.club:
        take_turn(club.pk)
        if season := Calendar(club).season_at(match.started_at):
            _recount(season, members_behind(match.lineup.all()))


@transaction.atomic
def recount(members: Iterable[Member]) -> None:
    """In every season, as after a merge or when games are deleted."""
    by_club = defaultdict(list)
    for member in members:
        by_club[member.club_id].append(member)
    for club_id, theirs in sorted(by_club.items()):
        take_turn(club_id)
        for season in Season.objects.filter(club=club_id).select_related("club"):
            _recount(season, theirs)


def recount_season(season: Season) -> None:
    _recount(season, list(season.club.members.all()))


def _recount(season: Season, members: list[Member]) -> None:
    member_of = {member.person_id: member.pk for member in members}
    # A member's person plays only in his club's rooms, so no join to them is needed.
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
