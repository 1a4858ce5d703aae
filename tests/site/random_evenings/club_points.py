"""A club's points change only with a new game or an amendment. It is checked around every tap and every move."""

from typing import NamedTuple

from django.db.models import Max, Q

from games.clubs import standings
from games.models import Amendment, Club


class Books(NamedTuple):
    points: dict  # By season and member.
    finishes: set  # Each game that has a result, with the moment at which it ended.
    latest_amendment: int


def books():
    return {club.pk: _books_of(club) for club in Club.objects.all()}


def _books_of(club):
    places = ((season, place) for season in club.seasons.all() for place in standings.of_season(season).places)
    points = {(season.pk, place.member_id): (place.score.games, place.score.points) for season, place in places}
    finished = club.games.filter(match__lineup__number=1, match__lineup__won__isnull=False)
    record = Amendment.objects.filter(Q(club=club) | Q(match__club_game__club=club))
    latest = record.aggregate(pk=Max("pk", default=0))["pk"]
    return Books(points, set(finished.values_list("match", "match__finished_at")), latest)


def changes(before, after):
    """Why each club's points have changed: by a game, by an amendment, or for no reason that is on record."""
    for old, new in ((before[pk], after[pk]) for pk in before.keys() & after.keys()):
        if old.points != new.points:
            if new.latest_amendment > old.latest_amendment:
                yield "an amendment"
            else:
                yield "a game" if new.finishes > old.finishes else None
