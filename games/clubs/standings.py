"""The standings of a season or of any other set of a club's games, with their teams."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.clubs import roster
from games.common.names import shown_name
from games.models import Appearance, Club, ClubGame, Competition, Member, Season
from games.scoring import totals
from games.scoring.point_rules import Placing, Points, Score, Tally, in_full
from games.scoring.ranking import Ranking

MOST_ON_A_STEP = 4  # A pack of wolves often wins together.


class Step(NamedTuple):
    """One step of a podium."""

    rank: int
    names: list[str]
    points: str


@dataclass
class Standings:
    places: list[Placing]
    ranking: Ranking
    teams: list[Placing]

    @classmethod
    def of(cls, rows: Iterable[Placing], ranking: Ranking, teams: Mapping[str, Sequence[int]]) -> "Standings":
        places = ranking.ranked(rows)
        scores = {place.member_id: place.score for place in places}
        playing = {name: [scores[pk] for pk in members if pk in scores] for name, members in teams.items()}
        sums = [Placing(None, name, sum(own, Score())) for name, own in playing.items() if own]
        return cls(places, ranking, Ranking(tie_breaks=ranking.tie_breaks).ranked(sums))

    @property
    def podium(self) -> list[Step]:
        """Each step that is taken, best first. A shared rank shares a step, and it takes points to get on."""
        earners = [place for place in self.places if place.score.halves > 0]
        steps = ([place for place in earners if place.rank == rank] for rank in (1, 2, 3))
        return [self._step(rank, step) for rank, step in enumerate(steps, 1) if step]

    def _step(self, rank: int, places: list[Placing]) -> Step:
        names, score = [place.name for place in places], places[0].score
        if len(names) > MOST_ON_A_STEP:
            names = [gettext("{n} share it").format(n=len(names))]
        return Step(rank, names, gettext("{points} pt").format(points=self.figure(score)))

    def figure(self, score: Score) -> Points:
        """What this score is ranked by."""
        return score.average if self.ranking.by_average else score.points

    def place_of(self, member_id: int | None) -> Placing | None:
        return next((place for place in self.places if place.member_id == member_id), None)


def teams_of(competition: Competition, club: Club) -> dict[str, list[int]]:
    """Each team's members as they are called now. One who was merged from two teams stays in the first."""
    present = roster.present_ids(club) if competition.teams else {}
    team_of = {
        present[pk]: name
        for name, pks in sorted(competition.teams.items(), reverse=True)
        for pk in pks
        if pk in present
    }
    return {name: [pk for pk in team_of if team_of[pk] == name] for name in sorted(set(team_of.values()))}


def rows_of(club: Club, games: QuerySet[ClubGame], scoring: Mapping[str, int]) -> list[Placing]:
    """An unranked row for each member who has a result in these games."""
    earned = totals.tallies(Appearance.objects.filter(match__in=games.values("match")), in_full(scoring))
    members = club.members.values_list("pk", "name", "person")
    return [Placing(None, shown_name(name), earned[whose].score, pk) for pk, name, whose in members if whose in earned]


def of_season(season: Season) -> Standings:
    scoring = in_full(season.scoring)
    stored = season.totals.values_list("member", "member__name", "counts", "deducted", "bonus")
    rows = (
        Placing(None, shown_name(name), Tally(counts, scoring, *given).score, pk) for pk, name, counts, *given in stored
    )
    return Standings.of(rows, Ranking(**season.ranking), teams_of(season, season.club))


def tonight(club: Club, games: QuerySet[ClubGame]) -> QuerySet[ClubGame]:
    return games.filter(has_counted=True, match__started_at__gte=club.start_of(club.today))


def of_tonight(competition: Competition, club: Club, games: QuerySet[ClubGame]) -> Standings:
    """One evening is too short for a least number of games."""
    rows = rows_of(club, tonight(club, games), competition.scoring)
    return Standings.of(rows, replace(Ranking(**competition.ranking), least_games=0), teams_of(competition, club))


def tally_of(member: Member, season: Season) -> Tally:
    scoring, total = in_full(season.scoring), season.totals.filter(member=member).first()
    return Tally(total.counts, scoring, total.deducted, total.bonus) if total else Tally({}, scoring)
