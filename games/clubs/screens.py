"""What a club adds to a room's screens between games. A casual room gets nothing, and costs no query."""

from django.urls import reverse
from django.utils.safestring import SafeString

from games.clubs import draws, member_seats, roster
from games.common.narration import listing
from games.models import Organiser
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter, notice


def way_to_drawn_table(painter: Painter, viewer: Viewer) -> Screen | None:
    """Sends a phone on to the table that it was drawn for, even if the phone was asleep during the draw."""
    room = painter.scene.room
    if viewer.device or viewer.is_tv or not (room.club_id and (table := draws.table_of(room, viewer.cookie_hash))):
        return None
    own = {"name": table.table_title or table.code, "url": table.get_absolute_url()}
    # An organiser who runs a table is linked to the club's other tables, so she may have come here on purpose.
    if table.judge.cookie_hash == viewer.cookie_hash and Organiser.at(room.club_id, viewer.cookie_hash):
        return notice(fragment("clubs/other_table.html", here=room.table_title or room.code, code=room.code, **own))
    return notice(fragment("clubs/onward.html", **own))


def add_club(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    """Adds the club region. Players get only the table's name, since anyone with the room's code sees their screen."""
    scene, room = painter.scene, painter.scene.room
    if room.club_id is None or room.closed:
        return screen
    with_standings = viewer.is_tv and room.shows_standings and not scene.is_live
    if screen.is_one_of("judge_lobby"):
        region = _desk(scene)
    elif with_standings or (room.table_title and screen.is_one_of("lobby", "tv_lobby")):
        source = reverse("room_standings", args=[room.code]) if with_standings else ""
        region = fragment("clubs/table_name.html", name=room.table_title, source=source)
    else:
        return screen
    return screen.plus({"club": region}, "club", *(["standings"] if with_standings else []))


def _desk(scene: Scene) -> SafeString:
    room, club = scene.room, scene.room.club
    assert club is not None
    is_organiser = Organiser.at(club.pk, room.judge.cookie_hash) is not None
    lists_tables = room.draw and is_organiser and not room.tournament_id  # A tournament's desk lists its own.
    others = member_seats.tables_with(room).exclude(pk=room.pk) if lists_tables else []
    return fragment(
        "clubs/desk.html",
        club=club.name,
        name=room.table_title,
        link=club.get_absolute_url() if is_organiser else "",
        tables=tuple((other.table_title, other.code, other.get_absolute_url()) for other in others),
        shows_standings=room.shows_standings,
        **{mark: listing(names) for mark, names in _marks(scene).items()},
    )


def _marks(scene: Scene) -> dict[str, list[str]]:
    """The seated players whom the judge should check before dealing: on a new device, in a first game, or guests."""
    seats = [seat for seat in scene.seated.values() if not seat.is_bot]
    members = roster.members_in(seats)
    devices = roster.devices_of(list(members.values()))
    marked: dict[str, list[str]] = {"new_devices": [], "first_games": [], "guests": []}
    for seat in seats:
        label = f"{seat.number} {seat.name}"
        if seat not in members:
            marked["guests"].append(label)
        elif seat.device_id and seat.device_id not in devices.get(members[seat], ()):
            marked["new_devices" if members[seat] in devices else "first_games"].append(label)
    return marked
