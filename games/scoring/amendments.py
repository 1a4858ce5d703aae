"""The only two ways in which a club's points change: a game finishes, or an amendment is put on record.

Both hold the club's lock and recount its totals. `by` is an organiser's name, or blank for the game's judge.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import Q, QuerySet

from games.engine.words import RefusedError, _
from games.models import Amendment, Club, ClubGame, Match, Member, Season
from games.scoring import ledger, totals

MOST_AMENDMENTS = 300  # Per game and per amender, so that a judge cannot use up the organisers' share.
# Irreversible: a lapsed foul returns only with its result, an erased name never.
FINAL = ("lapsed", "forgotten", "guest_forgotten")


def lock_game(match: Match) -> ClubGame | None:
    """Locks the match's club, if it has a club, and returns its `ClubGame` as reread under that lock."""
    if game := ledger.club_game(match):
        Club.lock(game.club_id)
    return game and ledger.club_game(match)


@contextmanager
def finishing(match: Match) -> Iterator[None]:
    """Wraps storing the results of a game that has just been played to its end."""
    game = lock_game(match)
    yield
    if game:
        ClubGame.objects.filter(pk=game.pk).update(has_counted=True)
        if game.season:
            totals.recount(game.season, list(totals.members_behind(match.lineup.all())))


@contextmanager
def amending(amendment: Amendment, members: Collection[Member] | None = None) -> Iterator[None]:
    """Wraps a change, which may add to the amendment's `data`, and then saves the amendment.

    A match's amendment recounts its players' totals. A club's recounts `members` (default: all) in every season.
    """
    match, club = amendment.match, amendment.club
    if club:
        Club.lock(club.pk)
    game = match and lock_game(match)
    if match and match.amendments.filter(by=amendment.by).count() >= MOST_AMENDMENTS:
        raise RefusedError(_("A game can be amended {n} times."), n=MOST_AMENDMENTS)
    players_before = list(totals.members_behind(game.match.lineup.all())) if game else []
    yield
    amendment.save()
    if match and game:
        if amendment.by and match.ending is not None:
            ClubGame.objects.filter(pk=game.pk).update(is_sealed=True)  # A judge cannot overrule an organiser.
        # Mending a game's day can move it to another season.
        seasons = Season.objects.filter(
            Q(pk=game.season_id) | Q(pk__in=ClubGame.objects.filter(pk=game.pk).values("season"))
        )
        for season in seasons if game.has_counted else ():
            totals.recount(season, {*players_before, *totals.members_behind(match.lineup.all())})
    elif club:
        concerned = list(club.members.all()) if members is None else members
        for season in club.seasons.all() if concerned else ():
            totals.recount(season, concerned)


def of_club(club: Club) -> QuerySet[Amendment]:
    """The club's amendments, latest first, without a live game's fouls, which could show who woke at night."""
    is_public = Q(match__ending__isnull=False) | Q(what="reopened")
    of_games = Q(match__in=club.games.values("match")) & is_public
    return Amendment.objects.filter(Q(club=club) | of_games).order_by("-pk")


def is_reversible(amendment: Amendment) -> bool:
    lacks_result = amendment.what in ("reopened", "result_restored") and not amendment.data.get("result")
    return not (amendment.what in FINAL or amendment.is_reversed or lacks_result)
