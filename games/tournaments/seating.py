"""Sending a round's players and judges to the tables' rooms. The caller has locked all the tournament's open rooms.

A table keeps its room from round to round, so its judge's page and its TV stay where they are.
"""

from collections.abc import Collection, Iterable, Sequence

from games.common import houses
from games.common.narration import listing
from games.engine.words import RefusedError, _
from games.models import Device, Fixture, Organiser, Seat, new_stamp
from games.room import lobby, notices
from games.room.loaded_room import Scene
from games.tournaments.overview import Overview, Round, Table


def start(overview: Overview, one: Round, scenes: Collection[Scene], organiser: Organiser) -> None:
    one.row.update(has_started=True, byes=overview.bench(one), stamp=new_stamp())
    seat(overview, one.tables, scenes, organiser, clearing_all=True)


def take_back(one: Round, scenes: Iterable[Scene]) -> None:
    """Makes a round that nobody has played a draft again. Games that do not count stay with their tables."""
    if not one.is_unplayed:
        raise RefusedError(_("A table of this round has been dealt, so the round cannot be taken back."))
    clear(scenes)
    one.row.fixtures.update(is_skipped=False, room=None)
    one.row.update(has_started=False, byes=[], stamp=new_stamp())


def drop_draft(one: Round) -> None:
    """Any game of its tables, which must have been abandoned or struck, is no longer the tournament's."""
    one.row.fixtures.all().delete()
    one.row.update(stamp=new_stamp())


def clear(scenes: Iterable[Scene]) -> None:
    """Unseats every player. Spectators stay."""
    for scene in scenes:
        if scene.is_live:
            raise RefusedError(_("{name} is still playing."), name=scene.room.table_title)
        lobby.reopen(scene)
        Fixture.objects.filter(room=scene.room).update(room=None)
        scene.room.seats.exclude(number=None).delete()
        scene.reload_seats()


def seat(
    overview: Overview,
    tables: Sequence[Table],
    scenes: Collection[Scene],
    organiser: Organiser,
    *,
    clearing_all: bool = False,
) -> None:
    """Seats these tables. Any other table that loses a player to them is cleared, and can be seated again later."""
    _check_all_here(overview, tables)
    wanted = {str(table.fixture.number) for table in tables}
    members = overview.club.members.in_bulk([member for table in tables for member in table.seats if member])
    people = {member.person_id for member in members.values()}
    phones = {overview.by_member[member].device_id for member in members} - {None}
    earlier = {seat.person_id: seat for scene in scenes for seat in scene.seats}

    def loses_a_player(scene: Scene) -> bool:
        return any(seat.person_id in people or seat.device_id in phones for seat in scene.seated.values())

    clear([scene for scene in scenes if clearing_all or scene.room.table_name in wanted or loses_a_player(scene)])
    for scene in scenes:
        for watcher in [seat for seat in scene.waiting if seat.person_id in people or seat.device_id in phones]:
            lobby.remove(scene, watcher)
    by_number = {scene.room.table_name: scene for scene in scenes}
    for table in tables:
        scene = _room_for(overview, table, by_number.get(str(table.fixture.number)), organiser)
        seats: list[Seat] = []
        for number, member in enumerate((members[pk] for pk in table.seats if pk), 1):
            device, before = overview.by_member[member.pk].device, earlier.get(member.person_id)
            if device == scene.room.judge:
                raise RefusedError(
                    _("{name} plays at {other_name}, so give it another judge."),
                    name=member.name,
                    other_name=table.title,
                )
            house = houses.least_used([seat.house for seat in seats], preferring=[before.house] if before else [])
            fields = {"name": member.name, "house": house, "is_new": bool(before and before.is_new)}
            seats.append(Seat(room=scene.room, number=number, device=device, person_id=member.person_id, **fields))
        Seat.objects.bulk_create(seats)
        scene.room.seat_losses.all().delete()
        scene.reload_seats()
        table.fixture.update(room=scene.room, is_skipped=False)
        notices.tell_table(scene, "drawn")


def _check_all_here(overview: Overview, tables: Sequence[Table]) -> None:
    seats, here = [member for table in tables for member in table.seats], set(overview.players)
    if gone := [member for place, member in enumerate(seats) if member not in here or member in seats[:place]]:
        text = _("No longer here to play: {name}. Swap in somebody else, or draw again.")
        raise RefusedError(text, name=listing(map(overview.name_of, gone)))


def _room_for(overview: Overview, table: Table, scene: Scene | None, organiser: Organiser) -> Scene:
    """The table's room, with its board and judge. One that has closed or been detached is replaced."""
    tournament, named = overview.tournament, overview.judge_of(table.fixture)
    settings = table.board | {"judge_plays": False, "is_party": False}
    judge: Device = named.device if named and named.device else organiser.device
    if scene is None:
        room = lobby.open_room(judge, settings, club=overview.club)
        room.update(tournament=tournament, draw=tournament.draw, table_name=str(table.fixture.number))
        return Scene(room, [])
    if scene.room.judge != judge:
        lobby.appoint_judge(scene, judge)
    lobby.configure(scene, settings)
    return scene
