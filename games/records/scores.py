"""Points, derived each time from finished line-ups, so that an undone ending takes its points back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils.translation import gettext

from games.clubs import ledger, totals
from games.clubs.scoring import COUNTED, DEFAULT, Points, Tally, as_points
from games.engine.abilities import Role
from games.engine.flow.victory import ABANDONED, GOOD, WOLVES
from games.engine.roles import ROLES
from games.models import Appearance, Match, Player, Room, Seat
from games.records import spreadsheet
from games.state import notes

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


class Record(NamedTuple):
    total: Score
    camps: list[tuple[str, Score]]
    roles: list[tuple[type[Role], Score]]


def counted() -> QuerySet[Appearance]:
    return Appearance.objects.filter(COUNTED).order_by()


def counts(match: Match) -> bool:
    """Whether a finished game earns points."""
    return not (match.practice or match.is_struck or (match.ending or {})["winner"] == ABANDONED)


def rows(room: Room) -> list[Row]:
    """Each person under the name that he last played with. Equal points share a rank."""
    entries = counted().filter(match__room=room).exclude(name="").select_related("person").order_by("-pk")
    results = ledger.results(entries, room.club)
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
    return [Standing(row.rank, row.latest.name, row.latest.player_id, row.score) for row in rows(room)]


def merges(room: Room) -> list[tuple[Appearance, str]]:
    """Each merge that the room's judge can undo: a game of the merged person, and the name that he counts for."""
    entries = counted().filter(match__room=room).exclude(name="").select_related("person").order_by("pk")
    if not room.people.exclude(merged_into=None).exists():
        return []
    latest = {entry.person: entry for entry in entries if entry.person}
    names = {person.pk: entry.name for person, entry in latest.items()}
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
    total = Score()
    camps = {GOOD: Score(), WOLVES: Score(), "": Score()}
    cards: defaultdict[str, Score] = defaultdict(Score)
    for row in counted().filter(in_record_of(player)).values("side", "card").annotate(**COUNTS):
        for score in (total, camps.get(row["side"], camps[""]), cards[row["card"]]):
            score.add(row)
    names = (gettext("Good camp"), gettext("Wolf camp"), gettext("Third party"))
    return Record(
        total,
        [(name, score) for name, score in zip(names, camps.values(), strict=True) if score.games],
        [(ROLES[key], cards[key]) for key in sorted(cards, key=lambda key: (-cards[key].games, key))],
    )


def points_of(entry: Appearance) -> Points:
    won, is_rare = bool(entry.won), entry.side not in (GOOD, WOLVES)
    return Score(1, won, won and is_rare, entry.number == entry.match.mvp).points


def finished_games(player: Player) -> QuerySet[Appearance]:
    return Appearance.objects.filter(in_record_of(player), match__ending__isnull=False)


@transaction.atomic
def erase(player: Player) -> None:
    """Takes a person's name off his finished games. The games stay, since they are other people's too.

    Those that were played on another device only leave this one's record, so that moving a seat erases nobody.
    """
    credited = finished_games(player).exclude(played_on=None).exclude(played_on=player)
    credited.update(player=F("played_on"))
    for entry in finished_games(player).filter(match__room__match=F("match")).select_related("match"):
        his = Q(person=entry.person_id) if entry.person_id else Q(player=player)
        Seat.objects.filter(his, room=entry.match.room_id).update(erased_number=entry.number)
    notes.erase(player, finished_games(player))
    members = totals.members_behind(finished_games(player))
    finished_games(player).update(person=None, player=None, played_on=None, name="")
    totals.recount(members)


def as_csv(table: Iterable[Standing]) -> bytes:
    headings = [gettext("Rank"), gettext("Name"), gettext("Points"), gettext("Games"), gettext("Wins"), gettext("MVP")]
    lines = (
        [rank, spreadsheet.as_text(name), score.points, score.games, score.wins, score.mvps]
        for rank, name, _player, score in table
    )
    return spreadsheet.as_file(headings, lines)
