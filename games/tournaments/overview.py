"""A tournament as loaded for one request. Its progress is worked out from its games each time."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.clubs import boards, roster
from games.common.names import shown_name
from games.common.narration import winner_line
from games.models import ClubGame, Entrant, Fixture, Room, Tournament, TournamentRound, TournamentStage
from games.room.lobby import Settings
from games.scoring import ledger
from games.tournaments import layouts


class Result(NamedTuple):
    token: str
    winner: str
    on_paper: bool

    @property
    def verdict(self) -> str:
        return winner_line(self.winner).rstrip(".。")


@dataclass
class Table:
    """A fixture, with what has become of it."""

    fixture: Fixture
    seats: list[int | None]  # Member ids, after any merges. None: a guest, or a member who has been deleted.
    room: Room | None  # The open room in which it is seated.
    results: list[Result] = field(default_factory=list)  # The games that count. More than one needs a decision.
    is_live: bool = False

    @property
    def title(self) -> str:
        return gettext("Table {n}").format(n=self.fixture.number)

    @property
    def board(self) -> Settings:
        return layouts.board_for(self.fixture.round.board, len(self.seats))

    @property
    def is_unplayed(self) -> bool:
        return not (self.is_live or self.results)

    @property
    def is_settled(self) -> bool:
        return not self.is_live and (len(self.results) == 1 or (not self.results and self.fixture.is_skipped))


@dataclass
class Round:
    row: TournamentRound
    tables: list[Table]

    @property
    def title(self) -> str:
        return round_title(self.row)

    @property
    def board_title(self) -> str:
        return boards.title(self.row.board)

    @property
    def seated(self) -> set[int]:
        return {member for table in self.tables for member in table.seats if member}

    @property
    def is_unplayed(self) -> bool:
        return all(table.is_unplayed for table in self.tables)

    @property
    def is_settled(self) -> bool:
        return self.row.has_started and all(table.is_settled for table in self.tables)


def round_title(row: TournamentRound) -> str:
    return gettext("{stage}, round {n}").format(stage=row.stage.name, n=row.number)


def games_of(tournament: Tournament) -> QuerySet[ClubGame]:
    return ClubGame.objects.filter(fixture__round__stage__tournament=tournament, is_out=False)


class Overview:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.club = tournament, tournament.club
        self.present_ids = roster.present_ids(self.club)
        self.stages = list(tournament.stages.prefetch_related("rounds__fixtures"))
        self.entrants = list(tournament.entrants.select_related("member", "device"))

    def members(self, ids: Iterable[int | None]) -> list[int]:
        """Stored member ids as they are after any merges, each once and without those who have been deleted."""
        return list(dict.fromkeys(self.present_ids[pk] for pk in ids if pk in self.present_ids))

    @cached_property
    def _names(self) -> dict[int | None, str]:
        return {pk: shown_name(name) for pk, name in self.club.members.values_list("pk", "name")}

    def name_of(self, member: int | None) -> str:
        return self._names.get(member) or gettext("Guest")

    def named(self, members: Iterable[int]) -> list[tuple[int, str]]:
        return [(member, self.name_of(member)) for member in members]

    @cached_property
    def rooms(self) -> dict[int | None, Room]:
        return {room.pk: room for room in self.tournament.rooms.filter(closed="").select_related("judge")}

    @cached_property
    def rounds(self) -> list[Round]:
        games, results = games_of(self.tournament), defaultdict(list)
        fields = ("fixture", "match__token", "match__ending__winner", "match__on_paper")
        for fixture_id, *result in ledger.with_result(games).order_by("pk").values_list(*fields):
            results[fixture_id].append(Result(*result))
        live = set(games.filter(match__ending__isnull=True).values_list("fixture", flat=True))

        def table(fixture: Fixture) -> Table:
            seats = [self.present_ids.get(member) for member in fixture.seats]
            return Table(fixture, seats, self.rooms.get(fixture.room_id), results[fixture.pk], fixture.pk in live)

        rows_in_order = (row for stage in self.stages for row in stage.rounds.all())
        return [Round(row, [table(fixture) for fixture in row.fixtures.all()]) for row in rows_in_order]

    @property
    def started(self) -> list[Round]:
        return [one for one in self.rounds if one.row.has_started]

    @property
    def latest(self) -> Round | None:
        return next(reversed(self.started), None)

    @property
    def upcoming(self) -> Round | None:
        return next((one for one in self.rounds if not one.row.has_started), None)

    @property
    def unsettled(self) -> list[Table]:
        return [table for one in self.started for table in one.tables if not table.is_settled]

    def rounds_from(self, stage: TournamentStage) -> list[Round]:
        """The rounds of this stage and of those after it."""
        return [one for one in self.rounds if one.row.stage_id >= stage.pk]

    def table(self, fixture_id: int) -> Table | None:
        return next((table for one in self.started for table in one.tables if table.fixture.pk == fixture_id), None)

    @cached_property
    def by_member(self) -> dict[int, Entrant]:
        """The entrants who are on the roster and have been let in. Of two who were merged, the one with a phone."""
        ordered = sorted(self.entrants, key=lambda entrant: (entrant.part == Entrant.PLAYS, entrant.device_id or 0))
        return {self.present_ids[one.member_id]: one for one in ordered if one.member_id and not one.is_waiting}

    @cached_property
    def players(self) -> list[int]:
        """The members who are here to play."""
        listed = set(roster.listed(self.club.pk).values_list("pk", flat=True))
        return sorted(pk for pk, entrant in self.by_member.items() if entrant.part == Entrant.PLAYS and pk in listed)

    @property
    def judges(self) -> list[Entrant]:
        return [one for one in self.entrants if one.part == Entrant.JUDGES and not one.is_waiting]

    def judge_of(self, fixture: Fixture) -> Entrant | None:
        return next((one for one in self.judges if one.pk == fixture.judge_id), None)

    def field(self, stage: TournamentStage) -> list[int]:
        """The players whom a round of this stage is drawn from."""
        if stage.size is None:
            return self.players
        through = set(self.members(stage.cut["members"] if stage.cut else ()))
        return [member for member in self.players if member in through]

    def bench(self, one: Round) -> list[int]:
        """Who is here for this round, and has no seat in it."""
        seated = one.seated
        return [member for member in self.field(one.row.stage) if member not in seated]
