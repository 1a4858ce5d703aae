"""Tables and standings as the desk, the wall and an entrant's page show them. None of it is secret."""

from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.clubs import boards
from games.clubs import standings as club_standings
from games.clubs.standings import Standings
from games.models import Entrant, Organiser, TournamentStage
from games.tournaments import cuts
from games.tournaments.next_step import Progress
from games.tournaments.overview import Overview, Table, games_of, round_title


class ShownSeat(NamedTuple):
    member: int | None
    name: str
    has_gone: bool


class ShownTable(NamedTuple):
    table: Table
    round: str
    board: str
    judge: str
    seats: list[ShownSeat]
    state: str

    @property
    def has_gap(self) -> bool:
        return any(seat.has_gone for seat in self.seats)


class ShownStage(NamedTuple):
    stage: TournamentStage
    standings: Standings
    line_after: int  # How many rows are above the next cut's line, or 0.
    notes: list[str]


def _state(table: Table) -> str:
    if table.is_live:
        return gettext("In play")
    if len(table.results) > 1:
        return gettext("Two results")
    if table.results:
        [result] = table.results
        return f"{result.verdict} · {gettext('On paper')}" if result.on_paper else result.verdict
    if table.fixture.is_skipped:
        return gettext("No result")
    return gettext("Taking seats") if table.room else gettext("Not seated")


def tables(overview: Overview, listed: list[Table]) -> list[ShownTable]:
    organisers = dict(Organiser.objects.filter(club=overview.club).values_list("device", "name"))
    here = set(overview.players)

    def judge(table: Table) -> str:
        named: Entrant | None = overview.judge_of(table.fixture)
        return named.name if named else organisers.get(table.room.judge_id, "") if table.room else ""

    def seat(table: Table, member: int | None) -> ShownSeat:
        return ShownSeat(member, overview.name_of(member), table.is_unplayed and member not in here)

    return [
        ShownTable(
            table,
            round_title(table.fixture.round),
            boards.title(table.board),
            judge(table),
            [seat(table, member) for member in table.seats],
            _state(table),
        )
        for table in listed
    ]


def cut_in_words(stage: TournamentStage) -> str:
    percent = stage.carried_percent
    if percent == 0:
        text = gettext("The top {n} go on to {stage}, and start from zero.")
    elif percent == 100:
        text = gettext("The top {n} go on to {stage}, and keep their points.")
    else:
        text = gettext("The top {n} go on to {stage}, with {percent} of their points.")
    return text.format(n=stage.size, stage=stage.name, percent=f"{percent}%")


def stages(progress: Progress) -> list[ShownStage]:
    """The latest first."""
    found = []
    for (stage, standings), following in zip(progress.standings.items(), [*progress.stages[1:], None], strict=False):
        notes = [standings.ranking.in_words]
        if cut := stage.cut:
            notes.append(cuts.tie_in_words(progress, cut["members"], cut["tied"], cut["settled_by"]))
        line_after = 0
        if following:
            notes.append(cut_in_words(following))
            line_after = 0 if following.cut else following.size or 0
        found.append(ShownStage(stage, standings, line_after, [note for note in notes if note]))
    return found[::-1]


def _today(progress: Progress) -> Standings | None:
    """Today's games alone, once the tournament has gone on to a second day."""
    club, games = progress.club, games_of(progress.tournament).filter(has_counted=True)
    is_later_day = 0 < club_standings.tonight(club, games).count() < games.count()
    return club_standings.of_tonight(progress.tournament, club, games) if is_later_day else None


def summary(progress: Progress) -> dict[str, Any]:
    """What every page of a tournament is given."""
    tournament, listed = progress.tournament, stages(progress)
    is_over = tournament.is_finished and not progress.unsettled
    return {
        "tournament": tournament,
        "base": tournament.get_absolute_url(),
        "edition": progress.club.revision,
        "stages": listed,
        "today": _today(progress),
        "is_over": is_over,
        "podium": listed[0].standings.podium if is_over else [],
    }
