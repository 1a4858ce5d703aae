"""Creating a tournament, and the pages for its stages and rounds and for its settings."""

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from games.clubs import boards, schemes
from games.clubs.views.visit import Visit
from games.common import edits
from games.common.fields import cleaned, id_in
from games.engine.words import RefusedError
from games.models import TournamentStage, new_token
from games.tournaments import forms, planning, shown
from games.tournaments.next_step import MOVED_ON, Progress
from games.tournaments.overview import games_of
from games.tournaments.views.common import show, tournament_in

USUAL = {"rounds": "4", "finalists": "12", "board": boards.USUAL, "in_season": "1"}


def new_page(visit: Visit) -> HttpResponse:
    visit.need_organiser()
    club = visit.club
    data = visit.request.POST or USUAL | {"day": str(club.today)}
    return visit.show("tournaments/new.html", {"data": data, "boards": boards.choices(club)})


def create(visit: Visit) -> HttpResponse:
    club, posted = visit.club, visit.request.POST
    form, board = cleaned(forms.NewTournamentForm, posted), boards.chosen(club, posted.get("board", ""))
    day = form["day"] or club.today
    made = planning.create(
        club, form["title"], day, board, form["rounds"], form["finalists"], in_season=form["in_season"]
    )
    return redirect(made.desk_url)


def _stage_data(stage: TournamentStage) -> dict[str, object]:
    return {"title": stage.name, "size": stage.size, "carried_percent": stage.carried_percent}


def _stage_form(visit: Visit, progress: Progress, stage: TournamentStage) -> dict[str, object]:
    """After a refusal, the stage that was sent keeps what was typed and picked."""
    posted = visit.request.POST if visit.request.POST.get("stage") == str(stage.pk) else QueryDict()
    rounds = [(one, f"board_{one.row.pk}") for one in progress.rounds if one.row.stage == stage]
    return {
        "stage": stage,
        "rule": stage.cut and shown.cut_in_words(stage),
        "data": edits.applied(posted, _stage_data(stage)),
        "rounds": [(one, field, posted.get(field)) for one, field in rounds],
    }


def page(visit: Visit, pk: int) -> HttpResponse:
    progress = Progress(tournament_in(visit, pk))
    stages = [_stage_form(visit, progress, stage) for stage in progress.stages]
    new = visit.request.POST if "stages" in visit.request.POST else {}
    return show(visit, progress.tournament, "plan", stages=stages, new=new, boards=boards.choices(visit.club))


def save_stage(visit: Visit, pk: int) -> HttpResponse:
    """Saves a stage's name, cut and boards, and then adds or removes a round if that was the button."""
    progress, posted = Progress(tournament_in(visit, pk)), visit.request.POST
    stage = next((one for one in progress.stages if one.pk == id_in(posted.get("stage", ""))), None)
    rounds = [one for one in progress.rounds if one.row.stage == stage]
    if stage is None or posted.get("rounds") != str(len(rounds)):  # Or a second tap would add a second round.
        raise RefusedError(MOVED_ON)
    _save_fields(visit, stage)
    for one in rounds:
        if key := posted.get(f"board_{one.row.pk}"):
            planning.set_board(one, boards.chosen(visit.club, key))
    if "add" in posted:
        planning.add_rounds(stage, rounds[-1].row.board)
    for one in rounds:
        if one.row.pk == id_in(posted.get("remove", "")):
            planning.remove_round(progress, one)
    return redirect(f"{progress.tournament.desk_url}plan/")


def _save_fields(visit: Visit, stage: TournamentStage) -> None:
    edited = edits.applied(visit.request.POST, _stage_data(stage))
    form = cleaned(forms.CutForm if stage.size else forms.StageForm, edited)
    stage.update(name=form["title"])
    if stage.size:
        planning.set_cut(stage, form["size"], form["carried_percent"] or 0)


def add_stage(visit: Visit, pk: int) -> HttpResponse:
    progress, posted = Progress(tournament_in(visit, pk)), visit.request.POST
    if posted.get("stages") != str(len(progress.stages)):
        raise RefusedError(MOVED_ON)
    form = cleaned(forms.CutForm, posted)
    planning.add_stage(progress.tournament, form["title"], form["size"], progress.rounds[-1].row.board)
    return redirect(f"{progress.tournament.desk_url}plan/")


def settings_page(visit: Visit, pk: int, **warning: object) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    initial = forms.settings_data(tournament)
    fields = schemes.fields_of(edits.applied(visit.request.POST, initial).dict())
    return show(visit, tournament, "settings", initial=initial, **fields, **warning)


def save_settings(visit: Visit, pk: int) -> HttpResponse:
    tournament, posted = tournament_in(visit, pk), visit.request.POST
    form = cleaned(forms.SettingsForm, edits.applied(posted, forms.settings_data(tournament)))
    if warning := schemes.rescoring(tournament, form["scoring"], games_of(tournament), posted):
        return settings_page(visit, pk, **warning)
    kept = {name: form[name] for name in ("in_season", "scoring", "ranking")}
    planning.amend(tournament, {"name": form["title"], "day": str(form["day"]), **kept}, visit.by)
    tournament.update(most_tables=form["most_tables"])
    return redirect(tournament.desk_url)


def replace_link(visit: Visit, pk: int) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    tournament.update(token=new_token())
    return redirect(tournament.desk_url)


def delete(visit: Visit, pk: int) -> HttpResponse:
    planning.delete(tournament_in(visit, pk))
    for scene in visit.scenes.values():
        scene.room.refresh_from_db(fields=["tournament", "draw"])
    return redirect(visit.club)
