"""Starting, changing and deleting a club's seasons."""

from datetime import date, timedelta

from games.clubs import totals
from games.clubs.ledger import during
from games.clubs.models import Club, Season
from games.engine.words import RefusedError, _
from games.models import Match

MOST_SEASONS = 100


def current(club: Club) -> Season:
    """The one that covers today, or else the latest to have begun. A club always has one."""
    seasons = list(club.seasons.all())
    return next((season for season in seasons if season.first_day <= club.today), seasons[-1])


def games_in(season: Season) -> int:
    counted = Match.objects.filter(room__club=season.club, is_struck=False, lineup__number=1, lineup__won__isnull=False)
    return counted.filter(during(season, "started_at")).count()


def cut_short_by(season: Season) -> Season | None:
    """The season with no last day that this one would bring to an end."""
    return season.club.seasons.exclude(pk=season.pk).filter(last_day=None, first_day__lt=season.first_day).first()


def check(season: Season) -> None:
    others = season.club.seasons.exclude(pk=season.pk)
    if others.count() >= MOST_SEASONS:
        raise RefusedError(_("A club can have {n} seasons. Delete one first."), n=MOST_SEASONS)
    if season.last_day and season.last_day < season.first_day:
        raise RefusedError(_("The last day is before the first."))
    ending = cut_short_by(season)
    for other in others:
        overlaps = other.first_day <= (season.last_day or date.max) and season.first_day <= (other.last_day or date.max)
        if overlaps and other != ending:
            raise RefusedError(_("These days overlap the season {name}. Change the dates of one."), name=other.name)


def save(season: Season) -> None:
    check(season)
    if ending := cut_short_by(season):
        ending.last_day = season.first_day - timedelta(days=1)
        ending.save()
        totals.recount_season(ending)
    had_these_days = Season.objects.filter(pk=season.pk, first_day=season.first_day, last_day=season.last_day).exists()
    season.save()
    if not had_these_days:
        totals.recount_season(season)


def delete(season: Season) -> None:
    """Its games stay, and count again in any season that comes to cover their days."""
    if season.club.seasons.count() == 1:
        raise RefusedError(_("A club keeps at least one season."))
    season.delete()
