"""Each player's points in each game, line by line, worked out from what is stored."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext

from games.common.names import shown_name
from games.engine.abilities import Role
from games.engine.roles import ROLES
from games.models import Amendment, Appearance, ClubGame, Foul, Match, Member, Person, Room, Season, Seat
from games.scoring.point_rules import TIMES, Tally, in_full

# An appearance's scoring is its tournament's, or else its season's. It is null for a game in neither.
SCORING = Coalesce("match__club_game__fixture__round__stage__tournament__scoring", "match__club_game__season__scoring")
CREDITED = Coalesce("person__merged_into", "person")  # Whom an appearance credits, once merged people count as one.
AT_STAKE = Q(has_counted=True) | Q(match__ending__isnull=True)  # The club games that have points, or may yet.
LEFT_AFTER = timedelta(hours=1)  # A live game idle for this long no longer blocks its players from another game.


def club_game(match: Match) -> ClubGame | None:
    return ClubGame.objects.filter(match=match).select_related("club", "season").first()


def earlier_results() -> QuerySet[Amendment]:
    """The amendments that hold a result which could be put back, with its players. See `rulings.result_of`."""
    return Amendment.objects.filter(data__result__has_key="seats")


def during(season: Season) -> Exists:
    """Filters appearances to this season. It is a subquery because, with a join, SQLite scans the season's games."""
    return Exists(ClubGame.objects.filter(match=OuterRef("match"), season=season))


def whose(person_id: int) -> Q:
    """Matches the seats or appearances of this person, and of those who were merged into him."""
    return Q(person=person_id) | Q(person__merged_into=person_id)


def of_person(person_id: int) -> QuerySet[Appearance]:
    """This person's appearances, with those of the people who were merged into him."""
    from_people = Q(pk=person_id) | Q(merged_into=person_id)
    return Appearance.objects.filter(person__in=Person.objects.filter(from_people))


class Result(NamedTuple):
    """One seat of one finished game, and what it would earn if the game counts."""

    entry: Appearance
    tally: Tally
    fouls: list[Foul]

    @property
    def counts(self) -> bool:
        return self.entry.won is not None and not self.entry.match.is_struck

    @property
    def card(self) -> type[Role]:
        return ROLES[(self.entry.match.ending or {})["cards"][self.entry.number - 1]]


def fouls_by_entry(entries: QuerySet[Appearance]) -> defaultdict[int, list[Foul]]:
    fouls = defaultdict(list)
    for foul in Foul.objects.filter(entry__in=entries.values("pk")):
        fouls[foul.entry_id].append(foul)
    return fouls


def results(entries: QuerySet[Appearance], scoring: Mapping[str, int] | None = None) -> list[Result]:
    """The results of `entries`, in order. With no `scoring`, each game has its own or else the default."""
    fouls, found = fouls_by_entry(entries), []
    for entry in entries.select_related("match").annotate(**TIMES, scoring=SCORING):
        used, own = in_full(entry.scoring or {} if scoring is None else scoring), fouls[entry.pk]
        found.append(Result(entry, Tally.of(vars(entry), used, (foul.halves for foul in own)), own))
    return found


def playing_now() -> QuerySet[Appearance]:
    """The seats of every club's live games."""
    is_active = Q(match__room__active_at__gt=timezone.now() - LEFT_AFTER)
    return Appearance.objects.filter(is_active, match__ending__isnull=True, match__club_game__isnull=False)


def with_result(games: QuerySet[ClubGame]) -> QuerySet[ClubGame]:
    """The games that earn points."""
    return games.filter(is_out=False, match__is_struck=False, match__lineup__number=1, match__lineup__won__isnull=False)


def counted_games(room: Room) -> int:
    return ClubGame.objects.filter(match__room=room, has_counted=True, is_out=False).count()


def name_of(person_id: int) -> str:
    """A person's name on the roster, or else the name that he last played or sat under."""
    named = (Member.objects, Appearance.objects.order_by("-pk"), Seat.objects)
    names = (name for rows in named for name in rows.filter(person=person_id).values_list("name", flat=True)[:1])
    return shown_name(next(names, gettext("a former guest")))
