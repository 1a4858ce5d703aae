"""Each stage's standings. Carried points are worked out afresh, so an amendment reaches every later stage."""

from dataclasses import replace
from decimal import Decimal

from games.clubs import standings
from games.clubs.standings import Standings
from games.models import TournamentStage
from games.scoring.point_rules import Placing, Score
from games.scoring.ranking import Ranking
from games.tournaments.overview import Overview, games_of

Stages = dict[TournamentStage, Standings]


def of(overview: Overview) -> Stages:
    """The first stage and each that has been cut, in order. Their teams add up the whole tournament, unscaled."""
    tournament, club = overview.tournament, overview.club
    games, ranking = games_of(tournament), Ranking(**tournament.ranking)
    teams = standings.teams_of(tournament, club)
    team_table = teams and Standings.of(standings.rows_of(club, games, tournament.scoring), ranking, teams).teams
    found: Stages = {}
    before: list[Placing] = []
    for stage in overview.stages:
        if found and stage.cut is None:
            break
        rows = standings.rows_of(club, games.filter(fixture__round__stage=stage), tournament.scoring)
        if stage.cut:
            rows = _through(overview, stage, rows, before)
            # Whoever has come through a cut has played enough.
            ranking = replace(
                ranking, least_games=0, earlier={row.member_id: row.rank or len(before) for row in before}
            )
        before = ranking.ranked(rows)
        found[stage] = Standings(before, ranking, team_table or [])
    return found


def _through(overview: Overview, stage: TournamentStage, own: list[Placing], before: list[Placing]) -> list[Placing]:
    """A row for each who came through the cut. Unless it resets the points, his games and wins come along too."""
    earned, earlier = ({row.member_id: row.score for row in rows} for rows in (own, before))
    rows = []
    for member in overview.members((stage.cut or {})["members"]):
        carried = earlier.get(member, Score()) if stage.carried_percent else Score()
        carried = replace(carried, halves=Decimal(carried.halves) * stage.carried_percent / 100)
        rows.append(Placing(None, overview.name_of(member), carried + earned.get(member, Score()), member))
    return rows
