"""Points, derived each time from finished line-ups, so that an undone ending takes its points back."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum
from django.utils.translation import gettext

from games.common.names import shown_name
from games.common.narration import winner_line
from games.engine.flow.victory import ABANDONED
from games.engine.roles import ROLES
from games.models import Appearance, Device, Foul, Match, Room
from games.scoring import ledger, spreadsheet
from games.scoring.point_rules import CAMPS, COUNTED, TIMES, Placing, Score, Tally, in_full


@dataclass(kw_only=True)
class Row(Placing):
    """One person's line of a room's scoreboard."""

    latest: Appearance  # The person's latest counted game. It gives the row its name, and its id in forms.
    results: list[ledger.Result]  # The games that make the score, the latest first.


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
        first = Row(0, shown_name(result.entry.name), Score(), latest=result.entry, results=[])
        row = people.setdefault(result.entry.person.root_id, first)
        row.score += result.tally.score
        row.results.append(result)
    table = sorted(people.values(), key=lambda row: (-row.score.halves, -row.score.wins, row.score.games, row.name))
    halves = [row.score.halves for row in table]
    return [replace(row, rank=halves.index(row.score.halves) + 1) for row in table]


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


def total_of(device: Device) -> Score:
    """A device's record, with each game scored as its tournament or season scores it."""
    entries = counted().filter(in_record_of(device))
    sums = {name: Sum(times) for name, times in TIMES.items()}
    rows = entries.values(scoring=ledger.SCORING).annotate(**sums)
    deducted = Foul.objects.filter(entry__in=entries).aggregate(halves=Sum("halves", default=0))["halves"]
    return sum((Tally.of(row, in_full(row["scoring"] or {})).score for row in rows), Score(halves=-deducted))


def win_rates(entries: QuerySet[Appearance]) -> dict[str, list[tuple[Any, Score]]]:
    """The context of `scoring/win_rates.html`: the games and wins of these appearances, by camp and by role."""
    camps, cards = dict.fromkeys(CAMPS, Score()), defaultdict[str, Score](Score)
    groups = entries.filter(COUNTED).order_by().values_list("side", "card")
    for side, card, games, wins in groups.annotate(games=Count("pk"), wins=Count("pk", filter=Q(won=True))):
        camps[side if side in CAMPS else ""] += Score(games, wins)
        cards[card] += Score(games, wins)
    return {
        "camps": [(CAMPS[side], score) for side, score in camps.items() if score.games],
        "roles": [(ROLES[key], cards[key]) for key in sorted(cards, key=lambda key: (-cards[key].games, key))],
    }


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
