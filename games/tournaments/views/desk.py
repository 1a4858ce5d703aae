"""The page that leads an organiser through a tournament. It polls, and shows the next thing to do."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from django.http import HttpResponse
from django.utils.translation import ngettext

from games.clubs import boards
from games.clubs.views.visit import Visit
from games.common.narration import listing
from games.common.qr_codes import scannable
from games.models import Fixture
from games.tournaments import cuts, drawing, layouts, next_step, shown
from games.tournaments.next_step import Progress
from games.tournaments.overview import Round, Table
from games.tournaments.views import people
from games.tournaments.views.common import tournament_in

Context = dict[str, Any]

SECONDS_UNCHANGED = 30  # A room can close or be deleted with no change to the club's `revision`.


def page(visit: Visit, pk: int, **_path: Any) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    edition = f"{visit.club.revision}.{time.time() // SECONDS_UNCHANGED:.0f}"
    if visit.request.GET.get("seen") == edition:
        return HttpResponse(status=204)
    progress = Progress(tournament)
    step, latest = progress.step, progress.latest
    if step == next_step.SEND:  # After a refusal, the draft keeps the judges whom she picked.
        with_chosen_judges(visit, progress, _upcoming(progress).tables)
    context = shown.summary(progress) | scannable(visit.request, tournament.get_absolute_url())
    context |= {
        "edition": edition,
        "step": step,
        "step_template": f"tournaments/steps/{step}.html",
        "rounds": progress.rounds,
        "current": latest if step == next_step.PLAY else progress.upcoming,
        "latest": latest,
        **people.waiting(progress),
        "players": len(progress.players),
        "judges": progress.judges,
    }
    return visit.show("tournaments/desk.html", context | STEPS.get(step, lambda _progress: {})(progress))


def with_chosen_judges(visit: Visit, progress: Progress, tables: Iterable[Table]) -> list[Fixture]:
    """Sets the posted judges, unsaved. Any value but a judge's id leaves the table to the organiser who seats it."""
    posted, judges = visit.request.POST, {str(judge.pk): judge for judge in progress.judges}
    fixtures = [table.fixture for table in tables if f"judge_{table.fixture.pk}" in posted]
    for fixture in fixtures:
        fixture.judge = judges.get(posted.get(f"judge_{fixture.pk}", ""))
    return fixtures


def _upcoming(progress: Progress) -> Round:
    assert progress.upcoming is not None
    return progress.upcoming


def _names(progress: Progress, members: list[int]) -> str:
    return listing(map(progress.name_of, members))


def _layout_in_words(one: Round, layout: layouts.Layout) -> str:
    tables = (
        ngettext("{n} table of {size} ({board})", "{n} tables of {size} ({board})", count).format(
            n=count, size=size, board=boards.title(layouts.board_for(one.row.board, size))
        )
        for size, count in Counter(layout.sizes).items()
    )
    byes = ngettext("{n} sits out", "{n} sit out", layout.byes).format(n=layout.byes)
    return " · ".join([*tables, *([byes] if layout.byes else [])])


def _draw(progress: Progress) -> Context:
    one, tournament = _upcoming(progress), progress.tournament
    possible, stage = drawing.possible_layouts(progress, one), one.row.stage
    standings = progress.standings[stage]
    return {
        "field": len(progress.field(stage)),
        "layouts": [(shrinks, _layout_in_words(one, layout), layout.byes) for shrinks, layout in possible.items()],
        "shrinks": tournament.shrinks_boards if len(possible) > 1 else next(iter(possible), False),
        "byes_cost_points": any(layout.byes for layout in possible.values()) and not standings.ranking.by_average,
        "may_seat_by_standings": standings.places and any(len(layout.sizes) > 1 for layout in possible.values()),
        "may_take_cut_back": stage.cut and one.row.number == 1,
    }


def _send(progress: Progress) -> Context:
    one = _upcoming(progress)
    return {
        "tables": shown.tables(progress, one.tables),
        "bench": progress.named(progress.bench(one)),
        "not_apart": [_names(progress, list(pair)) for pair in drawing.not_apart(progress, one)],
    }


def _play(progress: Progress) -> Context:
    latest = progress.latest
    assert latest is not None
    return {
        "earlier": shown.tables(progress, [table for table in progress.unsettled if table.fixture.round != latest.row]),
        "tables": shown.tables(progress, latest.tables),
        "done": sum(table.is_settled for table in latest.tables),
        "bench": progress.named(progress.bench(latest)),
        "may_swap": any(table.is_unplayed and not table.is_settled for table in latest.tables),
        "doubt": progress.doubt if latest.is_unplayed else None,
    }


def _cut(progress: Progress) -> Context:
    stage = _upcoming(progress).row.stage
    line = cuts.line_into(stage, progress, progress.standings)
    return {
        "stage": stage,
        "rule": shown.cut_in_words(stage),
        "line": line,
        "sure": progress.named(line.sure),
        "level": progress.named(line.level),
        "passed_over": _names(progress, line.passed_over),
        "tie": cuts.tie_in_words(progress, line.sure, line.tied, line.settled_by),
    }


def _doubt(progress: Progress) -> Context:
    assert progress.doubt is not None
    stage, line, now_in, now_out = progress.doubt
    return {
        "stage": stage,
        "line": line,
        "now_in": _names(progress, now_in),
        "now_out": _names(progress, now_out),
        "level": _names(progress, line.level),
        "may_cut_again": all(one.is_unplayed for one in progress.rounds_from(stage)),
    }


def _finish(progress: Progress) -> Context:
    *_earlier, last = progress.standings.values()
    return {"sharing_first": sum(place.rank == 1 for place in last.places)}


STEPS: dict[str, Callable[[Progress], Context]] = {
    next_step.DRAW: _draw,
    next_step.SEND: _send,
    next_step.PLAY: _play,
    next_step.CUT: _cut,
    next_step.DOUBT: _doubt,
    next_step.FINISH: _finish,
}
