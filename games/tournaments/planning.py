"""Creating a tournament, changing its stages and rounds, and the settings that change its points."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.utils.translation import gettext

from games.clubs import boards, seasons
from games.clubs.reversals import Reversal
from games.engine.presets import USUAL_PRESETS
from games.engine.words import RefusedError, _
from games.models import Amendment, Club, Tournament, TournamentRound, TournamentStage, new_stamp
from games.room.lobby import Settings
from games.scoring import amendments, ledger
from games.scoring.point_rules import in_full
from games.scoring.ranking import Ranking
from games.tournaments import seating
from games.tournaments.overview import Overview, Round, games_of

MOST_TOURNAMENTS, MOST_STAGES, MOST_ROUNDS = 200, 8, 50  # Of a club; of a tournament; of all its stages together.
HAS_BEGUN = _("That has already begun, so it cannot be changed.")


def create(
    club: Club, name: str, day: date, board: Settings, rounds: int, finalists: int, *, in_season: bool
) -> Tournament:
    """It starts with the current season's scoring, ranking and teams. With `finalists`, it ends with a final."""
    if same := club.tournaments.filter(name=name, day=day).first():  # A second tap.
        return same
    if club.tournaments.count() >= MOST_TOURNAMENTS:
        raise RefusedError(_("A club can have {n} events. Delete one first."), n=MOST_TOURNAMENTS)
    season = seasons.current(club)
    scheme = {"scoring": in_full(season.scoring), "ranking": season.ranking | {"least_games": 0}, "teams": season.teams}
    tournament = club.tournaments.create(name=name, day=day, in_season=in_season, **scheme)
    add_rounds(tournament.stages.create(name=gettext("Heats")), board, rounds)
    if finalists:
        add_stage(tournament, gettext("Final"), finalists, board)
    return tournament


def add_rounds(stage: TournamentStage, board: Settings, count: int = 1) -> None:
    tournament, earlier = stage.tournament, stage.rounds.count()
    if tournament.stages.filter(pk__gt=stage.pk, cut__isnull=False).exists():
        raise RefusedError(_("The cut after this stage has been made. Take it back first."))
    if TournamentRound.objects.filter(stage__tournament=tournament).count() + count > MOST_ROUNDS:
        raise RefusedError(_("An event can have {n} rounds."), n=MOST_ROUNDS)
    TournamentRound.objects.bulk_create(
        TournamentRound(stage=stage, number=earlier + more, board=board) for more in range(1, count + 1)
    )
    tournament.update(is_finished=False)


def add_stage(tournament: Tournament, name: str, size: int, board: Settings) -> None:
    """Its one round has `board`, or the usual board for its size if that many do not fill tables of `board`."""
    if tournament.stages.count() >= MOST_STAGES:
        raise RefusedError(_("An event can have {n} stages."), n=MOST_STAGES)
    if size % boards.size(board) and size in USUAL_PRESETS:
        board = boards.of_preset(USUAL_PRESETS[size].key)
    add_rounds(tournament.stages.create(name=name, size=size), board)


def set_cut(stage: TournamentStage, size: int, carried_percent: int) -> None:
    if stage.size is not None and (size, carried_percent) != (stage.size, stage.carried_percent):
        if stage.cut:
            raise RefusedError(HAS_BEGUN)
        stage.update(size=size, carried_percent=carried_percent)


def set_board(one: Round, board: Settings) -> None:
    """A draft that was drawn for another size of board is dropped."""
    if one.row.has_started:
        raise RefusedError(HAS_BEGUN)
    if boards.size(board) != boards.size(one.row.board):
        seating.drop_draft(one)
    one.row.update(board=board, stamp=new_stamp())


def remove_round(overview: Overview, one: Round) -> None:
    """A stage goes with its only round."""
    stage = one.row.stage
    if one.row.has_started:
        raise RefusedError(HAS_BEGUN)
    if stage.rounds.count() > 1:
        one.row.delete()
        for number, row in enumerate(TournamentRound.objects.filter(stage=stage), 1):
            row.update(number=number)
    elif stage == overview.stages[0]:
        raise RefusedError(_("An event keeps at least one round."))
    else:
        stage.delete()


def stored(tournament: Tournament) -> dict[str, Any]:
    """The settings that bear on points, as an amendment keeps them."""
    scheme = {"scoring": in_full(tournament.scoring), "ranking": Ranking(**tournament.ranking).dump()}
    return {"name": tournament.name, "day": str(tournament.day), "in_season": tournament.in_season, **scheme}


def amend(tournament: Tournament, after: Mapping[str, Any], by: str) -> None:
    """Changes the settings of `stored`. Once there are games, that goes on the club's record."""
    before, games = stored(tournament), games_of(tournament)
    if after == before or not games.exists():
        tournament.update(**after)
        return
    data = {"tournament": tournament.pk, "before": before, "after": after}
    with amendments.amending(Amendment(club=tournament.club, by=by, what="tournament", data=data)):
        tournament.update(**after)
        seasons.refile(tournament.club, games)


def reverse(reversal: Reversal) -> None:
    tournament = reversal.club.tournaments.filter(pk=reversal.data["tournament"]).first()
    if tournament is None or stored(tournament) != stored(Tournament(**reversal.data["after"])):
        raise RefusedError(seasons.CHANGED_SINCE)
    amend(tournament, stored(Tournament(**reversal.data["before"])), reversal.by)


def delete(tournament: Tournament) -> None:
    """Its rooms become ordinary rooms of the club."""
    games = games_of(tournament)
    if ledger.with_result(games).exists() or games.filter(match__ending__isnull=True).exists():
        raise RefusedError(_("An event with a game that counts, or one in play, cannot be deleted."))
    tournament.rooms.update(draw="")
    tournament.delete()
