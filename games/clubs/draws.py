"""Drawing those present into random seats, at one table or at several."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.clubs import roster
from games.clubs.member_seats import tables_with
from games.common import luck
from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Device, Member, Person, Room, Seat, new_stamp
from games.room import lobby, notices
from games.room.loaded_room import Scene
from games.scoring import ledger

MOST_TABLES = 8
NOTICES = {"drawn": notices.Wording(_("The seats have been drawn. Go to the one on your phone."), repeats=False)}


class Plan(NamedTuple):
    """A table that the organiser asks for. A new table has no room `code`, and `judge_seat` may name its judge."""

    name: str
    code: str = ""
    judge_seat: int = 0


def check_own_seating(room: Room) -> None:
    if room.tournament_id:
        raise RefusedError(_("This table belongs to an event, whose organiser draws the seats."))


def absent(room: Room) -> QuerySet[Member]:
    """The club's members who are at no table of this room's draw."""
    return roster.absent(room.club_id, list(Seat.objects.filter(room__in=tables_with(room))))


def mark_present(scene: Scene, member_ids: Sequence[int]) -> None:
    """Adds these members to the room as waiting, with no phone, so that a draw includes them."""
    for member in absent(scene.room).filter(pk__in=member_ids):
        lobby.enter(scene, None, member.name, None)


def table_of(room: Room, cookie_hash: str) -> Room | None:
    """The other table of this room's draw at which this device plays or judges."""
    his = Q(seats__device__cookie_hash=cookie_hash) | Q(judge__cookie_hash=cookie_hash)
    return tables_with(room).exclude(pk=room.pk).filter(his).first() if room.draw else None


def check_reopenable(scene: Scene) -> None:
    """Reopening a finished game seats its players again, so none of them may have been drawn to another table."""
    room, lineup = scene.room, scene.match.lineup
    if room.draw and scene.match.ending is not None:
        played = Q(device__in=lineup.values("device")) | Q(person__in=lineup.values("person"))
        if Seat.objects.filter(played, room__in=tables_with(room).exclude(pk=room.pk)).exists():
            raise RefusedError(_("Some of that game's players are at another table now, so it cannot be reopened."))


def present_at(rooms: Sequence[Room]) -> list[Seat]:
    """One seat for each device or phoneless player in these rooms, without bots and judges who do not play."""
    taken = {room.judge_id for room in rooms if not room.judge_plays}
    present = []
    for seat in Seat.objects.filter(room__in=rooms, is_bot=False).select_related("device", "person").order_by("-pk"):
        if seat.device_id not in taken:
            present.append(seat)
        if seat.device_id:
            taken.add(seat.device_id)
    return present[::-1]


def split(first: Scene, others: Sequence[Scene], plans: Sequence[Plan]) -> None:
    """Spreads everyone at these tables evenly over the planned tables. A table with no plan is left empty."""
    scenes = {scene.room.code: scene for scene in (first, *others)}
    check_own_seating(first.room)
    present = present_at([scene.room for scene in scenes.values()])
    _check(scenes, plans, present)
    for scene in scenes.values():
        lobby.reopen(scene)
        scene.room.seats.all().delete()
        scene.reload_seats()
    draw, pool = first.room.draw or new_stamp(), _shuffled(present)
    judges = {index: _take_judge(pool, plan) for index, plan in enumerate(plans) if plan.judge_seat}
    tables = []
    for index, plan in enumerate(plans):
        scene = scenes.get(plan.code) or _open_beside(first.room, judges.get(index), pool, list(scenes.values()))
        scenes[scene.room.code] = scene
        scene.room.update(table_name=plan.name, draw=draw)
        tables.append(scene)
    first.room.update(draw=draw)
    _deal_out(tables, pool + [seat for seat in judges.values() if first.room.judge_plays])


def _check(scenes: dict[str, Scene], plans: Sequence[Plan], present: list[Seat]) -> None:
    codes = [plan.code for plan in plans if plan.code]
    if len(set(codes)) < len(codes) or not set(codes) <= scenes.keys():
        raise RefusedError(_("The tables have changed. Look again."))
    if not 1 <= len(plans) <= MOST_TABLES - (len(scenes) - len(codes)):
        raise RefusedError(_("Name from 1 to {n} tables."), n=MOST_TABLES)
    if len({name_key(plan.name) for plan in plans}) < len(plans):
        raise RefusedError(_("Give each table a name of its own."))
    if busy := next((scene.room for scene in scenes.values() if scene.is_live), None):
        raise RefusedError(_("{name} is still playing."), name=busy.table_title or busy.code)
    if not present:
        raise RefusedError(_("Nobody is here yet."))
    keys = [name_key(seat.name) for seat in present]
    if twice := next((seat for seat in present if keys.count(name_key(seat.name)) > 1), None):
        raise RefusedError(_("Two tables have somebody called {name}. Rename or remove one."), name=twice.name)
    if again := [member for member, seats in Counter(roster.members_in(present).values()).items() if seats > 1]:
        raise RefusedError(_("{name} is here under two names. Rename or remove one."), name=ledger.name_of(again[0]))


def _take_judge(pool: list[Seat], plan: Plan) -> Seat:
    for seat in pool:
        if seat.pk == plan.judge_seat and seat.device and not plan.code:
            pool.remove(seat)
            return seat
    raise RefusedError(_("Give each new table a different judge, from those who are here with a phone."))


def _open_beside(room: Room, chosen: Seat | None, pool: list[Seat], tables: list[Scene]) -> Scene:
    """Opens a table. Its default judge is `room`'s; a host plays and cannot run two, so a new host is drawn."""
    judge: Device | None = chosen.device if chosen else room.judge
    busy = {scene.room.judge_id for scene in tables}
    if room.judge_plays and not chosen:
        judge = next((seat.device for seat in pool if seat.device and seat.device_id not in busy), None)
    if judge is None or ((chosen or room.judge_plays) and judge.pk in busy):
        raise RefusedError(_("Give each new table a different judge, from those who are here with a phone."))
    return Scene(lobby.open_room(judge, room.settings, club=room.club), [])


def _deal_out(tables: list[Scene], pool: list[Seat]) -> None:
    """Seats each host at her own table and the others at the emptiest with a free seat. Any left over wait.

    Whoever chose to watch gets a seat only if nobody else wants it.
    """
    hosts = {scene.room.judge_id: index for index, scene in enumerate(tables) if scene.room.judge_plays}
    groups: list[list[Seat]] = [[] for _table in tables]
    for seat in sorted(pool, key=lambda seat: (seat.device_id not in hosts, seat.only_watches)):
        _is_full, _count, emptiest = min(
            (len(group) >= tables[index].room.size, len(group), index) for index, group in enumerate(groups)
        )
        groups[hosts.get(seat.device_id or 0, emptiest)].append(seat)
    for scene, group in zip(tables, groups, strict=True):
        size = scene.room.size
        for place, seat in enumerate(_shuffled(group[:size]) + group[size:], 1):
            lobby.enter(scene, seat.device, seat.name, place if place <= size else None, _carried(seat, scene.room))
        on_loan = [seat.device_id for seat in group if seat.is_on_loan]
        scene.room.seats.filter(device__in=on_loan).update(is_on_loan=True)
        watching = [seat.device_id for seat in group[size:] if seat.only_watches]
        scene.room.seats.filter(device__in=watching).update(only_watches=True)
        notices.tell_table(scene, "drawn")


def _carried(seat: Seat, room: Room) -> Person | None:
    """The seat's person, if valid in `room`: a member is valid at every table, a guest only in his own room."""
    known = (seat.person, seat.person.merged_into) if seat.person else ()
    return next((person for person in known if person and person.room_id in (None, room.pk)), None)


def _shuffled(seats: Sequence[Seat]) -> list[Seat]:
    return luck.source().sample(seats, len(seats))


def shuffle_seats(scene: Scene) -> None:
    """Everyone seated keeps a seat, and the free ones go by lot to those who are waiting."""
    lobby.check_in_lobby(scene)
    check_own_seating(scene.room)
    judge_id = scene.room.judge_id
    waiting = sorted(_shuffled(scene.waiting), key=lambda seat: (seat.device_id != judge_id, seat.only_watches))
    playing = [*scene.seated.values(), *waiting][: scene.room.size]
    if not playing:
        raise RefusedError(_("Nobody is here yet."))
    scene.room.seats.update(number=None)
    for number, seat in enumerate(_shuffled(playing), 1):
        Seat.objects.filter(pk=seat.pk).update(number=number, only_watches=False)
    scene.room.seat_losses.filter(device__in=[seat.device_id for seat in playing if seat.device_id]).delete()
    scene.reload_seats()
    notices.tell_table(scene, "drawn")
