"""An organiser's form for a season: its name, days, scoring and teams."""

from datetime import timedelta

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext

from games.clubs import schemes, seasons
from games.clubs.forms import SeasonForm, season_data
from games.clubs.views import teams
from games.clubs.views.visit import Visit
from games.common import edits
from games.common.fields import cleaned
from games.common.refusals import MissingError
from games.engine.words import _
from games.models import Club, Season


def _season(club: Club, pk: int | None) -> Season:
    """The season with this `pk`, or with None an unsaved next season that copies the latest season's scheme."""
    if pk is not None:
        if season := club.seasons.filter(pk=pk).first():
            return season
        raise MissingError(_("This season has been deleted."))
    latest, name = club.seasons.all()[0], gettext("Season {n}").format(n=club.seasons.count() + 1)
    after_latest = latest.last_day + timedelta(days=1) if latest.last_day else latest.first_day
    first_day = max(club.today, after_latest)
    return Season(
        club=club, name=name, first_day=first_day, scoring=latest.scoring, ranking=latest.ranking, teams=latest.teams
    )


def page(visit: Visit, pk: int | None = None, **warning: object) -> HttpResponse:
    visit.need_organiser()
    season = _season(visit.club, pk)
    initial = season_data(season)
    fields = schemes.fields_of(edits.applied(visit.request.POST, initial).dict())
    ending = None if pk else seasons.cut_short_by(season)
    return visit.page("season", season=season, initial=initial if pk else {}, ending=ending, **fields, **warning)


def save(visit: Visit, pk: int | None = None) -> HttpResponse:
    """Saves a season. If new scoring would rescore played games, the organiser must confirm it first."""
    season = _season(visit.club, pk)
    form = cleaned(SeasonForm, edits.applied(visit.request.POST, season_data(season)))
    if pk is None and (made := visit.club.seasons.filter(name=form["title"], first_day=form["first_day"]).first()):
        return _standings(made)  # A second tap.
    season.name, season.first_day, season.last_day = form["title"], form["first_day"], form["last_day"]
    seasons.check(season)
    if pk and (warning := schemes.rescoring(season, form["scoring"], season.games.all(), visit.request.POST)):
        return page(visit, pk, **warning)
    season.scoring, season.ranking = form["scoring"], form["ranking"]
    seasons.save(season, visit.by)
    return _standings(season)


def _standings(season: Season) -> HttpResponse:
    return redirect(f"{season.club.get_absolute_url()}?season={season.pk}")


def delete(visit: Visit, pk: int) -> HttpResponse:
    seasons.delete(_season(visit.club, pk), visit.by)
    return redirect(visit.club)


def teams_page(visit: Visit, pk: int) -> HttpResponse:
    season = _season(visit.club, pk)
    return teams.page(visit, season, reverse("club_save_teams", args=[visit.club.key, pk]))


def save_teams(visit: Visit, pk: int) -> HttpResponse:
    teams.save(visit, _season(visit.club, pk))
    return redirect("club_teams", visit.club.key, pk)
