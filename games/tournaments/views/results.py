"""A tournament's results for anyone with its link: a player's figures, the picture and the spreadsheet."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.clubs import figures, games_csv, pictures
from games.clubs.views.results import member_of
from games.common.snapshot import snapshot
from games.debrief import keepsakes
from games.scoring import ledger, totals
from games.scoring.point_rules import Tally, in_full
from games.scoring.spreadsheet import download
from games.tournaments import shown
from games.tournaments.next_step import Progress
from games.tournaments.overview import games_of
from games.tournaments.views.common import tournament_at


@require_safe
@snapshot()
def member(request: HttpRequest, token: str, pk: int) -> HttpResponse:
    tournament = tournament_at(token)
    club, scoring = tournament.club, in_full(tournament.scoring)
    found = club.members.get(person=member_of(club, pk).person.root_id)
    entries = ledger.of_person(found.person_id).filter(match__club_game__in=games_of(tournament))
    if not entries.exists():  # The link is the tournament's, so it shows nobody else on the roster.
        raise Http404
    tally = totals.tallies(entries, scoring).get(found.person_id, Tally({}, scoring))
    context = figures.of(club, entries, tally, request.GET.get("page")) | {"member": found, "tournament": tournament}
    return render(request, "tournaments/member.html", context)


@require_safe
@snapshot()
def picture(request: HttpRequest, token: str) -> HttpResponse:
    tournament = tournament_at(token)
    summary = shown.summary(Progress(tournament))
    last, *earlier = summary["stages"]
    more = []
    for one in earlier:
        more.append({"kind": "heading", "text": one.stage.name})
        more += keepsakes.standings_table(gettext("Name"), one.standings.places, one.standings.ranking.by_average)
    lines = [f"{tournament.club.name} · {tournament.day}", last.stage.name]
    return pictures.page(
        request, tournament.name, lines, last.standings, summary["base"], with_podium=summary["is_over"], more=more
    )


@require_safe
@snapshot()
def spreadsheet(request: HttpRequest, token: str) -> HttpResponse:
    tournament = tournament_at(token)
    content = games_csv.as_csv(tournament.club, games_of(tournament), tournament.scoring)
    return download(content, f"werewolf-event-{tournament.day:%Y%m%d}.csv")
