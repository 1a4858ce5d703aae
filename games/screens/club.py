"""What a club adds to a room's screens between games. A casual room gets nothing, and costs no query."""

from django.urls import reverse
from django.utils.safestring import SafeString

from games.actions import draws, member_seats
from games.clubs import organisers, roster
from games.screens.fragments import Screen, fragment
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.wording.narration import listing

LOBBIES = ("lobby", "judge_lobby", "tv_lobby")


def added_to(screen: Screen, scene: Scene, viewer: Viewer) -> Screen:
    """Players get the table's name and no more, since anyone with the room's code sees what they see."""
    room = scene.room
    if room.club_id is None or room.closed:
        return screen
    if not (viewer.player or viewer.is_tv) and (table := draws.table_of(room, viewer.device)):
        # This takes a phone on to the table that it was drawn for, however long it has slept.
        onward = fragment("club_onward", name=table.table_name, url=table.get_absolute_url())
        return Screen("notice", {"notice": onward})
    with_standings = viewer.is_tv and room.shows_standings and not scene.is_live
    if screen.layout == "judge_lobby":
        region = _desk(scene)
    elif with_standings or (room.table_name and screen.layout in LOBBIES):
        source = reverse("room_standings", args=[room.code]) if with_standings else ""
        region = fragment("club_table", name=room.table_name, source=source)
    else:
        return screen
    flags = (*screen.flags, "club", *(["standings"] if with_standings else []))
    return Screen(screen.layout, screen.regions | {"club": region}, flags)


def _desk(scene: Scene) -> SafeString:
    room, club = scene.room, scene.room.club
    assert club is not None
    is_organiser = organisers.organiser_of(club.pk, room.judge.device) is not None
    others = member_seats.tables_with(room).exclude(pk=room.pk) if room.draw and is_organiser else []
    return fragment(
        "club_desk",
        club=club.name,
        name=room.table_name,
        link=club.get_absolute_url() if is_organiser else "",
        tables=tuple((other.table_name, other.code, other.get_absolute_url()) for other in others),
        shows_standings=room.shows_standings,
        **{mark: listing(names) for mark, names in _marks(scene).items()},
    )


def _marks(scene: Scene) -> dict[str, list[str]]:
    """The seated players whom the judge should look at before she deals, by what is unusual about them."""
    seats = [seat for seat in scene.seated.values() if not seat.is_bot]
    members = roster.members_in(seats)
    devices = roster.devices_of(list(members.values()))
    marked: dict[str, list[str]] = {"new_devices": [], "first_games": [], "guests": []}
    for seat in seats:
        label = f"{seat.number} {seat.name}"
        if seat not in members:
            marked["guests"].append(label)
        elif seat.player_id and seat.player_id not in devices.get(members[seat], ()):
            marked["new_devices" if members[seat] in devices else "first_games"].append(label)
    return marked
