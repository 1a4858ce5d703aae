"""The desk's actions: drawing a round, sending it to the tables, a table's troubles, a cut, and the finish."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect

from games.clubs.views import paper
from games.clubs.views.visit import Visit
from games.common import limits
from games.common.fields import id_in, ids_in
from games.engine.words import RefusedError, _
from games.models import Match, Room
from games.scoring import rulings
from games.tournaments import cuts, drawing, mixing, next_step, seating
from games.tournaments.next_step import MOVED_ON, Progress
from games.tournaments.overview import Round, Table, round_title
from games.tournaments.views import desk
from games.tournaments.views.common import below_desk, tournament_in


def _progress(visit: Visit, pk: int) -> Progress:
    return Progress(tournament_in(visit, pk))


def _round(visit: Visit, progress: Progress) -> Round:
    return progress.round_stamped(visit.request.POST.get("stamp", ""))


def _upcoming(visit: Visit, progress: Progress, step: str) -> Round:
    progress.need_step(step)
    if (one := _round(visit, progress)) is not progress.upcoming:
        raise RefusedError(MOVED_ON)
    return one


def _to_desk(progress: Progress) -> HttpResponse:
    return redirect(progress.tournament.desk_url)


def work_out_draw(visit: Visit, pk: int) -> list[mixing.Table]:
    progress, posted = _progress(visit, pk), visit.request.POST
    one = _upcoming(visit, progress, next_step.DRAW)
    return drawing.drawn(progress, one, shrinks=posted.get("shrinks") == "1", by_standings="by_standings" in posted)


def draw(visit: Visit, pk: int) -> HttpResponse:
    """Whoever has come or gone while it was worked out shows on the draft, as he would a moment later."""
    progress = _progress(visit, pk)
    one = _upcoming(visit, progress, next_step.DRAW)
    drawing.store(progress, one, visit.prepared)
    if len(drawing.possible_layouts(progress, one)) > 1:
        progress.tournament.update(shrinks_boards=visit.request.POST.get("shrinks") == "1")
    return _to_desk(progress)


def _set_judges(visit: Visit, progress: Progress, tables: list[Table]) -> None:
    for fixture in desk.with_chosen_judges(visit, progress, tables):
        fixture.save(update_fields=["judge"])


def swap(visit: Visit, pk: int) -> HttpResponse:
    progress = _progress(visit, pk)
    one = _round(visit, progress)
    changed = drawing.swap(progress, one, ids_in(visit.request.POST.getlist("member")))
    if one.row.has_started:
        seating.seat(progress, changed, visit.scenes.values(), visit.need_organiser())
    else:
        _set_judges(visit, progress, one.tables)
    return _to_desk(progress)


def send(visit: Visit, pk: int) -> HttpResponse:
    progress = _progress(visit, pk)
    one = _upcoming(visit, progress, next_step.SEND)
    limits.NEW_ROOMS.count(visit.request)
    _set_judges(visit, progress, one.tables)
    seating.start(progress, one, visit.scenes.values(), visit.need_organiser())
    return _to_desk(progress)


def take_back(visit: Visit, pk: int) -> HttpResponse:
    """A started round becomes a draft, and a draft is dropped."""
    progress = _progress(visit, pk)
    one = _round(visit, progress)
    if not one.row.has_started:
        seating.drop_draft(one)
    elif one is progress.latest and not any(stage.cut for stage in progress.stages if stage.pk > one.row.stage_id):
        seating.take_back(one, visit.scenes.values())
        for later in progress.rounds[progress.rounds.index(one) + 1 :]:
            seating.drop_draft(later)
        progress.tournament.update(is_finished=False)
    else:
        raise RefusedError(MOVED_ON)
    return _to_desk(progress)


def _unplayed(progress: Progress, fixture: int) -> Table:
    table = progress.table(fixture)
    if table is None:
        raise RefusedError(MOVED_ON)
    if not table.is_unplayed:
        raise RefusedError(_("{name} has already been dealt."), name=table.title)
    return table


def seat_again(visit: Visit, pk: int, fixture: int) -> HttpResponse:
    progress = _progress(visit, pk)
    limits.NEW_ROOMS.count(visit.request)
    tables = [_unplayed(progress, fixture)]
    _set_judges(visit, progress, tables)
    seating.seat(progress, tables, visit.scenes.values(), visit.need_organiser())
    return _to_desk(progress)


def skip(visit: Visit, pk: int, fixture: int) -> HttpResponse:
    progress = _progress(visit, pk)
    _unplayed(progress, fixture).fixture.update(is_skipped="undo" not in visit.request.POST)
    return _to_desk(progress)


def rooms_of_games(visit: Visit, pk: int, fixture: int) -> QuerySet[Room]:
    return Room.objects.filter(matches__club_game__fixture=fixture, matches__club_game__club=visit.club).distinct()


def keep_result(visit: Visit, pk: int, fixture: int) -> HttpResponse:
    """Of a table's results, counts all but one for nobody."""
    progress = _progress(visit, pk)
    table, kept = progress.table(fixture), visit.request.POST.get("game")
    tokens = [result.token for result in table.results] if table else []
    if kept not in tokens:
        raise RefusedError(MOVED_ON)
    for match in Match.objects.filter(token__in=tokens).exclude(token=kept):
        rulings.set_counting(match, False, visit.by)
    return _to_desk(progress)


def _planned(progress: Progress, fixture: int) -> paper.Planned:
    table = _unplayed(progress, fixture)
    title, action = (
        f"{round_title(table.fixture.round)} · {table.title}",
        f"{progress.tournament.desk_url}tables/{fixture}/paper/",
    )
    return paper.Planned(table.fixture, table.board, [member for member in table.seats if member], title, action)


def paper_page(visit: Visit, pk: int, fixture: int) -> HttpResponse:
    progress = _progress(visit, pk)
    table = progress.table(fixture)
    if table is None or not table.is_unplayed:  # As after Back from its result.
        return desk.page(visit, pk)
    return paper.page(below_desk(visit, progress.tournament), _planned(progress, fixture))


def save_paper(visit: Visit, pk: int, fixture: int) -> HttpResponse:
    _token, entered = paper.entered(visit)
    return paper.save(visit, None if entered else _planned(_progress(visit, pk), fixture))


def cut(visit: Visit, pk: int) -> HttpResponse:
    progress, posted = _progress(visit, pk), visit.request.POST
    stage = _upcoming(visit, progress, next_step.CUT).row.stage
    line = cuts.line_into(stage, progress, progress.standings)
    if posted.get("line") != line.digest:
        raise RefusedError(MOVED_ON)
    cuts.make(stage, line, None if "by_lot" in posted else ids_in(posted.getlist("member")))
    return _to_desk(progress)


def keep_cut(visit: Visit, pk: int) -> HttpResponse:
    progress = _progress(visit, pk)
    if progress.doubt is None or visit.request.POST.get("line") != progress.doubt.line.digest:
        raise RefusedError(MOVED_ON)
    cuts.keep(progress.doubt)
    return _to_desk(progress)


def take_cut_back(visit: Visit, pk: int) -> HttpResponse:
    progress = _progress(visit, pk)
    for stage in progress.stages:
        if stage.cut and stage.pk == id_in(visit.request.POST.get("stage", "")):
            cuts.take_back(stage, progress, visit.scenes.values())
    return _to_desk(progress)


def finish(visit: Visit, pk: int) -> HttpResponse:
    """The players are unseated, which sends their phones to the podium."""
    progress = _progress(visit, pk)
    if progress.step != next_step.PODIUM:  # A second tap.
        progress.need_step(next_step.FINISH)
        seating.clear(visit.scenes.values())
        progress.tournament.update(is_finished=True)
    return _to_desk(progress)
