"""The wall page, for a TV or a printer. It shows no room code and no secret."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.common import narration
from games.common.qr_codes import scannable
from games.common.snapshot import snapshot
from games.engine.step_names import StepName
from games.models import Room
from games.room.loaded_room import reading
from games.tournaments import shown
from games.tournaments.next_step import Progress
from games.tournaments.views.common import tournament_at


@require_safe
def page(request: HttpRequest, token: str) -> HttpResponse:
    with snapshot():
        progress = Progress(tournament_at(token))
        context, latest = shown.summary(progress), progress.latest
        is_showing_round = latest and not context["is_over"]
        tables = shown.tables(progress, latest.tables) if latest and is_showing_round else []
        bench = progress.bench(latest) if latest and is_showing_round and not latest.is_settled else []
        context |= {"round": is_showing_round and latest, "bench": narration.listing(map(progress.name_of, bench))}
        context["checked_in"] = [] if latest else [name for _pk, name in progress.named(progress.players)]
    # A live game is read under its room's lock, which must not be taken inside an older snapshot.
    context["tables"] = [
        one._replace(state=_hour_at(one.table.room) or one.state) if one.table.is_live else one for one in tables
    ]
    return render(request, "tournaments/wall.html", context | scannable(request, context["base"]))


def _hour_at(room: Room | None) -> str:
    """The night or day that everybody at the table can see."""
    with suppress(Room.DoesNotExist), reading(room.code if room else "") as scene:
        if (
            scene.is_live
            and scene.running.broken_at is None
            and (public := scene.game.public).step is not StepName.DEAL
        ):
            return narration.when(public.round, public.dark)
    return ""
