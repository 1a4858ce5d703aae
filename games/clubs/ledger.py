"""Each player's points in each game, line by line, worked out from what is stored."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.clubs.models import Club, Foul, Season
from games.clubs.scoring import DEFAULT, TIMES, Tally, counts_in, in_full
from games.engine.abilities import Role
from games.engine.roles import ROLES
from games.models import Appearance, Person


class Calendar:
    """Which of a club's seasons a game is in, and so how it is scored. With no club or season, that is the default."""

    def __init__(self, club: Club | None) -> None:
        self.club = club
        self.seasons = list(club.seasons.all()) if club else []

    def season_at(self, moment: datetime) -> Season | None:
        if self.club is None:
            return None
        day = self.club.day_of(moment)
        return next((season for season in self.seasons if season.covers(day)), None)

    def scoring_at(self, moment: datetime) -> Mapping[str, int]:
        season = self.season_at(moment)
        return in_full(season.scoring) if season else DEFAULT


def during(season: Season, started_at: str = "match__started_at") -> Q:
    """Matches what was started in this season. `started_at` is the path to a match's start."""
    club = season.club
    span = Q(**{f"{started_at}__gte": club.start_of(season.first_day)})
    return span & Q(**{f"{started_at}__lt": club.end_of(season.last_day)}) if season.last_day else span


def of_person(person_id: int) -> QuerySet[Appearance]:
    """His appearances, with those of the people who were merged into him."""
    from_people = Q(pk=person_id) | Q(merged_into=person_id)
    return Appearance.objects.filter(person__in=Person.objects.filter(from_people))


class Result(NamedTuple):
    """One seat of one finished game, and what it would earn if the game counts."""

    entry: Appearance
    tally: Tally
    fouls: list[Foul]

    @property
    def counts(self) -> bool:
        return self.entry.won is not None and not self.entry.match.is_struck

    @property
    def card(self) -> type[Role]:
        return ROLES[(self.entry.match.ending or {})["cards"][self.entry.number - 1]]


def results(entries: QuerySet[Appearance], club: Club | None) -> list[Result]:
    """In the order of `entries`, which are all from this club's rooms."""
    calendar = Calendar(club)
    rows = list(entries.select_related("match").annotate(**TIMES))
    fouls = defaultdict(list)
    for foul in Foul.objects.filter(entry__in=entries.values("pk")):
        fouls[foul.entry_id].append(foul)
    return [
        Result(
            entry,
            Tally(
                counts_in(vars(entry)),
                sum(foul.halves for foul in fouls[entry.pk]),
                calendar.scoring_at(entry.match.started_at),
            ),
            fouls[entry.pk],
        )
        for entry in rows
    ]
