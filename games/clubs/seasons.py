"""Starting, changing and deleting a club's seasons, and which season each game is in.

A game joins the latest season that covers its day, and stays there for as long as that season covers it.
A tournament's games all go by the tournament's day, or are in no season.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from django.db.models import QuerySet

from games.engine.words import RefusedError, _
from games.models import Amendment, Club, ClubGame, Match, Season
from games.scoring.amendments import amending
from games.scoring.ledger import AT_STAKE
from games.scoring.point_rules import in_full
from games.scoring.ranking import Ranking

MOST_SEASONS = 100
A_DAY = timedelta(days=1)
CHANGED_SINCE = _("That has been changed again since. Reverse the later change first.")
Stored = dict[str, Any]


def current(club: Club) -> Season:
    """The latest season to have begun, or the earliest if none has. A club always has a season."""
    seasons = list(club.seasons.all())
    return next((season for season in seasons if season.first_day <= club.today), seasons[-1])


def covering(seasons: Iterable[Season], day: date | None, preferred: int | None = None) -> int | None:
    """The id of the season for a game on this day. `seasons` are in their usual order, the latest first."""
    fitting = [season.pk for season in seasons if day and season.covers(day)]
    return preferred if preferred in fitting else next(iter(fitting), None)


def claim_games(club: Club, matches: Iterable[Match], preferred: Mapping[int, int | None] | None = None) -> None:
    """Makes these matches the club's, except practice games. `preferred` maps match ids to season ids."""
    Club.lock(club.pk)
    calendar = list(club.seasons.all())
    for match in matches:
        if not match.practice:
            record = match.amendments
            club.games.create(
                match=match,
                season_id=covering(calendar, club.day_of(match.started_at), (preferred or {}).get(match.pk)),
                has_counted=match.lineup.exclude(won=None).exists() or record.filter(data__has_key="result").exists(),
                is_sealed=record.exclude(by="").exists(),
            )


def refile(club: Club, games: QuerySet[ClubGame], preferred: Mapping[int, int | None] | None = None) -> None:
    """Puts each game in its season. `preferred` maps match ids to season ids. The caller recounts the totals."""
    calendar, arrivals = list(club.seasons.all()), defaultdict(list)
    of_tournament = (f"fixture__round__stage__tournament__{name}" for name in ("day", "in_season"))
    rows = games.filter(is_out=False).values_list("match", "match__started_at", "season", *of_tournament)
    for match_id, started_at, old, its_day, in_season in rows:
        day = club.day_of(started_at) if its_day is None else its_day if in_season else None
        if (new := covering(calendar, day, (preferred or {}).get(match_id, old))) != old:
            arrivals[new].append(match_id)
    for season_id, match_ids in arrivals.items():
        club.games.filter(match__in=match_ids).update(season=season_id)


def cut_short_by(season: Season) -> Season | None:
    """The open-ended season that saving `season` would end, if any."""
    open_ended = season.club.seasons.exclude(pk=season.pk).filter(last_day=None)
    return open_ended.filter(first_day__lt=season.first_day + (timedelta() if season.pk else A_DAY)).first()


def check(season: Season) -> None:
    others = season.club.seasons.exclude(pk=season.pk)
    if others.count() >= MOST_SEASONS:
        raise RefusedError(_("A club can have {n} seasons. Delete one first."), n=MOST_SEASONS)
    if season.last_day and season.last_day < season.first_day:
        raise RefusedError(_("The last day is before the first."))
    ending = cut_short_by(season)
    _check_overlap(season, (other for other in others if other != ending))


def _check_overlap(season: Season, others: Iterable[Season]) -> None:
    for other in others:
        if other.first_day < (season.last_day or date.max) and season.first_day < (other.last_day or date.max):
            raise RefusedError(_("These days overlap the season {name}. Change the dates of one."), name=other.name)


def save(season: Season, by: str) -> None:
    check(season)
    club = season.club
    if _stored(season) == _calendar(club).get(str(season.pk)):
        return
    with _on_record(club, by) as amendment:
        if ending := cut_short_by(season):
            # A season that starts today starts from zero, so the previous season keeps the games played today.
            played_today = ending.games.filter(match__started_at__gte=club.start_of(club.today)).exists()
            keeps_the_day = season.first_day == club.today and played_today
            ending.last_day = season.first_day if keeps_the_day else max(ending.first_day, season.first_day - A_DAY)
            ending.save()
        season.save()
        amendment.data["season"] = str(season.pk)


def delete(season: Season, by: str) -> None:
    """Deletes a season. The season that ends where it begins, if any, takes over its days and so its games."""
    club = season.club
    before = club.seasons.exclude(pk=season.pk).filter(last_day__range=(season.first_day - A_DAY, season.first_day))
    with _on_record(club, by) as amendment:
        amendment.data |= {"season": str(season.pk), "teams": season.teams}
        if previous := before.first():
            previous.last_day = season.last_day
            previous.save()
        season.delete()


def reverse(club: Club, data: Mapping[str, Any], by: str) -> None:
    """Puts the seasons, and the games that moved, back as they were before the amendment with this data."""
    calendar = _calendar(club)
    # An amendment from an earlier release lacks the items that have been added since, and `_stored` fills them in.
    if any(calendar.get(pk) != (stored and _stored(Season(**stored))) for pk, stored in data["after"].items()):
        raise RefusedError(CHANGED_SINCE)
    with _on_record(club, by, dict(data["moved"])) as amendment:
        amendment.data["season"] = data["season"]
        for pk, stored in data["before"].items():
            if stored:
                fields = _stored(Season(**stored))
                club.seasons.update_or_create(
                    pk=int(pk), defaults=fields, create_defaults=fields | {"teams": data.get("teams", {})}
                )
            else:
                club.seasons.filter(pk=int(pk)).delete()
        seasons = list(club.seasons.all())
        for place, season in enumerate(seasons):
            _check_overlap(season, seasons[:place])


def _stored(season: Season) -> Stored:
    days = {"first_day": str(season.first_day), "last_day": season.last_day and str(season.last_day)}
    return {
        "name": season.name,
        **days,
        "scoring": in_full(season.scoring),
        "ranking": Ranking(**season.ranking).dump(),
    }


def _calendar(club: Club) -> dict[str, Stored]:
    return {str(season.pk): _stored(season) for season in club.seasons.all()}


@contextmanager
def _on_record(club: Club, by: str, preferred: Mapping[int, int | None] | None = None) -> Iterator[Amendment]:
    """Records a change of seasons as an amendment, and refiles the games. `preferred` maps match ids to seasons."""
    amendment = Amendment(club=club, by=by, what="season")
    with amending(amendment):
        before, was_in = _calendar(club), dict(club.games.filter(is_out=False).values_list("match", "season"))
        yield amendment
        after = _calendar(club)
        if not after:
            raise RefusedError(_("A club keeps at least one season."))
        refile(club, club.games.all(), preferred)
        now_in = club.games.filter(is_out=False).values_list("match", "season")
        moved = [(match_id, was_in[match_id]) for match_id, season_id in now_in if season_id != was_in[match_id]]
        changed = [pk for pk in before | after if before.get(pk) != after.get(pk)]
        amendment.data |= {
            "before": {pk: before.get(pk) for pk in changed},
            "after": {pk: after.get(pk) for pk in changed},
            "moved": moved,
            "games": club.games.filter(AT_STAKE, match__in=dict(moved)).count(),
        }
