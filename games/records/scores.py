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
from django.utils.translation import gettext

from games.engine.abilities import Role
from games.engine.flow.victory import GOOD, WOLVES
from games.engine.roles import ROLES
from games.models import Appearance, Player, Room

WIN, RARE_WIN, MVP = 3, 5, 1
COUNTS = {
    "games": Count("pk"),
    "wins": Count("pk", filter=Q(won=True)),
    "rare_wins": Count("pk", filter=Q(won=True) & ~Q(side__in=(GOOD, WOLVES))),
    "mvps": Count("pk", filter=Q(number=F("match__mvp"))),
}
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


class Record(NamedTuple):
    total: Score
    camps: list[tuple[str, Score]]
    roles: list[tuple[type[Role], Score]]


def counted() -> QuerySet[Appearance]:
    return Appearance.objects.filter(won__isnull=False).order_by()


def standings(room: Room) -> list[Standing]:
    """Each person under the name that he last played with. Equal points share a rank."""
    entries = counted().filter(match__room=room).exclude(name="")
    no_phone = Case(When(player=None, then="name"), default=Value(""))
    rows = list(entries.values("player", no_phone=no_phone).annotate(latest=Max("pk"), **COUNTS))
    names = dict(Appearance.objects.filter(pk__in=[row["latest"] for row in rows]).values_list("pk", "name"))
    people = [(names.get(row["latest"], ""), row["player"], Score().add(row)) for row in rows]
    people.sort(key=lambda person: (-person[2].points, -person[2].wins, person[2].games, person[0]))
    points = [score.points for _name, _player, score in people]
    return [Standing(points.index(score.points) + 1, name, player, score) for name, player, score in people]


def total_of(player: Player) -> Score:
    return Score().add(counted().filter(player=player).aggregate(**COUNTS))


def record_of(player: Player) -> Record:
    total = Score()
    camps = {GOOD: Score(), WOLVES: Score(), "": Score()}
    cards: defaultdict[str, Score] = defaultdict(Score)
    for row in counted().filter(player=player).values("side", "card").annotate(**COUNTS):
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
    return player.appearances.filter(match__ending__isnull=False)


@transaction.atomic
def erase(player: Player) -> None:
    """Takes a person's name off his finished games. The games stay, since they are other people's too."""
    latest = finished_games(player).filter(match__room__match=F("match"))
    for room_id, number in latest.values_list("match__room", "number"):
        player.seats.filter(room=room_id).update(erased_number=number)
    finished_games(player).update(player=None, name="")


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
