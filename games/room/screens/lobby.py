"""The lobby's screens: the board, the invitation and who sits where, before the cards are dealt."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import addresses, narration, pictures
from games.common.board_guide import board_name, card_counts
from games.common.qr_codes import qr_code
from games.models import Room
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.lobby import free_numbers, rules_in_play
from games.room.resizing import next_size
from games.room.screens.fragments import Screen, fragment

NOTES: list[Callable[[Scene], str]] = []  # Each may give a short line that everybody should read before the deal.


class Place(NamedTuple):
    number: int | None
    name: str = ""
    note: str = ""
    seat_id: int | None = None
    house: int = 0


def places_of(scene: Scene) -> tuple[Place, ...]:
    places = {number: Place(number) for number in range(1, scene.room.size + 1)}
    for number, seat in scene.seated.items():
        is_host = seat.device_id == scene.room.judge_id
        note = gettext("Host") if is_host else gettext("No phone") if seat.lacks_phone else ""
        places[number] = Place(number, seat.name, note, seat.pk, seat.house)
    return tuple(places.values())


def board_summary(scene: Scene) -> SafeString:
    room = scene.room
    cards = tuple((pictures.face(card.key), narration.role_name(card.key), n) for card, n in card_counts(room.cards))
    eyes_closed = rules_in_play(scene).get("night") == "in_turn"
    return fragment(
        "room/board_summary.html",
        name=board_name(room),
        size=room.size,
        cards=cards,
        eyes_closed=eyes_closed,
        notes=notes_of(scene),
    )


def notes_of(scene: Scene) -> tuple[str, ...]:
    return tuple(line for note in NOTES if (line := note(scene)))


def lobby(scene: Scene, viewer: Viewer) -> Screen:
    room, places, board, free = scene.room, places_of(scene), board_summary(scene), len(free_numbers(scene))
    if not viewer.controls:
        regions = {
            "you": fragment(
                "room/you.html", code=room.code, number=viewer.number, name=viewer.seat and viewer.seat.name, free=free
            ),
            "board": board,
            "places": fragment("room/places.html", places=places, to_sit=True),
        }
        return Screen("room/layouts/lobby.html", regions, ("member",) if viewer.seat else ())
    phoneless = [number for number, seat in scene.seated.items() if seat.lacks_phone]
    regions = {
        "invitation": invitation(room, is_small=any(seat.device_id != room.judge_id for seat in scene.seats)),
        "board": board,
        "places": fragment(
            "room/places.html",
            places=places,
            to_manage=True,
            waiting=tuple(Place(None, seat.name, seat_id=seat.pk) for seat in scene.waiting),
        ),
        "dealing": fragment(
            "room/dealing.html",
            free=free,
            taken=room.size - free,
            size=room.size,
            is_host=room.judge_plays,
            host_unseated=room.judge_plays and viewer.number is None,
            phoneless=narration.seat_names(phoneless) if phoneless and room.judge_plays else "",
            forces_turns=bool(phoneless) and not room.judge_plays and room.rules.get("night") != "in_turn",
            newcomer=scene.waiting[0].name if next_size(scene) else "",
            may_reopen=viewer.sees_secrets and room.match is not None,
        ),
    }
    return Screen("room/layouts/judge_lobby.html", regions, ("host",) if room.judge_plays else ())


def invitation(room: Room, *, is_small: bool = False) -> SafeString:
    url = room.origin and room.origin + room.get_absolute_url()
    return fragment(
        "room/invitation.html",
        code=room.code,
        url=url,
        origin=room.origin,
        qr=url and qr_code(url),
        is_small=is_small,
        needs_wifi=room.is_party and addresses.is_on_lan(room.origin),
    )
