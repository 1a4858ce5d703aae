"""Points, derived each time from finished line-ups, so that an undone ending takes its points back."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Case, Count, F, Max, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.utils.translation import gettext

from games.engine.abilities import Role
from games.engine.flow.victory import GOOD, WOLVES
from games.engine.roles import ROLES
from games.models import Appearance, Player, Room, Seat

WIN, RARE_WIN, MVP = 3, 5, 1
COUNTS = {
    "games": Count("pk"),
    "wins": Count("pk", filter=Q(won=True)),
    "rare_wins": Count("pk", filter=Q(won=True) & ~Q(side__in=(GOOD, WOLVES))),
    "mvps": Count("pk", filter=Q(number=F("match__mvp"))),
}
# Whose an appearance is, once merged people count as one. It is null in rows that an earlier release stored.
WHOSE = Coalesce("person__merged_into", "person")
# What a spreadsheet would run as a formula, or turn into a number or a date.
NOT_PLAIN_TEXT = re.compile(r"[=+\-@]|[\d(.$¥][\d\s.,:/%()eE+-]*$")


@dataclass
class Score:
    games: int = 0
    wins: int = 0
    rare_wins: int = 0  # Those of its wins that were alone or with a third party.
    mvps: int = 0

    def add(self, counts: Mapping[str, Any]) -> "Score":
        for name in COUNTS:
            setattr(self, name, getattr(self, name) + counts[name])
        return self

    @property
    def points(self) -> int:
        return WIN * (self.wins - self.rare_wins) + RARE_WIN * self.rare_wins + MVP * self.mvps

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


class Record(NamedTuple):
    total: Score
    camps: list[tuple[str, Score]]
    roles: list[tuple[type[Role], Score]]


def counted() -> QuerySet[Appearance]:
    return Appearance.objects.filter(won__isnull=False).order_by()


def rows(room: Room) -> list[Row]:
    """Each person under the name that he last played with. Equal points share a rank."""
    entries = counted().filter(match__room=room).exclude(name="")
    no_phone = Case(When(player=None, then="name"), default=Value(""))
    groups = entries.values("player", whose=WHOSE, no_phone=no_phone).annotate(latest=Max("pk"), **COUNTS)
    groups = groups.order_by("latest")
    # A result with no person is that of whoever has its device or, with no phone, its name.
    known = {(group["player"], group["no_phone"]): group["whose"] for group in groups if group["whose"]}
    totals: defaultdict[object, Score] = defaultdict(Score)
    latest = {}
    for group in groups:
        reached_by = (group["player"], group["no_phone"])
        whose = group["whose"] or known.get(reached_by)
        totals[whose or reached_by].add(group)
        latest[whose or reached_by] = group["latest"], whose
    entry = Appearance.objects.in_bulk([pk for pk, _whose in latest.values()])
    table = [Row(0, entry[pk], whose, totals[key]) for key, (pk, whose) in latest.items() if pk in entry]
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


def points_of(entry: Appearance) -> int:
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
    finished_games(player).update(person=None, player=None, played_on=None, name="")


def as_csv(table: Iterable[Standing]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [gettext("Rank"), gettext("Name"), gettext("Points"), gettext("Games"), gettext("Wins"), gettext("MVP")]
    )
    for rank, name, _player, score in table:
        guard = "'" if NOT_PLAIN_TEXT.match(unicodedata.normalize("NFKC", name)) else ""
        writer.writerow([rank, guard + name, score.points, score.games, score.wins, score.mvps])
    # Without the byte order mark, Excel reads the file in the computer's legacy code page.
    return text.getvalue().encode("utf-8-sig")
