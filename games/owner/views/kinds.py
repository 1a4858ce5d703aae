"""What the owner can hand to a device. Each entry of `KINDS` gets its list and its links on the owner's page."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.clubs import organisers
from games.common.board_guide import board_name
from games.common.fields import clean_code
from games.common.narration import listing
from games.engine.words import _
from games.models import Appearance, Club, Device, Grant, Organiser, Room, SavedBoard
from games.people import belongings, handovers
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.scoring import scores

MOST_NAMED = 4
ROOM_GRANT, ORGANISERS_ROOM_GRANT = "room", "organisers_room"  # The `Grant.kind` of the owner's links to a room.


class Listing(NamedTuple):
    title: str
    details: list[str]
    last_used: datetime | None = None
    page: str = ""  # The path of the entry's public page, whose QR code the owner can show.
    also: tuple[str, str] | None = None  # The key of a second kind to hand the entry over as, and its button label.


class GrantKind(NamedTuple):
    heading: str  # Blank for a kind with no list of its own, which is offered through an entry's `also`.
    question: str  # What the device that opens the link is asked. It may name the entry's {title}.
    find: Callable[[str], QuerySet[Any]]  # The rows that match a search, likeliest first. An empty search gives all.
    describe: Callable[[Any], Listing]
    hand_over: Callable[[Any, Device], str]  # Gives a row to a device, and returns the URL to redirect to.


def _rooms(search: str) -> QuerySet[Room]:
    rooms = Room.objects.filter(closed="").order_by("-active_at")
    seated = Room.objects.filter(seats__name__icontains=search)
    return rooms.filter(Q(code=clean_code(search)) | Q(pk__in=seated)) if search else rooms


def _describe_room(room: Room) -> Listing:
    names = room.seats.filter(is_bot=False).values_list("name", flat=True)[:MOST_NAMED]
    details = [board_name(room), listing(names) if names else ""]
    organiser = Organiser.at(room.club_id, room.judge.cookie_hash)
    label = organiser and gettext("Hand back to {name}, with the club's controls").format(name=organiser.name)
    also = (ORGANISERS_ROOM_GRANT, label) if label else None
    return Listing(room.code, details, room.active_at, room.get_absolute_url(), also)


def _hand_over_room(room: Room, device: Device) -> str:
    with changing(room.code) as scene:
        if scene.room.judge != device:
            handovers.move_controls(scene, device, "owner")
    return room.get_absolute_url()


def _hand_over_organisers_room(room: Room, device: Device) -> str:
    """Moves the judge's page together with the judge's place among the club's organisers."""
    with changing(room.code) as scene:
        if (former := scene.room.judge) != device:
            handovers.move_controls(scene, device, "owner")
            organisers.change_device(scene.room.club_id, former, device)
    return room.get_absolute_url()


def _devices(search: str) -> QuerySet[Device]:
    """A judge may never have typed a name, so she is also found by her boards and her rooms."""
    boards, rooms = SavedBoard.objects.filter(device=OuterRef("pk")), Room.objects.filter(judge=OuterRef("pk"))
    finished = Appearance.objects.filter(match__ending__isnull=False)
    games = [Exists(finished.filter(**{field: OuterRef("pk")})) for field in ("device", "played_on")]
    devices = Device.objects.filter(games[0] | games[1] | Exists(boards) | Exists(rooms)).order_by("-pk")
    if not search:
        return devices
    played_as = Appearance.objects.filter(device=OuterRef("pk"), name__icontains=search)
    holds = Exists(boards.filter(name__icontains=search)) | Exists(rooms.filter(code=clean_code(search)))
    return devices.filter(Q(name__icontains=search) | Exists(played_as) | holds)


def _describe_device(device: Device) -> Listing:
    latest = scores.finished_games(device).select_related("match").order_by("-pk").first()
    games, details = scores.total_of(device).games, []
    if games:
        details.append(ngettext("{n} game", "{n} games", games).format(n=games))
    if boards := device.boards.values_list("name", flat=True)[:MOST_NAMED]:
        details.append(gettext("Saved boards: {names}").format(names=listing(boards)))
    if codes := device.judged_rooms.order_by("-pk").values_list("code", flat=True)[:MOST_NAMED]:
        details.append(gettext("Ran {codes}").format(codes=listing(codes)))
    name = (latest and latest.name) or device.name or gettext("Judge")
    return Listing(name, details, latest.match.finished_at if latest else None)


def _hand_over_device(old: Device, device: Device) -> str:
    belongings.move(old, device, by_owner=True)
    return reverse("record")


def _clubs(search: str) -> QuerySet[Club]:
    return Club.objects.filter(name__icontains=search).order_by("-pk")


def _describe_club(club: Club) -> Listing:
    names = listing(club.organisers.values_list("name", flat=True)[:MOST_NAMED])
    return Listing(club.name, [gettext("Organisers: {names}").format(names=names)])


def _hand_over_club(club: Club, device: Device) -> str:
    """Adds the device as an organiser, and leads to the list of organisers, where the lost device can be removed."""
    organisers.add(club, device, device.name or gettext("Organiser"))
    return reverse("club_settings", args=[club.key])


# The keys are stored in `Grant.kind`, so none may be renamed.
KINDS = {
    ROOM_GRANT: GrantKind(
        _("Judges' pages"), _("Run room {title} from this device?"), _rooms, _describe_room, _hand_over_room
    ),
    ORGANISERS_ROOM_GRANT: GrantKind(
        "",
        _("Run room {title} and organise its club from this device?"),
        _rooms,
        _describe_room,
        _hand_over_organisers_room,
    ),
    "club": GrantKind(_("Clubs"), _("Organise {title} from this device?"), _clubs, _describe_club, _hand_over_club),
    "record": GrantKind(
        _("Records and saved boards"),
        _("Move the record, saved boards and rooms of {title} to this device?"),
        _devices,
        _describe_device,
        _hand_over_device,
    ),
}


def cancel_room_links(scene: Scene) -> None:
    Grant.objects.filter(kind__in=(ROOM_GRANT, ORGANISERS_ROOM_GRANT), subject=scene.room.pk).delete()
