"""Points, derived each time from finished line-ups, so that an undone ending takes its points back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils.translation import gettext

from games.clubs import ledger
from games.clubs.models import Foul, Season
from games.clubs.scoring import COUNTED, DEFAULT, TIMES, Points, Tally, as_points, counts_in, in_full
from games.engine.abilities import Role
from games.engine.flow.victory import ABANDONED, GOOD, WOLVES
from games.engine.roles import ROLES
from games.models import Appearance, Match, Player, Room
from games.records import spreadsheet
from games.wording.names import shown_name

WIN, RARE_WIN, MVP = (DEFAULT[key] // 2 for key in ("good_win", "third_win", "mvp"))
COUNTS = {
    "games": Count("pk"),
    "wins": Count("pk", filter=Q(won=True)),
    "rare_wins": Count("pk", filter=Q(won=True) & ~Q(side__in=(GOOD, WOLVES))),
    "mvps": Count("pk", filter=Q(number=F("match__mvp"))),
}


@dataclass
class Score:
    """What some games add up to for one person."""

    games: int = 0
    wins: int = 0
    rare_wins: int = 0  # Those of its wins that were alone or with a third party.
    mvps: int = 0
    # In halves, what deductions and a club's own scoring change about the usual points. It has no annotation, which
    # keeps it out of the fields: programs written against release 1.0.0 unpack exactly four.
    adjustment = 0

    def add(self, counts: Mapping[str, Any]) -> "Score":
        for name in COUNTS:
            setattr(self, name, getattr(self, name) + counts[name])
        return self

    def add_game(self, tally: Tally) -> None:
        usual = Score(tally.games, tally.wins, tally.times("third_win"), tally.times("mvp"))
        self.add(vars(usual))
        self.adjustment += tally.halves - usual.halves

    @property
    def halves(self) -> int:
        return 2 * (WIN * (self.wins - self.rare_wins) + RARE_WIN * self.rare_wins + MVP * self.mvps) + self.adjustment

    @property
    def points(self) -> Points:
        return as_points(self.halves)

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


class Standing(NamedTuple):
    rank: int
    name: str
    player_id: int | None
    score: Score


class Row(NamedTuple):
    """One person's line of a room's scoreboard."""

    rank: int
    latest: Appearance  # His latest game that counts. It gives the row its name, and stands for it in a form.
    person_id: int | None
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
    """A game that its player has erased has neither a name nor a person."""
    return counted().filter(match__room=room).exclude(name="", person=None).select_related("person")


def rows(room: Room) -> list[Row]:
    """Each person under the name that he last played with. Equal points share a rank."""
    results = ledger.results(_on_scoreboard(room).order_by("-pk"))
    # A result with no person is that of whoever has its device or, with no phone, its name.
    known = {e.player_id or e.name: e.person.root_id for e, _tally, _fouls in reversed(results) if e.person}
    people: dict[object, Row] = {}
    for result in results:
        entry, reached_by = result.entry, result.entry.player_id or result.entry.name
        whose = entry.person.root_id if entry.person else known.get(reached_by)
        row = people.setdefault(whose or (reached_by,), Row(0, entry, whose, Score(), []))
        row.score.add_game(result.tally)
        row.results.append(result)
    table = list(people.values())
    table.sort(key=lambda row: (-row.score.points, -row.score.wins, row.score.games, row.latest.name))
    points = [row.score.points for row in table]
    return [row._replace(rank=points.index(row.score.points) + 1) for row in table]


def standings(room: Room) -> list[Standing]:
    return [Standing(row.rank, row.name, row.latest.player_id, row.score) for row in rows(room)]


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


def in_record_of(player: Player) -> Q:
    return Q(player=player) | Q(played_on=player)


def total_of(player: Player) -> Score:
    return Score().add(counted().filter(in_record_of(player)).aggregate(**COUNTS))


def record_of(player: Player) -> Record:
    """Each game is scored as its club scores it. Only the total's points are shown, so only it has the deductions."""
    total = Score()
    camps = {GOOD: Score(), WOLVES: Score(), "": Score()}
    cards: defaultdict[str, Score] = defaultdict(Score)
    entries = counted().filter(in_record_of(player))
    groups = entries.values("side", "card", season=F("match__club_game__season"))
    rows = list(groups.annotate(**{name: Sum(times) for name, times in TIMES.items()}))
    scorings = dict(Season.objects.filter(pk__in={row["season"] for row in rows}).values_list("pk", "scoring"))
    for row in rows:
        tally = Tally(counts_in(row), 0, in_full(scorings.get(row["season"], {})))
        for score in (total, camps.get(row["side"], camps[""]), cards[row["card"]]):
            score.add_game(tally)
    total.adjustment -= Foul.objects.filter(entry__in=entries).aggregate(halves=Sum("halves", default=0))["halves"]
    names = (gettext("Good camp"), gettext("Wolf camp"), gettext("Third party"))
    return Record(
        total,
        [(name, score) for name, score in zip(names, camps.values(), strict=True) if score.games],
        [(ROLES[key], cards[key]) for key in sorted(cards, key=lambda key: (-cards[key].games, key))],
    )


def finished_games(player: Player) -> QuerySet[Appearance]:
    return Appearance.objects.filter(in_record_of(player), match__ending__isnull=False)


def as_csv(table: Iterable[Standing]) -> bytes:
    headings = [gettext("Rank"), gettext("Name"), gettext("Points"), gettext("Games"), gettext("Wins"), gettext("MVP")]
    lines = (
        [rank, spreadsheet.as_text(name), score.points, score.games, score.wins, score.mvps]
        for rank, name, _player, score in table
    )
    return spreadsheet.as_file(headings, lines)
