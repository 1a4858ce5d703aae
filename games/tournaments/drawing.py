"""A round's draw: who has a bye, who sits where, who judges, and the organiser's changes to it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from games.clubs import boards, standings
from games.common import luck
from games.engine.boards import FEWEST_PLAYERS
from games.engine.words import RefusedError, _
from games.models import Fixture, new_stamp
from games.tournaments import layouts, mixing
from games.tournaments.next_step import Progress
from games.tournaments.overview import Overview, Round, Table


def possible_layouts(overview: Overview, one: Round) -> dict[bool, layouts.Layout]:
    players = len(overview.field(one.row.stage))
    return layouts.possible(players, boards.size(one.row.board), overview.tournament.most_tables)


def groups_apart(overview: Overview) -> list[list[int]]:
    tournament = overview.tournament
    teams = standings.teams_of(tournament, overview.club).values() if tournament.parts_teammates else ()
    return [*map(overview.members, tournament.kept_apart), *teams]


def drawn(progress: Progress, one: Round, *, shrinks: bool, by_standings: bool) -> list[mixing.Table]:
    """Works the draw out, which can take a second or two, and stores nothing."""
    if not (possible := possible_layouts(progress, one)):
        raise RefusedError(_("A round takes at least {n} players."), n=FEWEST_PLAYERS)
    if (layout := possible.get(shrinks)) is None:
        raise RefusedError(_("The number of players has changed. Look again."))
    random, field = luck.source(), progress.field(one.row.stage)
    history = [table.seats for earlier in progress.started for table in earlier.tables if not table.is_unplayed]
    byes = Counter(member for earlier in progress.started for member in progress.members(earlier.row.byes))
    games = Counter(member for seats in history for member in seats)
    # The byes go to those who have had fewest, and then played most, so a latecomer is not the first to sit out.
    playing = sorted(random.sample(field, len(field)), key=lambda member: (byes[member], -games[member]))[layout.byes :]
    if by_standings:
        place = {row.member_id: index for index, row in enumerate(progress.standings[one.row.stage].places)}
        playing.sort(key=lambda member: place.get(member, len(place)))
    # The system's randomness is too slow for so many steps, so it only gives the seed.
    seeded = Random(random.getrandbits(128))
    return mixing.draw(playing, layout.sizes, history, groups_apart(progress), seeded, in_order=by_standings)


def store(overview: Overview, one: Round, tables: Sequence[mixing.Table]) -> None:
    """Each table keeps the judge that it last had. The other judges take the other tables, in order of arrival."""
    last = {
        table.fixture.number: overview.judge_of(table.fixture)
        for earlier in overview.started
        for table in earlier.tables
    }
    kept = [last.get(number) for number in range(1, len(tables) + 1)]
    free = (judge for judge in overview.judges if judge not in kept)
    Fixture.objects.bulk_create(
        Fixture(round=one.row, number=number, seats=seats, judge=judge or next(free, None))
        for number, (seats, judge) in enumerate(zip(tables, kept, strict=True), 1)
    )
    one.row.update(stamp=new_stamp())


def swap(overview: Overview, one: Round, pair: Sequence[int]) -> list[Table]:
    """Two people change places, of whom one may have had no seat. Returns the tables that changed."""
    touched = [table for table in one.tables if set(pair) & set(table.seats)]
    if len(set(pair)) != 2 or not touched or not set(pair) <= {*one.seated, *overview.bench(one)}:
        raise RefusedError(_("Tick two names, at least one of them at a table."))
    if played := next((table for table in touched if not table.is_unplayed), None):
        raise RefusedError(_("{name} has already been dealt."), name=played.title)
    other: dict[int | None, int] = {pair[0]: pair[1], pair[1]: pair[0]}
    for table in touched:
        table.seats = [other.get(member, member) for member in table.seats]
        table.fixture.update(seats=table.seats)
    one.row.update(stamp=new_stamp(), byes=[other.get(member, member) for member in overview.members(one.row.byes)])
    return touched


def not_apart(overview: Overview, one: Round) -> list[tuple[int, int]]:
    """The pairs who should be kept apart, and share a table all the same."""
    table_of = {member: table.fixture.number for table in one.tables for member in table.seats}
    pairs = (pair for group in groups_apart(overview) for pair in combinations(sorted(set(group) & one.seated), 2))
    return sorted({(first, second) for first, second in pairs if table_of[first] == table_of[second]})
