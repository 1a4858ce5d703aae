"""Points, derived each time from finished line-ups, so that an undone ending takes its points back."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F, Q, QuerySet, Sum
from django.utils.translation import gettext

from games.common.names import shown_name
from games.common.narration import winner_line
from games.engine.abilities import Role
from games.engine.flow.victory import ABANDONED, GOOD, WOLVES
from games.engine.roles import ROLES
from games.models import Appearance, Device, Foul, Match, Room, Season
from games.scoring import ledger, spreadsheet
from games.scoring.items import COUNTED, TIMES, Points, Tally, as_points, counts_in, in_full


@dataclass
class Score:
    """What some games add up to for one person."""

    games: int = 0
    wins: int = 0
    mvps: int = 0
    halves: int = 0

    def add(self, tally: Tally) -> None:
        self.games += tally.games
        self.wins += tally.wins
        self.mvps += tally.times("mvp")
        self.halves += tally.halves

    @property
    def points(self) -> Points:
        return as_points(self.halves)

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


class Row(NamedTuple):
    """One person's line of a room's scoreboard."""

    rank: int
    latest: Appearance  # The person's latest counted game. It gives the row its name, and its id in forms.
    score: Score
    results: list[ledger.Result]  # The games that make the score, the latest first.

    @property
    def name(self) -> str:
        return shown_name(self.latest.name)


class Record(NamedTuple):
    total: Score
    camps: list[tuple[str, Score]]
    roles: list[tuple[type[Role], Score]]


def counted() -> QuerySet[Appearance]:
    return Appearance.objects.filter(COUNTED).order_by()


def counts(match: Match) -> bool:
    """Whether a finished game earns points."""
    return not (match.practice or match.is_struck or (match.ending or {})["winner"] == ABANDONED)


def _on_scoreboard(room: Room) -> QuerySet[Appearance]:
    """The room's counted appearances, except those that a player has erased, which have no person."""
    return counted().filter(match__room=room).exclude(person=None).select_related("person")


def rows(room: Room) -> list[Row]:
    """A room's scoreboard, with each person under the name that he last played with. Equal points share a rank."""
    people: dict[int, Row] = {}
    for result in ledger.results(_on_scoreboard(room).order_by("-pk")):
        assert result.entry.person is not None
        row = people.setdefault(result.entry.person.root_id, Row(0, result.entry, Score(), []))
        row.score.add(result.tally)
        row.results.append(result)
    table = list(people.values())
    table.sort(key=lambda row: (-row.score.points, -row.score.wins, row.score.games, row.latest.name))
    points = [row.score.points for row in table]
    return [row._replace(rank=points.index(row.score.points) + 1) for row in table]


def merges(room: Room) -> list[tuple[Appearance, str]]:
    """Each merge that the room's judge can undo: a game of the merged person, and the name that he counts for."""
    entries = _on_scoreboard(room).order_by("pk")
    if not room.people.exclude(merged_into=None).exists():
        return []
    latest = {entry.person: entry for entry in entries if entry.person}
    names = {person.pk: shown_name(entry.name) for person, entry in latest.items()}
    return [
        (entry, names[person.root_id])
        for person, entry in latest.items()
        if person.room_id == room.pk and person.merged_into_id in names
    ]


def in_record_of(device: Device) -> Q:
    return Q(device=device) | Q(played_on=device)


def record_of(device: Device) -> Record:
    """A device's record, scored by each game's season. Only `total` has deductions, since only its points are shown."""
    total = Score()
    camps = {GOOD: Score(), WOLVES: Score(), "": Score()}
    cards: defaultdict[str, Score] = defaultdict(Score)
    entries = counted().filter(in_record_of(device))
    groups = entries.values("side", "card", season=F("match__club_game__season"))
    rows = list(groups.annotate(**{name: Sum(times) for name, times in TIMES.items()}))
    scorings = dict(Season.objects.filter(pk__in={row["season"] for row in rows}).values_list("pk", "scoring"))
    for row in rows:
        tally = Tally(counts_in(row), 0, in_full(scorings.get(row["season"], {})))
        for score in (total, camps.get(row["side"], camps[""]), cards[row["card"]]):
            score.add(tally)
    total.halves -= Foul.objects.filter(entry__in=entries).aggregate(halves=Sum("halves", default=0))["halves"]
    names = (gettext("Good camp"), gettext("Wolf camp"), gettext("Third party"))
    return Record(
        total,
        [(name, score) for name, score in zip(names, camps.values(), strict=True) if score.games],
        [(ROLES[key], cards[key]) for key in sorted(cards, key=lambda key: (-cards[key].games, key))],
    )


def finished_games(device: Device) -> QuerySet[Appearance]:
    return Appearance.objects.filter(in_record_of(device), match__ending__isnull=False)


def as_csv(table: Iterable[Row]) -> bytes:
    headings = [gettext("Rank"), gettext("Name"), gettext("Points"), gettext("Games"), gettext("Wins"), gettext("MVP")]
    lines = (
        [row.rank, spreadsheet.as_text(row.name), row.score.points, row.score.games, row.score.wins, row.score.mvps]
        for row in table
    )
    return spreadsheet.as_file(headings, lines)


def summary(match: Match) -> dict[str, object]:
    return {"match": match, "result": winner_line((match.ending or {})["winner"]), "counts": counts(match)}
